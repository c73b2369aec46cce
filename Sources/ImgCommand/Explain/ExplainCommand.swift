import ImgDSL
import ImgTerminal

/// `imgdsl explain`.
enum ExplainCommand: Command {
  static let name: String = "explain"
  static let summary: String = "Show what rendering a recipe would do"
  static let details: [String] = [
    """
    Prints the recipe's steps and measurements, the stages and passes that they become, what is fused, and the \
    memory needed. Only the measurements are computed. Without a picture, a grey one of \(standIn.width) x \(standIn.height) stands in.
    """
  ]
  static let examples: [String] = ["explain look.fx in.jpg", "explain look.fx --dot | dot -Tsvg > look.svg"]
  static var operands: [OperandDescription] { [RecipeArguments.path.description, input.description] }

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup([dot.description] + RecipeArguments.options),
      OptionGroup(title: "Reading", [InputArguments.size.description] + InputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.resourceOptions + [Timeout.option.description]),
    ]
  }

  private static let input = InputArguments.operand(isRequired: false)
  private static let dot = Option(flag: "dot", "Print the plan as a graph for Graphviz")
  private static let standIn = (width: 4000, height: 3000)

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    try Timeout.startWatchdog(arguments)
    try InputArguments.checkStandardInput(among: [arguments[RecipeArguments.path], arguments[input]])
    let recipe = try RecipeArguments.recipe(arguments)
    let options = InputArguments.readOptions(arguments)
    let context = EngineArguments.context(arguments, caches: false).holdingSources()
    let frames = try InputArguments.frames(
      of: recipe, at: arguments[input], arguments, settings: RecipeArguments.recipeSettings(arguments),
      files: FileEnvironment(options: options, host: RecipeHost(context: context)),
      standIn: .standIn(
        width: standIn.width, height: standIn.height, options: options, canBeMeasured: recipe.readsPictures))
    let explanation = try Explanation(
      frames, context: context, isOnStandIn: arguments[input] == nil && arguments[InputArguments.size] == nil)
    Console.report(frames.diagnostics)
    frames.warnings.forEach(Console.warn)
    try Console.output.write(arguments[dot] ? explanation.dot : Page.text(of: explanation))
    return .success
  }
}
