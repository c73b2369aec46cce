import ImgDSL
import ImgTerminal

/// `imgdsl check`.
enum CheckCommand: Command {
  static let name: String = "check"
  static let summary: String = "Find the mistakes in recipes, without a picture"
  static let details: [String] = [
    """
    Names, labels and types are checked everywhere, also in what never runs. The recipe is then evaluated on \
    stand-in pictures, which finds bad values and missing files.
    """
  ]
  static let examples: [String] = ["check looks/*.fx", "check --report github looks/*.fx"]
  static var operands: [OperandDescription] { [paths.description] }
  static var optionGroups: [OptionGroup] {
    [
      OptionGroup(
        RecipeArguments.options + [
          InputArguments.maximumPixels.description, InputArguments.strict.description, report.description,
        ])
    ]
  }

  private static let paths = Operand(
    list: "RECIPE", .file, replacement: RecipeArguments.text.description,
    "Recipe files, or - for standard input")
  private static let report = Option(
    "report", OptionType<CheckReport>.cases,
    "text (the default) goes to standard error; json, and annotations for GitHub Actions, to standard output")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let settings = try RecipeArguments.recipeSettings(arguments)
    var options = InputArguments.readOptions(arguments)
    options.frame = 0
    var status = ExitCode.success
    var findings: [CheckReport.Finding] = []
    var seen: Set<String> = []
    for path in arguments[paths].isEmpty ? [nil] : arguments[paths] as [String?] {
      let (diagnostics, verdict) = check(
        path, text: arguments[RecipeArguments.text] ?? "", settings: settings, options: options)
      status = max(status, verdict)
      // Several recipes may import one faulty file.
      for diagnostic in diagnostics where seen.insert(diagnostic.description).inserted {
        findings.append((path, diagnostic))
      }
    }
    try (arguments[report] ?? .text).print(findings)
    return status
  }

  private static func check(_ path: String?, text: String, settings: RecipeSettings, options: ReadOptions)
    -> ([Recipe.Diagnostic], ExitCode)
  {
    do {
      let recipe = try (path.map { try RecipeArguments.text(at: $0) } ?? RecipeText(text)).checked()
      let diagnostics = recipe.rehearsal(settings: settings, options: options).diagnostics
      return (diagnostics, diagnostics.contains(where: \.isError) ? .usage : .success)
    } catch {
      return (Failure(error).asDiagnostics, Failure(error).status)
    }
  }
}
