import ImgDSL
import ImgLanguage
import ImgSyntax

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
    [OptionGroup(RecipeArguments.options + [InputArguments.maximumPixels.description, report.description])]
  }

  private static let paths = Operand(
    list: "RECIPE", .file, replacement: RecipeArguments.text.description,
    "Recipe files, or - for standard input")
  private static let report = Option(
    "report", OptionType<CheckReport>.cases,
    "text (the default) goes to standard error; json, and annotations for GitHub Actions, to standard output")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let overrides = try RecipeArguments.overrides(arguments)
    var status = ExitCode.success
    var findings: [CheckReport.Finding] = []
    var seen: Set<String> = []
    for path in arguments[paths].isEmpty ? [nil] : arguments[paths] as [String?] {
      let (diagnostics, verdict) = check(
        path, text: arguments[RecipeArguments.text] ?? "", overrides: overrides,
        maximumPixels: InputArguments.readOptions(arguments).maximumPixels)
      status = max(status, verdict)
      // Several recipes may import one faulty file.
      for diagnostic in diagnostics where seen.insert(DiagnosticRenderer().render(diagnostic)).inserted {
        findings.append((path, diagnostic))
      }
    }
    try (arguments[report] ?? .text).print(findings)
    return status
  }

  private static func check(_ path: String?, text: String, overrides: [String: Override], maximumPixels: Int)
    -> (
      [Diagnostic], ExitCode
    )
  {
    do {
      let recipe = try Recipe(try path.map(RecipeArguments.source(at:)) ?? RecipeArguments.source(of: text))
      let diagnostics = recipe.checked.check(
        overrides: overrides,
        host: FileEnvironment(options: ReadOptions(maximumPixels: maximumPixels, frame: 0))
      ).map { $0.advising(\.flagAdvice) }
      return (diagnostics, diagnostics.hasErrors ? .usage : .success)
    } catch {
      let failure = Failure(error)
      let whole = Diagnostic(.error, failure.message, at: nil, hint: failure.hint)
      return (failure.diagnostics.isEmpty ? [whole] : failure.diagnostics, failure.status)
    }
  }
}
