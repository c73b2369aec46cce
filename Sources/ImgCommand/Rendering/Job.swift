import ImgDSL
import ImgSystem
import ImgTerminal

/// One picture through one recipe to some files, as the command line of `run` describes it.
struct Job {
  static let input = InputArguments.operand(isRequired: true)
  static let output = Operand(
    "OUT", .file, isRequired: false, "The result, or - for standard output. With --output it may be left out")
  static let namedOutputs = Option(
    repeated: "output", .assignment(to: "PATH"), "Write one of the recipe's named outputs")

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup(title: "Recipe", RecipeArguments.options + [namedOutputs.description]),
      OptionGroup(title: "Reading", [InputArguments.size.description] + InputArguments.options),
      OptionGroup(title: "Writing", OutputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.options),
    ]
  }

  private let arguments: ParsedArguments
  /// A nil name stands for the recipe's result.
  private var targets: [(name: String?, target: Target)] = []

  /// Checks what can be checked without the recipe.
  init(_ arguments: ParsedArguments) throws {
    self.arguments = arguments
    let format = arguments[OutputArguments.format]
    if let path = arguments[Self.output] { try add(nil, at: path, format: format) }
    for (name, path) in try arguments.distinctAssignments(Self.namedOutputs) {
      // `--format` is for OUT, if there is one, and for paths that name no format.
      let isForced = arguments[Self.output] == nil || OutputFormat(path: path) == nil
      try add(name, at: path, format: isForced ? format : nil)
    }
    if targets.isEmpty {
      throw Failure.usage("OUT is missing", hint: "name a file to write, or use --output")
    }
  }

  /// Reads the input, applies the recipe and writes the files. The results say which files the recipe read.
  @discardableResult
  func run(_ recipe: Recipe, in context: RenderContext, cancellation: Cancellation? = nil) throws
    -> Recipe.Results
  {
    let stopwatch = Stopwatch()
    let unwritten = try outputsLeftOut(of: recipe)
    guard
      let input = try InputArguments.image(
        at: arguments[Self.input], arguments, mayLoadOthers: recipe.mayLoadPictures)
    else {
      throw Failure.usage("IN is missing")
    }
    let results = try RecipeArguments.results(
      of: recipe, for: input, arguments, host: RecipeHost(context: context, cancellation: cancellation))
    let loaded = LoadedFiles(results.files)
    for path in targets.filter({ $0.name != nil }).compactMap(\.target.path) {
      try loaded.checkNotReplaced(by: path)
    }
    // OUT may replace a file that the recipe read, as it may IN.
    let originals = results.files.compactMap(OriginalFile.init(path:))
    defer { withExtendedLifetime(originals) {} }
    let outputs = targets.map { name, target in
      Output(name.flatMap { results.outputs[$0] } ?? results.image, to: target)
    }
    let report = try ProgressBar.showing(label: targets.map(\.target.name).joined(separator: ", ")) {
      progress in
      try context.write(
        outputs, options: OutputArguments.writeOptions(arguments), cancellation: cancellation,
        progress: progress)
    }
    Console.report(report)
    OutputArguments.noteUnused(arguments, formats: targets.map(\.target.outputFormat))
    if let first = unwritten.first {
      let names = unwritten.map { "'\($0)'" }.listed(with: "and")
      Console.note(
        "not asked for: \(unwritten.count > 1 ? "outputs" : "output") \(names); add --output \(first)=PATH")
    }
    if arguments[EngineArguments.stats] {
      Console.log(StatisticsReport.text(report, seconds: stopwatch.seconds))
    }
    return results
  }

  private mutating func add(_ name: String?, at path: String, format: OutputFormat?) throws {
    let target = try OutputArguments.target(at: path, format: format)
    if targets.contains(where: { $0.target.isSameFile(as: target) }) {
      throw Failure.usage("two outputs would be written to \(target.name)")
    }
    targets.append((name, target))
  }

  private func outputsLeftOut(of recipe: Recipe) throws(Failure) -> [String] {
    let (declared, asked) = (recipe.outputNames, targets.compactMap(\.name))
    for name in asked where !declared.contains(name) {
      let listing = declared.isEmpty ? "it has none" : "it has \(declared.listed(with: "and"))"
      throw .usage(
        "the recipe has no output named '\(name)'",
        hint: name.suggestion(among: declared) ?? listing)
    }
    return declared.filter { !asked.contains($0) }
  }
}
