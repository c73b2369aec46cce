import ImgDSL
import ImgSystem
import ImgTerminal

/// `imgdsl run`.
enum RunCommand: Command {
  static let name: String = "run"
  static let summary: String = "Apply a recipe to a picture"
  static let details: [String] = [
    """
    The picture is turned upright, and is written with its depth and its colour space. A file is replaced only \
    once the new one is whole, so OUT may be IN.
    """,
    """
    An animation keeps its frames, delays and loop count, and the recipe is evaluated for each frame. A recipe's \
    'animate' makes frames from a still. GIF, WebP, PNG and AVIF hold animations; for any other format, --frame picks one.
    """,
  ]
  static let examples: [String] = [
    "run look.fx in.jpg out.jpg",
    "run -e 'sepia(0.8) | vignette(1.2, r: 3)' in.png out.png",
    "run sizes.fx in.jpg --set side=256 --output thumb=small.webp",
    "run -e 'output color = mean(it)' in.jpg --json",
    "run -e 'animate with fps = 12; hue(360 * progress)' in.jpg out.gif",
    "run --stream --fps 30 look.fx - -",
    "run -e 'gradient([navy, gold])' --size 800x200 - --format png",
  ]

  static var operands: [OperandDescription] {
    [RecipeArguments.path.description, Job.input.description, Job.output.description]
  }

  static var optionGroups: [OptionGroup] {
    [OptionGroup([Job.json.description, StreamJob.flag.description, StreamJob.rate.description])]
      + Job.optionGroups
  }

  private static let batchHint: String = "for many pictures, use 'imgdsl batch RECIPE INPUT... --out DIR'"

  static func hint(forTooMany operands: [String]) -> String? {
    operands.contains(where: isFolder) || operands.count(where: PictureFile.isPictureName) > 2
      ? batchHint : nil
  }

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    ThisProcess.growHeapInLargeSteps()
    try Timeout.startWatchdog(arguments)
    try InputArguments.checkStandardInput(among: [arguments[RecipeArguments.path], arguments[Job.input]])
    try StreamJob.check(arguments)
    let text = try RecipeArguments.recipeText(arguments)
    guard !arguments[StreamJob.flag] else {
      try StreamJob.run(text.checked(), arguments)
      return .success
    }
    do {
      let recipe = Result { try text.checked() }
      try Job(arguments, recipe: try? recipe.get()).run(
        recipe.get(), in: EngineArguments.context(arguments, caches: false))
    } catch
      where [arguments[Job.input], arguments[Job.output]].contains(where: { $0.map(isFolder) ?? false })
    {
      var failure = Failure(error)
      failure.hint = batchHint
      throw failure
    }
    return .success
  }

  private static func isFolder(_ path: String) -> Bool {
    FilePath(path).name.isEmpty || FilePath(path).isFolder
  }
}
