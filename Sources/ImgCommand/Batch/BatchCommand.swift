import ImgAssets
import ImgDSL
import ImgSystem
import ImgTerminal

/// `imgdsl batch`.
enum BatchCommand: Command {
  static let name: String = "batch"
  static let summary: String = "Apply a recipe to many pictures, skipping what is up to date"
  static let details: [String] = [
    """
    A folder's layout is mirrored inside DIR. The result keeps its input's name, and each of the recipe's outputs \
    is written as STEM-NAME.EXT, once for each of its formats. A bad file is reported and the rest are done.
    """,
    """
    An output is skipped if it is what a render would write: if its input, the steps that make it, its options and \
    the version of imgdsl are as they were. DIR/.imgdsl keeps the record of that.
    """,
  ]
  static let examples: [String] = [
    "batch thumbnails.fx photos --out site/img --format webp",
    "batch -e 'resize(width: 800)' *.jpg --out small",
    "batch responsive.fx photos --out site/img --manifest site/pictures.json",
    "batch look.fx photos --out graded --shard 2/8",
  ]
  static var operands: [OperandDescription] {
    [RecipeArguments.path.description, BatchArguments.inputs.description]
  }

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup(title: "Batch", BatchArguments.options),
      OptionGroup(title: "Recipe", RecipeArguments.options),
      OptionGroup(title: "Reading", InputArguments.options),
      OptionGroup(title: "Writing", OutputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.options),
    ]
  }

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let stopwatch = Stopwatch()
    guard let folder = arguments[BatchArguments.folder] else {
      throw Failure.usage("--out is missing", hint: "add --out DIR")
    }
    try OutputArguments.checkLossless(arguments)
    let paths = try BatchArguments.paths(arguments)
    let recipe = try RecipeArguments.recipe(arguments)
    let options = try BatchArguments.batchOptions(arguments, recipe: recipe, folder: folder)
    let plan = try BatchPlan(recipe: recipe, paths: paths, options: options)
    let manifest = try manifest(arguments, plan: plan)
    for note in plan.notes { Console.note(note.message, remedy: note.remedy) }
    for error in plan.errors { Console.report(error) }
    if plan.count > 0, !recipe.setsFormats { OutputArguments.noteUnused(arguments, formats: plan.formats) }

    let log = BatchLog(total: plan.count, folder: folder, printsJSON: arguments[BatchArguments.json])
    let warning = try Batch(plan, context: EngineArguments.context(arguments, caches: false)).run { outcome in
      manifest?.add(outcome)
      log.report(outcome)
    }
    let totals = try log.close()
    if let warning { Console.warn(warning) }
    if recipe.setsFormats {
      OutputArguments.noteUnused(
        arguments, formats: OutputFormat.all.filter { totals.formats.contains($0.name) })
    }
    let isWhole = totals.counts[.failed] == nil && plan.errors.isEmpty
    for name in (options.only ?? []).subtracting(totals.names).sorted()
    where name != BatchOptions.resultName && isWhole && plan.count > 0 {
      Console.warn("--only: no picture has a file from an output named '\(name)'")
    }
    if !options.isDryRun { try manifest?.write() }
    if arguments[EngineArguments.stats] {
      Console.log(statistics(totals, seconds: stopwatch.seconds))
    } else if totals.counts[.failed] != nil, plan.count > 1 {
      Console.note("outputs: " + summary(of: totals))
    }
    return isWhole ? .success : .failure
  }

  private static func manifest(_ arguments: ParsedArguments, plan: BatchPlan) throws(Failure) -> Manifest? {
    guard let path = arguments[BatchArguments.manifest] else { return nil }
    if path == "-", arguments[BatchArguments.json] {
      throw .usage(
        "--json and --manifest cannot both use standard output", hint: "name a file for the manifest")
    }
    let named = [arguments[RecipeArguments.path], arguments[BatchArguments.list]].compactMap { $0 }
    return try Manifest(path: path, sparing: named + plan.loadedFiles)
  }

  private static func summary(of totals: BatchLog.Totals) -> String {
    let parts = BatchOutcome.Status.allCases.compactMap { status in
      let copies = status == .written && totals.copiedCount > 0 ? " (\(totals.copiedCount) by copying)" : ""
      return totals.counts[status].map { "\($0) \(status)\(copies)" }
    }
    return parts.isEmpty ? "none" : parts.joined(separator: ", ")
  }

  private static func statistics(_ totals: BatchLog.Totals, seconds: Double) -> String {
    let rows = [
      ("outputs", summary(of: totals)),
      ("time", (seconds * 1000).description(places: 1) + " ms"),
      ("peak memory", StatisticsReport.peakMemory), ("decoded", totals.decodedRows.counted("row")),
      ("measured", totals.measurementCount.counted("value")),
    ]
    return rows.map { $0.padded(to: 13) + $1 + "\n" }.joined()
  }
}
