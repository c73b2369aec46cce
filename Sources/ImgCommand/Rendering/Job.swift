import ImgDSL
import ImgSystem
import ImgTerminal

/// One picture through one recipe to some files, as the command line of `run` describes it.
struct Job {
  static let input = InputArguments.operand(isRequired: true)
  static let output = Operand(
    "OUT", .file, isRequired: false,
    "The result, or - for standard output. With --output or --json it may be left out")
  static let namedOutputs = Option(
    repeated: "output", .assignment(to: "PATH"), "Write one of the recipe's named outputs")
  /// Only `run` has it.
  static let json = Option(flag: "json", "Print the files that were written and the recipe's values as JSON")

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup(title: "Recipe", RecipeArguments.options + [namedOutputs.description]),
      OptionGroup(title: "Reading", [InputArguments.size.description] + InputArguments.options),
      OptionGroup(title: "Writing", OutputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.options),
    ]
  }

  private let arguments: ParsedArguments
  private let destinations: Destinations

  /// Checks what can be checked without the picture.
  ///
  /// - Parameter recipe: Nil if it has errors.
  init(_ arguments: ParsedArguments, recipe: Recipe?) throws {
    self.arguments = arguments
    destinations = try Destinations(arguments, mayNameFormats: recipe?.setsFormats ?? true)
    if destinations.paths.isEmpty, !arguments[Self.json] {
      throw Failure.usage("OUT is missing", hint: "name a file to write, or use --output")
    }
    if arguments[Self.json], destinations.paths.contains(where: { $0.path == "-" }) {
      throw Failure.usage(
        "--json and a picture cannot both use standard output", hint: "name a file for the picture")
    }
  }

  /// Reads the input, applies the recipe and writes the files. Returns the first frame, and what the recipe read.
  ///
  /// - Parameter showsResult: Whether the caller needs the recipe's result even if it is not written.
  @discardableResult
  func run(
    _ recipe: Recipe, in shared: RenderContext, cancellation: Cancellation? = nil, showsResult: Bool = false
  )
    throws -> (image: Image, files: [String])
  {
    let (stopwatch, context) = (Stopwatch(), shared.holdingSources())
    if !recipe.worksOutNames { try destinations.checkNames(areAmong: recipe.outputNames) }
    let settings = try RecipeArguments.recipeSettings(arguments).wanting(
      result: destinations.wantsResult || showsResult, outputs: Set(destinations.names),
      values: arguments[Self.json])
    let files = FileEnvironment(
      options: InputArguments.readOptions(arguments),
      host: RecipeHost(context: context, cancellation: cancellation))
    let frames = try InputArguments.frames(
      of: recipe, at: arguments[Self.input], arguments, settings: settings, files: files)
    let results = try frames.results(at: 0)
    Console.report(frames.diagnostics)
    frames.warnings.forEach(Console.warn)
    let outputs = try destinations.outputs(of: results)
    let report = try write(frames, to: outputs.map(\.target.name), in: context, cancellation: cancellation)
    frames.measuringWork.warnings.filter { !report.warnings.contains($0) }.forEach(Console.warn)
    Console.report(report)
    OutputArguments.noteUnused(arguments, formats: outputs.map(\.target.outputFormat))
    noteLeftOut(results.namedOutputs)
    if arguments[Self.json] { try Console.output.write(summary(of: outputs, report, results).indented) }
    if arguments[EngineArguments.stats] {
      Console.log(StatisticsReport.text(report, measuring: frames.measuringWork, seconds: stopwatch.seconds))
    }
    return (results.image, frames.paths)
  }

  /// Also prints what is doubtful in the frames after the first.
  private func write(
    _ frames: RecipeFrames, to names: [String], in context: RenderContext, cancellation: Cancellation?
  )
    throws -> WriteReport
  {
    // OUT may replace a file that the recipe read, as it may IN.
    let originals = frames.paths.compactMap(OriginalFile.init(path:))
    let (diagnosticCount, warningCount) = (frames.diagnostics.count, frames.warnings.count)
    let bar = ProgressBar(label: names.joined(separator: ", "))
    defer {
      withExtendedLifetime(originals) { bar.clear() }
      Console.report(Array(frames.diagnostics.dropFirst(diagnosticCount)))
      frames.warnings.dropFirst(warningCount).forEach(Console.warn)
    }
    var checkedCount = 0
    let (count, options) = (frames.frameCount, OutputArguments.writeOptions(arguments))
    return try frames.write(
      in: context, options: options, cancellation: cancellation,
      progress: {
        bar.update(fraction: $0, detail: count > 1 ? "\(Int($0 * Double(count))) of \(count) frames" : "")
      },
      outputs: { [destinations] results in
        let loaded = LoadedFiles(Array(frames.paths.dropFirst(checkedCount)))
        checkedCount = frames.paths.count
        let outputs = try destinations.outputs(of: results)
        for (name, path) in destinations.paths where name != nil && path != "-" {
          try loaded.checkNotReplaced(by: path)
        }
        return outputs
      })
  }

  private func summary(of outputs: [Output], _ report: WriteReport, _ results: Recipe.Results) -> JSON {
    let files = zip(destinations.paths, zip(outputs, report.sizes)).map { destination, written in
      let (output, size) = written
      return JSON(
        output: destination.name, path: destination.path, format: output.target.outputFormat.name,
        size: (size.width, size.height), byteCount: size.byteCount, frameCount: report.frameCount)
    }
    let values = results.namedOutputs.compactMap { output in
      output.value.map { (key: output.name, value: JSON($0)) }
    }
    return ["outputs": .array(files), "values": .object(values)]
  }

  private func noteLeftOut(_ outputs: [NamedOutput]) {
    func note(_ noun: String, _ names: [String], advice: (String) -> String) {
      guard let first = names.first else { return }
      let quoted = names.map { "'\($0)'" }
      let shown = quoted.count > 20 ? quoted.prefix(19) + ["\(quoted.count - 19) more"] : quoted
      Console.note(
        "not asked for: \(noun)\(names.count > 1 ? "s" : "") \(shown.listed(with: "and")); \(advice(first))")
    }
    // Whoever asks only for the values knows that no picture is written.
    guard !destinations.paths.isEmpty else { return }
    let left = outputs.filter { !destinations.names.contains($0.name) }
    note("output", left.filter(\.isImage).map(\.name)) { "add --output \($0)=PATH" }
    guard !arguments[Self.json] else { return }
    note("value", left.filter { !$0.isImage }.map(\.name)) { _ in "'run --json' prints values" }
  }
}
