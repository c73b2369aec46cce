import ImgPixels

/// Writes animated WebP files. Each frame's patch is a still picture to libwebp, so that frames compress side by side.
final class WebPAnimationEncoder: AnimationEncoder {
  private let job: AnimationJob
  private let delays: [Int]
  private var hasAlpha = false
  private let body = Spool(memoryLimit: 1 << 20)

  init(_ job: AnimationJob) {
    self.job = job
    delays = job.delays(perSecond: 1000, upTo: 0xFF_FFFF)
  }

  func take(_ frame: ByteBuffer, at index: Int, after last: ByteBuffer?) -> Compression {
    { [self] in
      let patch = try FramePatch(
        of: frame, after: last, raster: job.picture.raster, alignment: 2, isLossy: !job.picture.isLossless)
      var still = job.picture
      still.raster = patch.raster
      let area = patch.area
      let numbers = [UInt8](
        littleEndian: area.minX / 2, area.minY / 2, area.width - 1, area.height - 1, delays[index], size: 3)
      let (chunk, usesAlpha) = try WebPEncoder(job: still).compress(patch.pixels) { image, hasAlpha in
        (WebPEncoder.chunk("ANMF", numbers + [patch.blends ? 0 : 2] + Array(image)), hasAlpha)
      }
      return { [self] in
        hasAlpha = hasAlpha || usesAlpha
        try body.append(chunk)
        guard body.count < 0xF000_0000 else {
          throw FileProblem.encodingFailed("a WebP file can have at most 4 GB")
        }
      }
    }
  }

  func finish(_ output: ByteOutput) throws {
    let transparentBackground: [UInt8] = [0, 0, 0, 0]
    let loop = WebPEncoder.chunk(
      "ANIM", transparentBackground + [UInt8](littleEndian: job.timeline.loopCount, size: 2))
    try WebPEncoder(job: job.picture).writeExtended(
      byteCount: loop.count + body.count, hasAlpha: hasAlpha, isAnimated: true, to: output
    ) {
      try output.write(loop)
      try body.copy(0..<body.count, to: output)
    }
  }
}
