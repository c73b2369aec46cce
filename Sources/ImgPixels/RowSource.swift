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

  func makeReader() throws -> any RowReader
  /// For a decoder that has threads of its own.
  func makeReader(threadCount: Int) throws -> any RowReader
}

extension RowSource {
  package var readerByteCount: Int { 0 }
  package var warnings: [String] { [] }
  package var drawing: Drawing? { nil }
  package var hasHighlights: Bool { false }
  package func makeReader(threadCount: Int) throws -> any RowReader { try makeReader() }
}

/// One pass over a source. Calls come from any thread, but never two at once.
package protocol RowReader: AnyObject {
  /// Decodes the next `count` rows into `destination`, which holds `count * raster.bytesPerRow` bytes.
  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws

  /// Called after the last row, to verify whatever follows the pixels, such as a checksum.
  func finish() throws
}
