import CCodecs
import ImgPixels

/// Writes still GIF files through giflib. The palette can be chosen only once the whole picture is there.
final class GIFEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let job: EncodingJob
  private let picture: IndexedPicture
  /// What giflib has given, and the output has not yet had.
  private var pending: [UInt8] = []

  init(_ job: EncodingJob) throws {
    self.job = job
    rowsPerChunk = job.rowsPerChunk()
    picture = try IndexedPicture(job)
  }

  func start(_ output: ByteOutput) {}

  func prepare(_ chunk: RowChunk) -> (ByteOutput) throws -> Void {
    if job.raster.layout.hasAlpha { IndexedRows.roundAlpha(chunk.bytes) }
    return { [picture] _ in picture.append(chunk) }
  }

  func finish(_ output: ByteOutput) throws {
    try compress(with: picture.choosePalette(), to: output)
    try output.write(pending)
  }

  private func compress(with palette: ColorPalette, to output: ByteOutput) throws {
    let depth = (1...7).first { palette.colors.count <= 1 << $0 } ?? 8
    let colors = palette.rgbBytes + [UInt8](repeating: 0, count: 3 * (1 << depth - palette.colors.count))
    let append: imgdsl_gif_output = { context, bytes, count in
      guard let context else { return }
      Unmanaged<GIFEncoder>.fromOpaque(context).takeUnretainedValue().pending += UnsafeBufferPointer(
        start: bytes, count: count)
    }
    var writer: OpaquePointer?
    defer { if let writer { imgdsl_gif_writer_close(writer) } }
    try FileProblem.checkEncoding(
      imgdsl_gif_writer_open(
        Int32(job.raster.width), Int32(job.raster.height), colors, Int32(depth), append,
        Unmanaged.passUnretained(self).toOpaque(), &writer))
    pending += extensions(hasTransparency: palette.colors[0].w == 0)
    try FileProblem.checkEncoding(imgdsl_gif_start_frame(writer))
    try picture.forEachRow(in: palette) { _, indices in
      try FileProblem.checkEncoding(imgdsl_gif_write_row(writer, indices))
      guard pending.count >= 1 << 16 else { return }
      try output.write(pending)
      pending.removeAll(keepingCapacity: true)
    }
  }

  private func extensions(hasTransparency: Bool) -> [UInt8] {
    var bytes: [UInt8] = []
    if let xmp = job.metadata.xmp, !xmp.contains(0) {
      bytes += "!\u{FF}\u{B}\(GIFStructure.xmpIdentifier)".latin1 + xmp + GIFStructure.xmpTrailer
    }
    // A graphic control extension that makes the first colour transparent.
    if hasTransparency { bytes += [0x21, 0xF9, 4, 1, 0, 0, 0, 0] }
    return bytes
  }
}
