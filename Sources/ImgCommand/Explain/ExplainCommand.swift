import ImgDSL
import ImgRender

/// `imgdsl explain`.
enum ExplainCommand: Command {
  static let name: String = "explain"
  static let summary: String = "Show what rendering a recipe would do"
  static let details: [String] = [
    """
    Prints the recipe's steps, the stages and passes that they become, what is fused, and the memory needed. \
    No pixel is computed. Without a picture, an opaque one of \(standIn.width) x \(standIn.height) stands in.
    """
  ]
  static let examples: [String] = ["explain look.fx in.jpg", "explain look.fx --dot | dot -Tsvg > look.svg"]
  static var operands: [OperandDescription] { [RecipeArguments.path.description, input.description] }

  static var optionGroups: [OptionGroup] {
    let engine = [
      EngineArguments.threads.description, EngineArguments.tile.description,
      EngineArguments.memory.description,
    ]
    return [
      OptionGroup([dot.description] + RecipeArguments.options),
      OptionGroup(title: "Reading", [InputArguments.size.description] + InputArguments.options),
      OptionGroup(title: "Rendering", engine),
    ]
  }

  private static let input = InputArguments.operand(isRequired: false)
  private static let dot = Option(flag: "dot", "Print the plan as a graph for Graphviz")
  private static let standIn = Raster(width: 4000, height: 3000, layout: .rgb, sampleType: .uint8)

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    try InputArguments.checkStandardInput(among: [arguments[RecipeArguments.path], arguments[input]])
    let recipe = try RecipeArguments.recipe(arguments)
    let picture = try InputArguments.image(at: arguments[input], arguments) ?? standInImage(arguments)
    let context = EngineArguments.context(arguments, caches: false)
    let results = try RecipeArguments.results(
      of: recipe, for: picture, arguments, host: RecipeHost(context: context))
    let explanation = try Explanation(results, context: context)
    try Console.output.write(arguments[dot] ? explanation.dot : explanation.text)
    return .success
  }

  private static func standInImage(_ arguments: ParsedArguments) -> Image {
    let graph = ImageGraph(rows: UnreadSource(raster: standIn))
    return Image(
      graph, origin: Image.Origin(extent: graph.extent, options: InputArguments.readOptions(arguments)))
  }
}

/// A picture that is planned for and never read.
private struct UnreadSource: RowSource {
  let raster: Raster
  let name: String = "a stand-in"
  let fingerprint = Fingerprint("stand-in")

  func makeReader() throws -> any RowReader {
    throw Failure.failed("this recipe cannot be explained without a picture")
  }
}
