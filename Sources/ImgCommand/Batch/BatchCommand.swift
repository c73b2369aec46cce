import ImgCodecs
import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// `imgdsl batch`.
enum BatchCommand: Command {
  static let name: String = "batch"
  static let summary: String = "Apply a recipe to many pictures, skipping what is up to date"
  static let details: [String] = [
    """
    A folder's layout is mirrored inside DIR. The result keeps its input's name, and each of the recipe's outputs \
    is written as STEM-NAME.EXT. A bad file is reported and the rest are done.
    """,
    """
    An output is skipped if it, its input, the recipe, the files that the recipe reads, the options and the version \
    of imgdsl all have the content that they had when it was written. DIR/.imgdsl keeps the record of that.
    """,
  ]
  static let examples: [String] = [
    "batch thumbnails.fx photos --out site/img --format webp",
    "batch -e 'resize(width: 800)' *.jpg --out small",
    "batch look.fx photos --out graded --shard 2/8",
  ]
  static var operands: [OperandDescription] { [RecipeArguments.path.description, inputs.description] }

  static var optionGroups: [OptionGroup] {
    let own = [
      folder.description, list.description, only.description, force.description, shard.description,
      dryRun.description, json.description,
    ]
    return [
      OptionGroup(title: "Batch", own), OptionGroup(title: "Recipe", RecipeArguments.options),
      OptionGroup(title: "Reading", InputArguments.options),
      OptionGroup(title: "Writing", OutputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.options),
    ]
  }

  private static let inputs = Operand(
    list: "INPUT", .file, isRequired: false, "Pictures, and folders of them")
  private static let folder = Option("out", .path("DIR", .folder), "The folder to write to; required")
  private static let list = Option(
    "files-from", .path("FILE"), "More inputs, one a line or separated by NULs; - is standard input")
  private static let only = Option("only", .text("NAME,..."), "Write only these outputs; 'it' is the result")
  private static let force = Option(flag: "force", "Write what is up to date too")
  private static let shard = Option("shard", Shard.valueType, "Do only part K of N, counted from 1")
  private static let dryRun = Option(flag: "dry-run", "List what would be written, and write nothing")
  private static let json = Option(flag: "json", "Print a line of JSON for each output")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let stopwatch = Stopwatch()
    guard let folder = arguments[folder] else {
      throw Failure.usage("--out is missing", hint: "add --out DIR")
    }
    if arguments[OutputArguments.lossless], let format = arguments[OutputArguments.format],
      format.compression == .lossy
    {
      let others = ImageFormat.losslessAlternatives.titles(joinedBy: "or")
      throw Failure.usage("\(format) cannot be lossless", hint: "use \(others)")
    }
    let paths = try paths(arguments)
    let recipe = try RecipeArguments.recipe(arguments)
    let overrides = try RecipeArguments.overrides(arguments)
    let outputs = try BatchItem.outputs(of: recipe, only: arguments[only])
    try rehearse(recipe, overrides: overrides, options: InputArguments.readOptions(arguments))
    let found = try BatchInputs(paths: paths, outputFolder: folder)
    // Every shard checks the whole batch, since the two inputs of a clash may fall to different ones.
    let all = found.inputs.map { BatchItem($0, outputs: outputs, format: arguments[OutputArguments.format]) }
    let items = try BatchItem.distinct(all, in: folder).filter {
      arguments[shard]?.contains($0.input.name) ?? true
    }

    (found.notes + (all.isEmpty ? ["found no pictures"] : [])).forEach(Console.note)
    for failure in found.failures { Console.report(failure) }
    if !items.isEmpty {
      OutputArguments.noteUnused(arguments, formats: Array(Set(all.map(\.format))))
      if !arguments[dryRun] { try FilePath(folder).makeFolder() }
    }
    let batch = Batch(
      recipe: recipe, overrides: overrides, folder: folder,
      readOptions: InputArguments.readOptions(arguments),
      writeOptions: OutputArguments.writeOptions(arguments), isForced: arguments[force],
      isDryRun: arguments[dryRun],
      context: EngineArguments.context(arguments, caches: false),
      provenance: try Provenance(recipe: recipe, arguments: arguments),
      record: BatchRecord(outputFolder: folder, shard: arguments[shard]),
      log: BatchLog(folder: folder, total: items.count, printsJSON: arguments[json]))
    batch.run(items)
    batch.log.mention(warnings: [batch.record.close()].compactMap { $0 })
    let counts = try batch.log.close()
    let summary = BatchLog.Status.allCases.compactMap { status in counts[status].map { "\($0) \(status)" } }
    if arguments[EngineArguments.stats] {
      Console.log(statistics(outputs: summary, seconds: stopwatch.seconds))
    } else if counts[.failed] != nil, items.count > 1 {
      Console.note("outputs: " + summary.joined(separator: ", "))
    }
    return counts[.failed] == nil && found.failures.isEmpty ? .success : .failure
  }

  private static func paths(_ arguments: ParsedArguments) throws(Failure) -> [String] {
    try InputArguments.checkStandardInput(among: [arguments[RecipeArguments.path], arguments[list]])
    guard !arguments[inputs].contains("-") else {
      throw .usage(
        "a batch cannot read a picture from standard input", hint: "for a list, use --files-from -")
    }
    if let list = arguments[list] { return arguments[inputs] + (try BatchInputs.paths(listedIn: list)) }
    guard !arguments[inputs].isEmpty else { throw .usage("INPUT is missing", hint: "usage: \(synopsis)") }
    return arguments[inputs]
  }

  /// Stops at what every picture would meet, such as a wrong `--set` or a missing logo.
  private static func rehearse(_ recipe: Recipe, overrides: [String: Override], options: ReadOptions) throws {
    // A small limit is for the pictures, and must not refuse the stand-ins.
    var options = options
    options.maximumPixels = max(options.maximumPixels, ReadOptions().maximumPixels)
    guard recipe.checked.check(overrides: overrides, host: FileEnvironment(options: options)).hasErrors
    else { return }
    // Only an evaluation's error tells a missing file from a wrong recipe.
    _ = try recipe.results(for: Image(width: 1200, height: 800, options: options), overrides: overrides)
  }

  private static func statistics(outputs: [String], seconds: Double) -> String {
    let rows = [
      ("outputs", outputs.isEmpty ? "none" : outputs.joined(separator: ", ")),
      ("time", (seconds * 1000).description(places: 1) + " ms"),
      ("peak memory", StatisticsReport.peakMemory),
    ]
    return rows.map { $0.padded(to: 13) + $1 + "\n" }.joined()
  }
}
