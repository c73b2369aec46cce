import ImgCodecs
import ImgLanguage
import ImgRender
import ImgSystem

/// Takes pictures that follow one another on standard input through a recipe, to standard output.
///
/// A result is written as soon as it is ready, while the next pictures are read and rendered.
package final class StreamRender {
  /// Something that is not an error.
  package enum Remark {
    case diagnostic(Recipe.Diagnostic)
    case warning(String)
    case note(String, Remedy?)
  }

  package static let rates: ClosedRange<Double> = FrameDelay.rateRange
  /// A warning may name its frame, and the stream may never end.
  private static let remarkLimit: Int = 50

  private let recipe: Recipe
  private let settings: RecipeSettings
  private let reading: ReadOptions
  private let writing: WriteOptions
  private let format: OutputFormat?
  private let pictures: PictureStream
  private let renderer: FrameRenderer
  private var files: FileEnvironment
  private var rate: Double?
  private var first: [Output] = []
  private var earlierNodes: Set<Fingerprint> = []
  private var report = WriteReport()
  private var tell: (Remark) -> Void = { _ in }
  private let remarks = Locked<Set<String>>([])

  /// - Parameters:
  ///   - format: Nil means that of the first picture.
  ///   - framesPerSecond: Nil leaves it to the recipe's `animate`, or else is the usual rate.
  package init(
    _ recipe: Recipe, settings: RecipeSettings, reading: ReadOptions, writing: WriteOptions,
    format: OutputFormat?,
    framesPerSecond: Double?, context: RenderContext
  ) {
    (self.recipe, self.settings, self.reading, self.writing) = (recipe, settings, reading, writing)
    (self.format, rate) = (format, framesPerSecond)
    pictures = PictureStream(.standardInput, name: "standard input", options: reading.fileOptions)
    renderer = FrameRenderer(context: context, cancellation: nil)
    files = FileEnvironment(options: reading, host: renderer.host)
    files.isAnimating = true
    FileDescriptor.standardOutput.widenPipe()
  }

  /// The format that was written, once a frame has been.
  package var formats: [OutputFormat] { first.map(\.target.outputFormat) }
  package var measuringWork: MeasuringWork { files.measuringWork }

  /// Returns at the end of the stream. The report has the last frame's writer, and the work of all.
  ///
  /// - Parameter tell: Hears each remark once, when it first applies.
  package func run(tell: @escaping (Remark) -> Void) throws -> WriteReport {
    self.tell = tell
    guard let opening = try ImageError.reading({ try pictures.next(while: { true }) }) else {
      throw ImageError(.unreadableInput, "standard input: the stream is empty")
    }
    try findRate(for: Image(opening, options: reading))
    let target = Target(destination: .standardOutput, format: format?.codec ?? opening.format)
    let laneCount = renderer.laneCount(forPixels: 3 * opening.raster.width * opening.raster.height)
    var waiting = Optional(opening)
    try Relay.run(
      count: .max, laneCount: laneCount,
      work: { [self] leg in
        let (index, isAbandoned) = (leg.index, leg.isAbandoned)
        let file = try leg.inTurn {
          guard
            let file = try waiting.take()
              ?? ImageError.reading({ try pictures.next(while: { !isAbandoned() }) })
          else {
            throw Relay.End()
          }
          return file
        }
        let (frame, shared) = try leg.inTurn { try evaluate(file, at: index, for: target) }
        try write(frame, sharing: shared, on: &leg)
      })
    report.statistics = renderer.statistics
    return report
  }

  private func findRate(for image: Image) throws(ImageError) {
    guard recipe.animates, let named = try recipe.animation(for: image, settings: settings, in: files) else {
      return
    }
    guard named.frameCount == nil else {
      let problem = "a stream has as many frames as arrive, so 'animate' cannot set 'frames'"
      let hint = "write 'animate with fps = ...', and use 'frame' or 'time'"
      throw ImageError(
        .invalidRecipe, problem, hint: hint,
        diagnostics: [Recipe.Diagnostic(.init(.error, problem, at: named.location, hint: hint))])
    }
    rate = rate ?? named.framesPerSecond
  }

  private func evaluate(_ file: ImageFile, at index: Int, for target: Target) throws -> (
    FrameRenderer.Frame, SharedWork
  ) {
    files.start(Moment(frame: index, frameCount: nil, time: Double(index) / (rate ?? Timeline.standardRate)))
    let results: Recipe.Results
    do {
      results = try recipe.results(for: Image(file, options: reading), settings: settings, in: files)
    } catch {
      throw index > 0 ? error.naming(frame: index) : error
    }
    for warning in results.warnings {
      remark(.diagnostic(warning), about: "\(warning.path ?? ""):\(warning.line ?? 0):\(warning.column ?? 0)")
    }
    for warning in results.image.warnings { remark(.warning(warning), about: warning) }
    let frame = try renderer.frame(of: [Output(results.image, to: target)])
    if index == 0 { first = frame.outputs }
    try frame.checkSizes(at: index, against: first)
    defer { earlierNodes = frame.nodes }
    return (frame, SharedWork(of: frame.graphs, sharedWith: earlierNodes))
  }

  private func write(_ frame: FrameRenderer.Frame, sharing shared: SharedWork, on leg: inout Relay.Leg) throws
  {
    let output = frame.outputs[0]
    let writer = try output.makeWriter(options: writing, rendering: renderer.context.renderer.options)
    let sink = try ImageError.writing { try writer.makeSink() }
    let opened = output.open(writer, into: sink, graph: frame.graphs[0], options: writing)
    try renderer.render(opened.targets, sharing: shared, on: &leg)
    let step = try ImageError.writing { try writer.prepare(sink) }
    let frameCount = leg.index + 1
    try leg.inTurn {
      try ImageError.writing(step)
      report = WriteReport()
      report.add(opened, for: output, options: writing)
      (report.warnings, report.frameCount) = (ImageGraph.decodingWarnings(of: frame.graphs), frameCount)
      for warning in report.warnings { remark(.warning(warning), about: warning) }
      for (message, remedy) in report.notes { remark(.note(message, remedy), about: message) }
    }
  }

  private func remark(_ remark: Remark, about subject: String) {
    remarks.withLock { if $0.count < Self.remarkLimit, $0.insert(subject).inserted { tell(remark) } }
  }
}
