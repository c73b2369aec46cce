import CCodecs
import ImgPixels

/// Writes AVIF sequences. AV1 itself stores only what changes, and libavif holds the compressed frames until the end.
final class AVIFAnimationEncoder: AnimationEncoder {
  private let encoder: AVIFEncoder
  private let file: AVIFHandle
  private let loopCount: Int
  private let ticksPerSecond: Int
  private let delays: [Int]
  private let raster: Raster
  /// Alpha is a second, slower video, so it is left out for as long as the frames allow.
  private var ignoresAlpha: Bool

  init(_ job: AnimationJob) throws(FileProblem) {
    let units = Set(job.timeline.delays.map(\.ticksPerSecond))
    // Video's usual clock divides by nearly every rate.
    ticksPerSecond = units.count == 1 ? min(units.first ?? 1, Int(Int32.max)) : 90_000
    delays = job.delays(perSecond: ticksPerSecond, upTo: Int(Int32.max)).map { max($0, 1) }
    (raster, ignoresAlpha) = (job.picture.raster, job.picture.raster.layout.hasAlpha && !job.isTransparent)
    (encoder, file, loopCount) = (try AVIFEncoder(job.picture), try AVIFHandle(), job.timeline.loopCount)
  }

  func take(_ frame: ByteBuffer, at index: Int, after last: ByteBuffer?) throws -> Compression {
    if ignoresAlpha, !withExtendedLifetime(frame, { raster.isOpaque(frame.start) }) {
      guard index == 0 else { throw AnimationWriter.LateTransparency() }
      ignoresAlpha = false
    }
    let (delay, ignoresAlpha) = (FrameDelay(ticks: delays[index], perSecond: ticksPerSecond), ignoresAlpha)
    return { [encoder, file] in { try encoder.add(frame, to: file, delay: delay, ignoresAlpha: ignoresAlpha) }
    }
  }

  func finish(_ output: ByteOutput) throws {
    defer { withExtendedLifetime(file) {} }
    let bytes = try file.finishEncoding()
    let tracks = AVIFTracks(bytes)
    tracks?.clearDates()
    let movie =
      loopCount == 0
      ? nil : tracks?.replaceMovie(loopCount: loopCount, duration: delays.reduce(0, +))
    try output.write(UnsafeRawBufferPointer(bytes))
    try output.write(movie ?? [])
  }
}
