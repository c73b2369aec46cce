import ImgCodecs
import ImgDSL
import ImgLanguage
import ImgSyntax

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
  static func recipe(_ arguments: ParsedArguments) throws -> Recipe {
    try checkNotSwapped(arguments[path])
    return try Recipe(try arguments[path].map(source(at:)) ?? source(of: arguments[text] ?? ""))
  }

  static func overrides(_ arguments: ParsedArguments) throws(Failure) -> [String: Override] {
    Dictionary(try arguments.distinctAssignments(settings).map { ($0.name, .text($0.value)) }) { $1 }
  }

  /// Applies the recipe with the values of `--set`, and prints its warnings.
  static func results(
    of recipe: Recipe, for input: Image, _ arguments: ParsedArguments, host: RecipeHost = RecipeHost()
  ) throws
    -> Recipe.Results
  {
    let results = try recipe.results(for: input, overrides: try overrides(arguments), host: host)
    Console.report(results.evaluation.warnings)
    results.image.warnings.forEach(Console.warn)
    return results
  }

  static func source(of text: String) -> SourceFile {
    SourceFile(name: "<recipe>", text: text)
  }

  /// The text of a file that the command line names as a recipe.
  static func source(at path: String) throws -> SourceFile {
    try contents(at: path).source
  }

  /// The text, and the bytes as they are stored.
  static func contents(at path: String) throws -> (source: SourceFile, stored: [UInt8]) {
    if let complaint = complaint(about: path) { throw Failure.usage(complaint) }
    do {
      let name = path == "-" ? "<stdin>" : path
      let bytes = try Recipe.bytes(at: name, from: path == "-" ? .standardInput : nil)
      return (Recipe.source(named: name, bytes: bytes), bytes)
    } catch {
      let looksLikeText = path.contains { "(|".contains($0) } || (try? Filter(named: path)) != nil
      throw Failure.failed(error.message, hint: looksLikeText ? "put -e before a recipe's text" : nil)
    }
  }

  /// For a command whose pictures follow the recipe.
  static func checkNotSwapped(_ path: String?) throws(Failure) {
    guard let complaint = path.flatMap(complaint) else { return }
    throw .usage(
      "\(complaint): the arguments look swapped", hint: "the recipe comes first, then the pictures")
  }

  private static func complaint(about path: String) -> String? {
    (path == "-" ? nil : ImageFile.kindOfNonRecipe(at: path)).map { "\(path) is \($0), not a recipe" }
  }
}
