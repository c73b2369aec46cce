import ImgCodecs
import ImgRender
import ImgSystem

/// Writes the files of an animation. Frames are decoded, rendered and encoded side by side, a few at a time.
final class AnimationRender {
  typealias Frames = (_ frame: Int, RecipeHost) throws -> [Output]

  /// A frame has colour or alpha, which a file that began without them cannot take on.
  private struct NeedsChannels: Error {}

  private let timeline: Timeline
  private let options: WriteOptions
  private let renderer: FrameRenderer
  private let describe: Frames
  private let first: [Output]
  private var layouts: [ChannelLayout]
  /// The outputs that turned out to be transparent only after their first frame.
  private var transparent: Set<Int> = []
  private var writers: [AnimationWriter] = []
  /// For each output, one that found clipped highlights.
  private let probes = Locked<[Int: ClippingProbe]>([:])
  private let warnings = Locked<[String]>([])

  init(
    timeline: Timeline, options: WriteOptions, context: RenderContext, cancellation: Cancellation?,
    frames: @escaping Frames
  ) throws {
    renderer = FrameRenderer(context: context, cancellation: cancellation)
    (self.timeline, self.options, describe) = (timeline, options, frames)
    first = try frames(0, renderer.host)
    layouts = first.map { _ in .gray }
  }

  /// `progress` is told the fraction that is done.
  func run(progress: (Double) -> Void) throws -> WriteReport {
    writers = try first.indices.map(openWriter)
    let copies = try copyUntouchedFiles()
    let encoded = writers.indices.filter { !copies.contains($0) }
    while !encoded.isEmpty {
      do {
        try encode(encoded, progress: progress)
        break
      } catch is NeedsChannels {
        for index in encoded { writers[index] = try openWriter(at: index) }
      }
    }
    var report = WriteReport()
    for (index, (output, writer)) in zip(first, writers).enumerated() {
      let rendered = OpenOutput(writer: writer, probe: probes.withLock { $0[index] }, targets: [])
      report.add(rendered, for: output, options: output.options ?? options)
    }
    (report.statistics, report.frameCount) = (renderer.statistics, timeline.frameCount)
    report.warnings = warnings.withLock { $0 }
    try ImageError.writing { for writer in writers { try writer.commit() } }
    progress(1)
    return report
  }

  private func openWriter(at index: Int) throws(ImageError) -> AnimationWriter {
    try first[index].makeWriter(
      for: timeline, atLeast: layouts[index], isTransparent: transparent.contains(index), options: options,
      rendering: renderer.context.renderer.options)
  }

  /// Writes the outputs that are some file's own frames, and says which those are.
  private func copyUntouchedFiles() throws -> Set<Int> {
    var files: [Int: ImageFile] = [:]
    for (index, output) in first.enumerated() {
      files[index] = output.image.untouchedFrame.flatMap { writers[index].canCopy($0.file) ? $0.file : nil }
    }
    for frame in 0..<timeline.frameCount where !files.isEmpty {
      // Decoding finds any damage.
      let outputs = try checkedFrame(at: frame).outputs
      files = files.filter { index, file in
        outputs[index].image.untouchedFrame.map { $0.index == frame && $0.file.identity == file.identity }
          ?? false
      }
    }
    try ImageError.writing { for (index, file) in files { try writers[index].copy(file) } }
    return Set(files.keys)
  }

  private func encode(_ chosen: [Int], progress: (Double) -> Void) throws {
    let writers = writers
    let surveyed = chosen.filter { writers[$0].needsSurvey }
    let start = surveyed.isEmpty ? 0 : 0.5
    if !surveyed.isEmpty {
      try pass(over: surveyed, progress: { progress(start * $0) }) { sinks, leg in
        try leg.inTurn { for (index, sink) in zip(surveyed, sinks) { writers[index].survey(sink) } }
      }
    }
    try pass(over: chosen, progress: { progress(start + (1 - start) * $0) }) { sinks, leg in
      let compressions = try leg.inTurn { try zip(chosen, sinks).map(self.hand) }
      let steps = try ImageError.writing { try compressions.map { try $0() } }
      try leg.inTurn { try ImageError.writing { for step in steps { try step() } } }
    }
    try ImageError.writing { for index in chosen { try writers[index].finish() } }
  }

  private func hand(toWriter index: Int, _ frame: FrameSink) throws -> () throws -> () throws -> Void {
    do {
      return try writers[index].take(frame)
    } catch is AnimationWriter.LateTransparency {
      transparent.insert(index)
      throw NeedsChannels()
    } catch {
      throw ImageError(.unwritableOutput, describing: error)
    }
  }

  /// Renders every frame of some outputs, and hands each to `use`.
  private func pass(
    over chosen: [Int], progress: (Double) -> Void,
    use: @escaping ([FrameSink], inout Relay.Leg) throws -> Void
  ) throws {
    let (count, doneCount) = (timeline.frameCount, Locked(0))
    let pixelCount = first.reduce(first[0].image.origin.extent.area) {
      $0 + 2 * $1.image.width * $1.image.height
    }
    var (upcoming, earlierNodes) = (Optional(try checkedFrame(at: 0)), Set<Fingerprint>())
    try Relay.run(count: count, laneCount: renderer.laneCount(forPixels: pixelCount)) {
      progress(Double(doneCount.withLock { $0 }) / Double(count))
    } work: { [self] leg in
      let index = leg.index
      // What a frame shares with the next is known only once that has been described too.
      let (frame, shared) = try leg.inTurn {
        guard let frame = upcoming.take() else { throw Relay.End() }
        if index + 1 < count { upcoming = try checkedFrame(at: index + 1) }
        try checkChannels(of: frame, in: chosen)
        defer { earlierNodes = frame.nodes }
        return (frame, SharedWork(of: frame.graphs, sharedWith: earlierNodes.union(upcoming?.nodes ?? [])))
      }
      let sinks = try ImageError.writing { try chosen.map { try writers[$0].makeSink() } }
      let opened = zip(chosen, sinks).map { index, sink in
        frame.outputs[index].open(
          writers[index], into: sink, graph: frame.graphs[index], options: first[index].options ?? options)
      }
      try renderer.render(opened.flatMap(\.targets), sharing: shared, on: &leg)
      for (index, output) in zip(chosen, opened) where output.probe?.clips == true {
        probes.withLock { $0[index] = output.probe }
      }
      let found = ImageGraph.decodingWarnings(of: frame.graphs)
      warnings.withLock { known in known += found.filter { !known.contains($0) } }
      try use(sinks, &leg)
      doneCount.withLock { $0 += 1 }
    }
  }

  private func checkedFrame(at index: Int) throws -> FrameRenderer.Frame {
    let frame = try renderer.frame(of: index == 0 ? first : describe(index, renderer.host))
    try frame.checkSizes(at: index, against: first)
    return frame
  }

  private func checkChannels(of frame: FrameRenderer.Frame, in chosen: [Int]) throws(NeedsChannels) {
    for index in chosen {
      let image = frame.outputs[index].image
      layouts[index] = layouts[index].union(image.graph.framed(by: image.bounds).layout)
    }
    if chosen.contains(where: { !writers[$0].holds(layouts[$0]) }) { throw NeedsChannels() }
  }
}
