import CCodecs
import ImgPixels

/// Writes JPEG files through libjpeg.
///
/// Each band is encoded as a file of its own, with the standard Huffman tables. A band is then exactly a restart
/// interval of the whole picture, so the bands' scans join with a marker between them.
final class JPEGEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let preamble: [UInt8]
  private let settings: imgdsl_jpeg_settings
  /// Tables fitted to the picture need one encoder that sees all of it.
  private let wholeEncoder: JPEGHandle?

  init(_ job: EncodingJob) throws {
    let (raster, effort) = (job.raster, job.effort ?? 0)
    rowsPerChunk = job.rowsPerChunk(atLeast: 16)
    preamble = try JPEGPreamble.bytes(for: job)
    // Whoever asks for a high quality wants sharp colour too.
    let (subsamples, optimizes) = (!raster.layout.isGray && job.quality < 90, effort >= 5)
    let unit = subsamples ? 16 : 8
    let interval = raster.width.dividedRoundingUp(by: unit) * (rowsPerChunk / unit)
    settings = imgdsl_jpeg_settings(
      width: raster.width, height: raster.height, channels: Int32(raster.layout.count),
      quality: Int32(job.quality),
      subsamples: subsamples, optimizes: optimizes, is_progressive: effort >= 8,
      restart_interval: optimizes || rowsPerChunk >= raster.height ? 0 : Int32(interval))
    wholeEncoder = optimizes ? try JPEGHandle() : nil
    try wholeEncoder?.startWriting(settings)
  }

  func start(_ output: ByteOutput) throws { try output.write(preamble) }

  func prepare(_ chunk: RowChunk) throws -> (ByteOutput) throws -> Void {
    if let wholeEncoder { return { _ in try wholeEncoder.write(rows: chunk.bytes, count: chunk.rows.count) } }
    var band = settings
    band.height = chunk.rows.count
    let encoder = try JPEGHandle()
    try encoder.startWriting(band)
    try encoder.write(rows: chunk.bytes, count: chunk.rows.count)
    let file = try encoder.finishWriting()
    var (scanStart, marker) = (2, UInt8(0))
    while marker != 0xDA {
      guard scanStart + 9 <= file.count else { throw FileProblem.encodingFailed("libjpeg wrote no scan") }
      marker = file[scanStart + 1]
      // The frame header must give the height of the whole picture.
      if marker == 0xC0 {
        file.storeBytes(of: UInt16(settings.height).bigEndian, toByteOffset: scanStart + 5, as: UInt16.self)
      }
      scanStart += 2 + file.integer(at: scanStart + 2, size: 2)
    }
    guard scanStart <= file.count else { throw FileProblem.encodingFailed("libjpeg wrote no scan") }
    // The end marker becomes one of the eight restart markers.
    let index = chunk.rows.lowerBound / rowsPerChunk
    if chunk.rows.upperBound < settings.height { file[file.count - 1] = 0xD0 + UInt8(index % 8) }
    return { output in
      defer { withExtendedLifetime(encoder) {} }
      try output.write(UnsafeRawBufferPointer(rebasing: file[(index == 0 ? 2 : scanStart)...]))
    }
  }

  func finish(_ output: ByteOutput) throws {
    guard let file = try wholeEncoder?.finishWriting() else { return }
    try output.write(UnsafeRawBufferPointer(rebasing: file[2...]))
  }
}
