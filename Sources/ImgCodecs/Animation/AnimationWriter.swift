import ImgPixels

/// Encodes the frames that it is given. A file appears at ``commit()``; a writer dropped before that leaves nothing.
///
/// ``survey(_:)`` and ``take(_:)`` are called in the order of the frames, and by one thread at a time.
package final class AnimationWriter: FileWriter {
  /// A frame is not opaque, and the file began as if all were. It has to be written again.
  package struct LateTransparency: Error {}

  package let setup: WritingSetup
  private let support: AnimationSupport
  private let output: ByteOutput
  private var job: AnimationJob
  private var encoder: (any AnimationEncoder)?
  private var last: ByteBuffer?
  private var takenCount = 0

  /// - Parameter isTransparent: Whether some frame is known to have a pixel that is not opaque.
  package init(
    to destination: ImageWriter.Destination, format: ImageFormat, raster wanted: Raster, timeline: Timeline,
    options: ImageWriter.Options, isTransparent: Bool
  ) throws(FileError) {
    guard let support = format.animation else {
      throw FileError(name: destination.name, problem: .holdsOneFrame(format, count: timeline.frameCount))
    }
    var raster = wanted
    if support.needsAlpha { raster.layout.hasAlpha = true }
    var setup = WritingSetup(destination: destination, format: format, raster: raster, options: options)
    try FileError.naming(setup.name) { try setup.job.check() }
    if timeline.delays.contains(where: { $0.seconds < support.shortestDelay }),
      timeline.delays(statedBy: format.name) == nil
    {
      setup.notes.append(
        "\(setup.name): browsers show no more than \(Int(1 / support.shortestDelay)) frames of \(format) a second, "
          + "so it is slowed down to that")
    }
    if timeline.delays.contains(where: { $0.seconds > support.longestDelay }) {
      setup.notes.append(
        "\(setup.name): a frame of \(format) lasts at most \(Int(support.longestDelay)) seconds, so one is shortened"
      )
    }
    let sharesPalette = setup.isIndexed && options.maximumColors != nil
    job = AnimationJob(
      picture: setup.job, timeline: timeline, histogram: sharesPalette ? ColorHistogram() : nil,
      isTransparent: isTransparent)
    (self.setup, self.support, output) = (setup, support, try ByteOutput(destination))
  }

  /// Whether it must be shown every frame with ``survey(_:)`` before it takes any.
  package var needsSurvey: Bool { job.histogram != nil }

  /// Whether its frames have all the channels that the format would store of a layout.
  package func holds(_ layout: ChannelLayout) -> Bool {
    (raster.layout.hasAlpha || !layout.hasAlpha) && (!raster.layout.isGray || layout.isGray)
  }

  /// Any thread may ask.
  package func makeSink() throws(FileError) -> FrameSink {
    try FileError.naming(name) { try FrameSink(raster: raster, prepareRows: support.prepareRows) }
  }

  package func survey(_ frame: FrameSink) {
    job.histogram?.add(
      PixelRun(frame.pixels.start, count: raster.width * raster.height, layout: raster.layout))
  }

  /// Returns the costly part, which may run beside others. That returns the step that adds the frame, in order.
  package func take(_ frame: FrameSink) throws -> () throws -> () throws -> Void {
    let encoder = try FileError.naming(name) { try self.encoder ?? support.makeEncoder(job) }
    self.encoder = encoder
    let compress = try encoder.take(frame.pixels, at: takenCount, after: last)
    (last, takenCount) = (frame.pixels, takenCount + 1)
    return { [name] in
      let append = try FileError.naming(name, compress)
      return { try FileError.naming(name, append) }
    }
  }

  /// Writes the file, after the last frame. It is not in place yet.
  package func finish() throws(FileError) {
    try FileError.naming(name) {
      guard let encoder = encoder.take(), takenCount == job.timeline.frameCount else {
        throw FileProblem.encodingFailed("some frames are missing")
      }
      last = nil
      try encoder.finish(output)
    }
  }

  /// Whether ``copy(_:)`` would give the frames that encoding those of a file gives, or better ones.
  package func canCopy(_ file: ImageFile) -> Bool {
    support.copy != nil && !needsSurvey && file.format == setup.job.format && file.colorSpace == colorSpace
      && file.frameCount == job.timeline.frameCount
  }

  /// Writes the file with the frames of another, in place of ``take(_:)`` and ``finish()``.
  package func copy(_ file: ImageFile) throws(FileError) {
    try FileError.naming(name) { try support.copy?(file.bytes, job, output) }
    try FileError.naming(file.name) { try file.bytes.unchanged {} }
  }

  package func commit() throws(FileError) { try output.commit() }

  package var byteCount: Int { output.byteCount }
  package var bytes: [UInt8] { output.memory }
}
