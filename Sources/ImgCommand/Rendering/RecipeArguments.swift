import ImgDSL
import ImgSystem
import ImgTerminal

/// RECIPE, `-e` and `--set`, for the commands that evaluate a recipe.
enum RecipeArguments {
  static let text = Option("expression", letter: "e", .text("TEXT"), "The recipe itself, in place of RECIPE")
  static let settings = Option(
    repeated: "set", .assignment(to: "VALUE"), "Give one of the recipe's params a value")
  static let path = Operand(
    "RECIPE", .file, isRequired: true, replacement: text.description, "A recipe file, or - for standard input"
  )

  static var options: [OptionDescription] { [text.description, settings.description] }

  /// The recipe of the command line, checked. Its errors are thrown all together.
  static func recipe(_ arguments: ParsedArguments) throws -> Recipe { try recipeText(arguments).checked() }

  static func recipeText(_ arguments: ParsedArguments) throws(Failure) -> RecipeText {
    guard let path = arguments[path] else { return RecipeText(arguments[text] ?? "") }
    return try text(at: path, picturesFollow: true)
  }

  static func recipeSettings(_ arguments: ParsedArguments) throws(Failure) -> RecipeSettings {
    RecipeSettings(try arguments.distinctAssignments(settings))
  }

  /// Applies the recipe, and prints its warnings.
  static func results(
    of recipe: Recipe, for input: Image, settings: RecipeSettings, host: RecipeHost = RecipeHost()
  ) throws
    -> Recipe.Results
  {
    let results = try recipe.results(for: input, settings: settings, host: host)
    Console.report(results.warnings)
    results.image.warnings.forEach(Console.warn)
    return results
  }

  /// A file that the command line names as a recipe.
  static func text(at path: String, picturesFollow: Bool = false) throws(Failure) -> RecipeText {
    let text: RecipeText
    do {
      text = try path == "-" ? RecipeText(path: "<stdin>", from: .standardInput) : RecipeText(path: path)
    } catch {
      let looksLikeText = path.contains { "(|".contains($0) } || (try? Filter(named: path)) != nil
      throw .failed(error.message, hint: looksLikeText ? "put -e before a recipe's text" : nil)
    }
    // Standard input cannot have been swapped, and parsing names what it is.
    guard path != "-", let kind = text.foreignKind else { return text }
    let complaint = "\(text.name) is \(kind), not a recipe"
    guard picturesFollow else { throw .usage(complaint) }
    throw .usage(
      "\(complaint): the arguments look swapped", hint: "the recipe comes first, then the pictures")
  }
}
