import ImgDSL
import ImgSystem
import ImgTerminal

/// `run --stream`: one picture after another, from standard input to standard output.
enum StreamJob {
  static let flag = Option(
    flag: "stream", "Read PPM or PNG pictures one after another, as ffmpeg pipes them, and write each at once"
  )
  static let rate = Option(
    "fps", .number(in: StreamRender.rates), "The frames in a second of the stream, for 'time' (default 25)")

  /// Refuses the options that do not go with the presence or the absence of `--stream`.
  static func check(_ arguments: ParsedArguments) throws(Failure) {
    guard arguments[flag] else {
      guard arguments[rate] != nil else { return }
      throw .usage("--fps is for --stream", hint: "a recipe sets its own rate, as in 'animate with fps = 12'")
    }
    let others =
      [Job.json.description, Job.namedOutputs.description]
      + [InputArguments.frame.description, InputArguments.size.description]
    if let other = others.first(where: arguments.contains) {
      throw .usage(
        "--\(other.name) cannot be used with --stream, which gives one picture for each that it reads")
    }
    guard arguments[Job.input] == "-", arguments[Job.output] == "-" else {
      throw .usage(
        "--stream reads standard input and writes standard output", hint: "write '-' for both IN and OUT")
    }
    guard !FileDescriptor.standardInput.isTerminal, !FileDescriptor.standardOutput.isTerminal else {
      throw .usage("a terminal cannot be an end of a stream", hint: "put a pipe or a file on both sides")
    }
  }

  static func run(_ recipe: Recipe, _ arguments: ParsedArguments) throws {
    let stopwatch = Stopwatch()
    try OutputArguments.checkLossless(arguments)
    let stream = StreamRender(
      recipe,
      settings: try RecipeArguments.recipeSettings(arguments).wanting(
        result: true, outputs: [], values: false),
      reading: InputArguments.readOptions(arguments), writing: OutputArguments.writeOptions(arguments),
      format: arguments[OutputArguments.format], framesPerSecond: arguments[rate],
      context: EngineArguments.context(arguments, caches: false))
    let report = try stream.run { remark in
      switch remark {
      case .diagnostic(let diagnostic): Console.report([diagnostic])
      case .warning(let message): Console.warn(message)
      case .note(let message, let remedy): Console.note(message, remedy: remedy)
      }
    }
    OutputArguments.noteUnused(arguments, formats: stream.formats)
    if arguments[EngineArguments.stats] {
      Console.log(StatisticsReport.text(report, measuring: stream.measuringWork, seconds: stopwatch.seconds))
    }
  }
}
