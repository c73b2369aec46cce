import ImgAssets
import ImgDSL
import ImgSystem
import ImgTerminal

/// `imgdsl test`.
enum TestCommand: Command {
  static let name: String = "test"
  static let summary: String = "Check that recipes still give the pictures that their tests expect"
  static let details: [String] = [
    """
    Runs each statement such as 'test "in.png" gives "expected.png" with strength = 0.5'. A failure leaves \
    expected.actual.png and expected.diff.png beside the expected picture. Finding no test is a failure too.
    """,
    """
    A test can also name outputs, with a picture or a value for each: 'test "in.png" gives thumb = "thumb.png", \
    color = #336699'.
    """,
  ]
  static let examples: [String] = ["test", "test looks --report github", "test looks/film.fx --update"]
  static var operands: [OperandDescription] { [paths.description] }

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup([update.description, tolerance.description, report.description, verbose.description]),
      OptionGroup(title: "Reading", InputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.resourceOptions + [Timeout.option.description]),
    ]
  }

  private static let paths = Operand(
    list: "PATH", .file, isRequired: false,
    "Recipes, and folders to search for them (default: the working folder)")
  private static let update = Option(
    flag: "update", "Replace the expected pictures that differ or are missing")
  private static let tolerance = Option.tolerance(default: 1)
  private static let report = Option(
    "report", OptionType<CheckReport>.cases, "The form of the failures, as for 'check'")
  private static let verbose = Option(flag: "verbose", "Name the tests that pass too, on standard error")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let roots = arguments[paths].isEmpty ? ["."] : arguments[paths]
    let search = TestSearch(roots: roots) { try RecipeArguments.text(at: $0) }
    let failures = search.failures.map { (path: $0.path, failure: Failure($0.error)) }
    let searchStatus = failures.map(\.failure.status).max() ?? .success
    var findings: [CheckReport.Finding] = failures.flatMap { path, failure in
      failure.asDiagnostics.map { (path, $0) }
    }
    var runner = TestRunner(
      for: search.tests, context: EngineArguments.context(arguments, caches: false),
      readOptions: InputArguments.readOptions(arguments), tolerance: arguments[tolerance] ?? 1,
      updates: arguments[update], timeout: arguments[Timeout.option])
    var failedCount = 0
    let bar = ProgressBar(label: "test")
    for (index, test) in search.tests.enumerated() {
      let place = "\(test.place.path):\(test.place.start.line)"
      bar.update(fraction: Double(index) / Double(search.tests.count), detail: place)
      switch runner.run(test) {
      case .passed where arguments[verbose]:
        bar.clear()
        Console.log("\(Console.error.styled("passed", .success)) \(place.printable)\n")
      case .passed: break
      case .updated(let path):
        bar.clear()
        Console.note("updated \(path)")
      case .unmet(let complaint, let hint):
        failedCount += 1
        findings.append((test.place.path, .init(error: complaint, at: test.place, hint: hint)))
      case .differs(let complaint, let notes, let isProtected):
        failedCount += 1
        let hint =
          isProtected
          ? "--update leaves that picture alone, since a test or its recipe reads it, or another test agrees with it"
          : "if the result is right, accept it with 'imgdsl test --update'"
        findings.append((test.place.path, .init(error: complaint, at: test.place, hint: hint, notes: notes)))
      case .failed(let error):
        failedCount += 1
        findings += diagnostics(for: Failure(error), at: test.place).map { (test.place.path, $0) }
      }
    }
    bar.clear()
    try (arguments[report] ?? .text).print(findings)
    if search.tests.isEmpty, searchStatus == .success {
      throw Failure.failed(
        "found no test in \(roots.listed(with: "or"))",
        hint: #"add a line such as: test "in.png" gives "expected.png""#)
    }
    if failedCount > 0 { Console.note("\(failedCount) of \(search.tests.count.counted("test")) failed") }
    return max(searchStatus, failedCount > 0 ? .failure : .success)
  }

  private static func diagnostics(for failure: Failure, at place: Recipe.Place) -> [Recipe.Diagnostic] {
    guard failure.diagnostics.isEmpty else {
      return [.init(error: "the recipe fails in this test", at: place)] + failure.diagnostics
    }
    return [.init(error: failure.message, at: place, hint: failure.hint)]
  }
}
