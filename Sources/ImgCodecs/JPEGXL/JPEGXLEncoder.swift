import CCodecs
import ImgSystem

/// Writes JPEG XL files through libjxl, which needs the whole picture.
struct JPEGXLEncoder {
  private static let distances = QualityScale(points: [
    (1, 25), (10, 19), (30, 6.8), (50, 4.3), (70, 2.8), (85, 1.55), (90, 0.8), (95, 0.45), (100, 0.1),
  ])
  private static let defaultEffort: Int = 4

  let job: EncodingJob

  func encode(_ pixels: ByteBuffer, to output: ByteOutput) throws {
    let samples = imgdsl_samples(pixels, raster: job.raster)
    var result = imgdsl_block()
    defer { free(result.start) }
    try job.withAttachments(profile: job.colorTags.iccProfile, exifPrefix: [0, 0, 0, 0]) { attachments in
      let settings = imgdsl_jxl_settings(
        is_lossless: job.isLossless, distance: Float(Self.distances[job.quality]),
        effort: Int32(max(job.effort ?? Self.defaultEffort, 1)), threads: Int32(job.threadCount),
        color: (job.colorTags.codePoints.flatMap { JPEGXLColor(codePoints: $0) } ?? .sRGB).numbers,
        attachments: attachments)
      try FileProblem.checkEncoding(imgdsl_jxl_encode(samples, settings, &result))
    }
    try output.write(UnsafeRawBufferPointer(start: result.start, count: result.count))
  }
}
