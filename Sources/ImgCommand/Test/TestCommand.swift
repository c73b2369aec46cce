import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// `imgdsl test`.
enum TestCommand: Command {
  static let name: String = "test"
  static let summary: String = "Check that recipes still give the pictures that their tests expect"
  static let details: [String] = [
    """
    Runs each statement such as 'test "in.png" gives "expected.png" with strength = 0.5'. A failure leaves \
    expected.actual.png and expected.diff.png beside the expected picture. Finding no test is a failure too.
    """
  ]
  static let examples: [String] = ["test", "test looks --report github", "test looks/film.fx --update"]
  static var operands: [OperandDescription] { [paths.description] }

  static var optionGroups: [OptionGroup] {
    let engine = [
      EngineArguments.threads.description, EngineArguments.tile.description,
      EngineArguments.memory.description,
    ]
    return [
      OptionGroup([update.description, tolerance.description, report.description, verbose.description]),
      OptionGroup(title: "Reading", InputArguments.options), OptionGroup(title: "Rendering", engine),
    ]
  }

  private static let paths = Operand(
    list: "PATH", .file, isRequired: false,
    "Recipes, and folders to search for them (default: the working folder)")
  private static let update = Option(
    flag: "update", "Replace the expected pictures that differ or are missing")
  private static let tolerance = Comparison.toleranceOption(default: 1)
  private static let report = Option(
    "report", OptionType<CheckReport>.cases, "The form of the failures, as for 'check'")
  private static let verbose = Option(flag: "verbose", "Name the tests that pass too, on standard error")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let roots = arguments[paths].isEmpty ? ["."] : arguments[paths]
    let search = TestSearch(roots: roots)
    var findings = search.findings
    var runner = TestRunner(
      context: EngineArguments.context(arguments, caches: false),
      readOptions: InputArguments.readOptions(arguments),
      tolerance: arguments[tolerance] ?? 1, updates: arguments[update],
      settled: Set(search.tests.map { FilePath($0.test.input).canonical }))
    var failedCount = 0
    let bar = ProgressBar(label: "test")
    for (index, (recipe, test)) in search.tests.enumerated() {
      let place = "\(test.location.file.name):\(test.location.start.line)"
      bar.update(fraction: Double(index) / Double(search.tests.count), detail: place)
      switch runner.run(test, of: recipe) {
      case .passed where arguments[verbose]:
        bar.clear()
        Console.log("\(Console.error.styled("passed", .success)) \(place.printable)\n")
      case .passed: break
      case .updated:
        bar.clear()
        Console.note("updated \(test.expected)")
      case .failed(let diagnostics):
        failedCount += 1
        findings += diagnostics.map { (test.location.file.name, $0) }
      }
    }
    bar.clear()
    try (arguments[report] ?? .text).print(findings)
    if search.tests.isEmpty, search.status == .success {
      throw Failure.failed(
        "found no test in \(roots.listed(with: "or"))",
        hint: #"add a line such as: test "in.png" gives "expected.png""#)
    }
    if failedCount > 0 { Console.note("\(failedCount) of \(search.tests.count.counted("test")) failed") }
    return max(search.status, failedCount > 0 ? .failure : .success)
  }
}
