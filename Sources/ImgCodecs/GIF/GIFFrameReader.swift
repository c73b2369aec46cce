import CCodecs
import ImgPixels

/// Decodes one frame of a GIF file through giflib, a row at a time.
final class GIFFrameReader {
  private let source: ByteSource
  private let frame: GIFFrame
  private let colors: [UInt8]
  private let indices: ByteBuffer
  private let hasAlpha: Bool
  private var handle: OpaquePointer?

  /// The frame must not be empty. `hasAlpha` says whether it is painted on RGBA or on RGB.
  init(_ source: ByteSource, frame: GIFFrame, hasAlpha: Bool) throws(FileProblem) {
    (self.source, self.frame, self.hasAlpha) = (source, frame, hasAlpha)
    indices = try ByteBuffer(count: frame.area.width, zeroed: true)
    if let palette = frame.palette {
      colors = try source.bytes(at: palette.lowerBound, count: palette.count)
    } else {
      // The specification suggests black and white for a file without a palette.
      colors = [0, 0, 0, 255, 255, 255]
    }
    try ImageFormat.gif.check(
      imgdsl_gif_reader_open(
        source.input, frame.offset, Int32(frame.area.width), Int32(frame.area.height), &handle))
  }

  deinit {
    if let handle { imgdsl_gif_reader_destroy(handle) }
  }

  /// Decodes the next row that is stored, and paints its first `count` pixels, except those that are transparent.
  func paintRow(on pixels: UnsafeMutablePointer<UInt8>, count: Int) throws(FileProblem) {
    try ImageFormat.gif.check(imgdsl_gif_read_row(handle, indices.start))
    let hasColors = IndexedRows.paint(
      indices.start, count: count, colors: colors, transparentIndex: frame.control.transparentIndex,
      on: pixels,
      hasAlpha: hasAlpha)
    guard hasColors else { throw .damaged(.gif, cause: "a pixel has a colour that is not in its palette") }
  }
}

/// For a frame that is the whole picture, and is not interlaced.
extension GIFFrameReader: RowReader {
  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    let size = frame.area.width * (hasAlpha ? 4 : 3)
    let pixels = destination.initializeMemory(as: UInt8.self, repeating: 0, count: count * size)
    for row in 0..<count { try paintRow(on: pixels + row * size, count: frame.area.width) }
  }

  func finish() {}
}
