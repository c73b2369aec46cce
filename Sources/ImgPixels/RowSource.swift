/// Stored pixels that can be read from top to bottom, any number of times and by several readers at once.
package protocol RowSource: Sendable {
  /// Equal only for sources with equal pixels. For a file it changes when the file does.
  var fingerprint: Fingerprint { get }
  var raster: Raster { get }
  /// What to call the source in messages.
  var name: String { get }
  /// The memory that each reader holds beyond a few rows, such as all the coefficients of a progressive JPEG.
  var readerByteCount: Int { get }
  /// The harmless damage that readers have met so far, as messages that name the source.
  var warnings: [String] { get }
  /// Set if the pixels are drawn from shapes, as an SVG's are.
  var drawing: Drawing? { get }
  /// Whether its format and colour space allow light above white.
  var hasHighlights: Bool { get }
  /// Whether a reader can leave out rows and columns, and still tell that the file is not cut off.
  var readsRegions: Bool { get }

  /// Decodes and holds a frame of an animation, so that frames are decoded in order and rendered in any.
  func preload(threadCount: Int) throws

  func makeReader() throws -> any RowReader
  /// - Parameters:
  ///   - region: All of the picture, from its top left corner, unless the source ``readsRegions``. The reader gives its
  ///     rows, at their full length, and may leave anything in the other columns.
  ///   - threadCount: How many cores the render may have.
  func makeReader(region: PixelRect, threadCount: Int) throws -> any RowReader
}

extension RowSource {
  package var readerByteCount: Int { 0 }
  package var warnings: [String] { [] }
  package var drawing: Drawing? { nil }
  package var hasHighlights: Bool { false }
  package var readsRegions: Bool { false }
  package func preload(threadCount: Int) throws {}
  package func makeReader(region: PixelRect, threadCount: Int) throws -> any RowReader { try makeReader() }
}

/// One pass over a source. Calls come from any thread, but never two at once.
package protocol RowReader: AnyObject {
  /// Decodes the next `count` rows into `destination`, which holds `count * raster.bytesPerRow` bytes.
  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws

  /// Called after the last row, to verify whatever follows the pixels, such as a checksum.
  func finish() throws

  /// What other threads can do for it while it reads.
  var lookahead: (any Lookahead)? { get }
}

extension RowReader {
  package var lookahead: (any Lookahead)? { nil }
}

/// Work that speeds a reader up, but is worth only the time of a core that has nothing else to do.
package protocol Lookahead: AnyObject, Sendable {
  /// Works for about a millisecond at most. Any thread may call it at any time.
  ///
  /// - Returns: False if there was nothing to do just now.
  func advance() -> Bool
}
