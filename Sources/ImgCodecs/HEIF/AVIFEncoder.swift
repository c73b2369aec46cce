import CCodecs
import ImgPixels

/// Writes AVIF files through libavif, which needs the whole picture.
struct AVIFEncoder {
  private static let quantizers = QualityScale(points: [
    (1, 63), (10, 55), (30, 38), (50, 32), (70, 25), (85, 15), (90, 10), (95, 5), (100, 1),
  ])
  /// For each effort.
  private static let speeds: [Int32] = [10, 9, 9, 8, 7, 6, 5, 4, 3, 2]
  private static let defaultEffort: Int = 3
  /// Above this, aom encodes a sequence for video calls, and skips changes even where it is told to lose nothing.
  private static let quickestExactSpeed: Int32 = 6

  private let job: EncodingJob

  init(_ job: EncodingJob) throws(FileProblem) {
    guard job.raster.width * job.raster.height <= AVIFHandle.pixelLimit else {
      throw .encodingFailed("an AVIF picture can have at most 268 megapixels")
    }
    self.job = job
  }

  func encode(_ pixels: ByteBuffer, to output: ByteOutput) throws {
    let file = try AVIFHandle()
    defer { withExtendedLifetime(file) {} }
    try add(pixels, to: file, delay: nil)
    try output.write(UnsafeRawBufferPointer(file.finishEncoding()))
  }

  /// - Parameter delay: Nil for a still picture. All frames of a file have the same unit.
  func add(_ pixels: ByteBuffer, to file: AVIFHandle, delay: FrameDelay?, ignoresAlpha: Bool = false) throws {
    let (tags, speed) = (job.colorTags, Self.speeds[job.effort ?? Self.defaultEffort])
    let mustBeExact = delay != nil && (job.isLossless || job.raster.layout.hasAlpha && !ignoresAlpha)
    let (colors, raster) = try inColor(pixels)
    defer { withExtendedLifetime((file, colors)) {} }
    // With a profile, the code points must say "unspecified".
    let numbers = tags.codePoints ?? (tags.iccProfile == nil ? [1, 13] : [2, 2])
    // As in JPEG, whoever asks for a high quality wants sharp colour too.
    let chroma: Int32 = job.raster.layout.isGray ? 400 : job.isLossless || job.quality >= 90 ? 444 : 420
    try job.withAttachments(profile: tags.iccProfile) { attachments in
      let settings = imgdsl_avif_settings(
        is_lossless: job.isLossless, ignores_alpha: ignoresAlpha, bits: raster.sampleType == .uint8 ? 8 : 10,
        chroma: chroma,
        primaries: Int32(numbers[0]), transfer: Int32(numbers[1]),
        quantizer: job.isLossless ? 0 : Int32(Self.quantizers[job.quality].rounded()),
        speed: mustBeExact ? min(speed, Self.quickestExactSpeed) : speed,
        // aom writes other bytes with one thread than with several, and takes at most 64.
        threads: Int32(job.threadCount.clamped(to: 2...64)), attachments: attachments)
      try FileProblem.checkEncoding(
        imgdsl_avif_add(
          file.pointer, imgdsl_samples(colors, raster: raster), settings, delay?.ticks ?? 0,
          delay?.ticksPerSecond ?? 0))
    }
  }

  /// libavif takes no grey pixels, although it stores them.
  private func inColor(_ pixels: ByteBuffer) throws(FileProblem) -> (ByteBuffer, Raster) {
    guard job.raster.layout.isGray else { return (pixels, job.raster) }
    var raster = job.raster
    raster.layout.isGray = false
    let colors = try ByteBuffer(count: raster.byteCount)
    let (size, graySize, colorSize) = (
      raster.sampleType.byteCount, job.raster.bytesPerPixel, raster.bytesPerPixel
    )
    for pixel in 0..<raster.width * raster.height {
      let (source, target) = (pixels.start + pixel * graySize, colors.start + pixel * colorSize)
      for index in 0..<colorSize {
        target[index] = source[index < 3 * size ? index & (size - 1) : index - 2 * size]
      }
    }
    return (colors, raster)
  }
}
