import ImgDSL
import ImgSystem
import ImgTerminal
import ImgWorkbench

/// `imgdsl sheet`.
enum SheetCommand: Command {
  static let name: String = "sheet"
  static let summary: String = "Write labelled thumbnails of a picture under several filters or recipes"
  static let details: [String] = [
    """
    By default the sheet shows the original, sepia and the eight looks. Each thumbnail looks like the full-size \
    result, shrunk.
    """
  ]
  static let examples: [String] = [
    "sheet in.jpg looks.png", "sheet in.jpg mine.png looks/*.fx", "sheet in.jpg blurs.png --category blur",
    "sheet in.jpg steps.png look.fx --sweep strength=0..1",
  ]
  static var operands: [OperandDescription] { [input.description, output.description, recipes.description] }

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup(
        title: "Thumbnails",
        [category.description] + RecipeArguments.options + [sweep.description, steps.description]),
      OptionGroup(title: "Layout", [columns.description, cell.description]),
      OptionGroup(title: "Reading", InputArguments.options),
      OptionGroup(title: "Writing", OutputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.resourceOptions + [Timeout.option.description]),
    ]
  }

  static let recipes = Operand(
    list: "RECIPE", .file, isRequired: false, "Recipes to show beside the original")
  static let category = Option(
    "category", .choice(Look.familyNames.map { ($0, $0) }, placeholder: "NAME"),
    "Show a family of filters, or a built-in module")
  static let sweep = Option("sweep", .sweep, "Show each recipe at several values of a param")
  static let steps = Option("steps", .integer(in: 2...100), "How many values a sweep takes (default 5)")
  private static let input = Operand("IN", .file, "A picture, or - for standard input")
  private static let output = Operand("OUT", .file, "The sheet, or - for standard output")
  private static let columns = Option("columns", .integer(in: 1...1000), "Thumbnails in a row")
  private static let cell = Option(
    "cell", .integer(in: 16...4096), "The longer side of a thumbnail, in pixels (default 320)")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    try Timeout.startWatchdog(arguments)
    try InputArguments.checkStandardInput(among: [arguments[input]] + arguments[recipes])
    let target = try OutputArguments.target(at: arguments[output], format: arguments[OutputArguments.format])
    if arguments[input] != "-", FilePath(arguments[input]).canonical == FilePath(arguments[output]).canonical
    {
      throw Failure.usage("the sheet would replace \(arguments[input]), the picture that it shows")
    }
    let options = InputArguments.readOptions(arguments)
    let picture = try InputArguments.file(at: arguments[input], options: options).image
    let context = EngineArguments.context(arguments, caches: true)
    let panels = try SheetPanels(arguments, input: picture, host: RecipeHost(context: context))
    if let path = target.path { try LoadedFiles(panels.filesRead).checkNotReplaced(by: path) }
    Console.report(panels.warnings)
    (picture.warnings + panels.fileNotes).forEach(Console.warn)
    let sweepLength = arguments[sweep].map { _ in arguments[steps] ?? Sweep.standardCount }
    let sheet = try Supervisor.run(label: target.name) { supervisor in
      try panels.sheet(
        side: arguments[cell] ?? 320,
        columns: arguments[columns] ?? sweepLength.flatMap { $0 <= 8 ? $0 : nil },
        previewer: Previewer(context: context), supervisor
      ) { supervisor.part = ($0, panels.count) }
    }
    picture.decodingWarnings.forEach(Console.warn)
    try context.write([Output(sheet, to: target)], options: OutputArguments.writeOptions(arguments))
    OutputArguments.noteUnused(arguments, formats: [target.outputFormat])
    return .success
  }
}
