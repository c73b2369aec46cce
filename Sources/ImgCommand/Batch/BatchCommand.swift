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
    for note in plan.notes { Console.note(note.message, remedy: note.remedy) }
    for error in plan.errors { Console.report(error) }
    if plan.count > 0 { OutputArguments.noteUnused(arguments, formats: plan.formats) }

    let log = BatchLog(total: plan.count, printsJSON: arguments[BatchArguments.json])
    let warning = try Batch(plan, context: EngineArguments.context(arguments, caches: false)).run(
      report: log.report)
    let counts = try log.close()
    if let warning { Console.warn(warning) }
    let summary = BatchOutcome.Status.allCases.compactMap { status in counts[status].map { "\($0) \(status)" }
    }
    if arguments[EngineArguments.stats] {
      Console.log(statistics(outputs: summary, seconds: stopwatch.seconds))
    } else if counts[.failed] != nil, plan.count > 1 {
      Console.note("outputs: " + summary.joined(separator: ", "))
    }
    return counts[.failed] == nil && plan.errors.isEmpty ? .success : .failure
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
