import CCodecs
import ImgPixels

/// Makes a GIF file of one frame through giflib, in pieces that the caller can take as they come.
final class GIFCompressor {
  /// What giflib has given, and the caller has not yet taken.
  var pending: [UInt8] = []
  private var writer: OpaquePointer?

  /// Gives the header and the palette.
  init(width: Int, height: Int, palette: GIFPalette) throws(FileProblem) {
    let append: imgdsl_gif_output = { context, bytes, count in
      guard let context else { return }
      Unmanaged<GIFCompressor>.fromOpaque(context).takeUnretainedValue().pending += UnsafeBufferPointer(
        start: bytes, count: count)
    }
    var writer: OpaquePointer?
    let failure = imgdsl_gif_writer_open(
      Int32(width), Int32(height), palette.bytes, Int32(palette.depth), append,
      Unmanaged.passUnretained(self).toOpaque(), &writer)
    self.writer = writer
    try FileProblem.checkEncoding(failure)
  }

  deinit { close() }

  /// Gives the frame's descriptor.
  func startFrame() throws(FileProblem) { try FileProblem.checkEncoding(imgdsl_gif_start_frame(writer)) }

  func write(row indices: UnsafeMutablePointer<UInt8>) throws(FileProblem) {
    try FileProblem.checkEncoding(imgdsl_gif_write_row(writer, indices))
  }

  /// Gives the trailer.
  func close() {
    if let writer = writer.take() { imgdsl_gif_writer_close(writer) }
  }
}

/// A palette as a GIF stores it.
struct GIFPalette: Equatable {
  /// The bits of an index.
  let depth: Int
  let bytes: [UInt8]

  init(_ colors: [ColorPalette.Color]) {
    depth = (1...7).first { colors.count <= 1 << $0 } ?? 8
    bytes =
      colors.flatMap { [$0.x, $0.y, $0.z] } + [UInt8](repeating: 0, count: 3 * (1 << depth - colors.count))
  }

  /// What announces it in a descriptor.
  var flags: UInt8 { 0x80 | UInt8(depth - 1) }
}

/// The blocks of a GIF file that stand around its frames.
enum GIFBlocks {
  static let loopIdentifier: String = "NETSCAPE2.0"
  static let trailer: [UInt8] = [UInt8(ascii: ";")]

  static func metadata(_ metadata: ImageMetadata) -> [UInt8] {
    guard let xmp = metadata.xmp, !xmp.contains(0) else { return [] }
    return "!\u{FF}\u{B}\(GIFStructure.xmpIdentifier)".latin1 + xmp + GIFStructure.xmpTrailer
  }

  /// A GIF counts the plays after the first, and without the block it plays once.
  static func loop(count: Int) -> [UInt8] {
    guard count != 1 else { return [] }
    return "!\u{FF}\u{B}\(loopIdentifier)\u{3}\u{1}".latin1
      + [UInt8](littleEndian: max(count - 1, 0), size: 2) + [0]
  }

  static func control(_ control: GIFFrame.Control) -> [UInt8] {
    let disposal: UInt8 = control.disposal == .keep ? 1 : control.disposal == .clear ? 2 : 3
    let flags: UInt8 = disposal << 2 | (control.transparentIndex == nil ? 0 : 1)
    let delay = [UInt8](littleEndian: control.delay, size: 2)
    return [0x21, 0xF9, 4, flags, delay[0], delay[1], UInt8(control.transparentIndex ?? 0), 0]
  }
}
