import ImgFilters
import ImgSyntax

/// A recipe that has been parsed and checked, with its imports, and has no errors. It can be evaluated any number of
/// times, from any thread.
package struct CheckedRecipe: Sendable {
  private let checked: CheckedTree

  /// Paths in the recipe start from the folder of `source.name`, or from the working folder if it has none.
  package init(_ source: SourceFile, host: any EvaluationHost = SealedEnvironment()) throws(RecipeError) {
    var state = Evaluator.State(input: .unknown(.image))
    checked = CheckedTree(SyntaxTree(parsing: source), host: host, state: &state)
    if checked.report.hasErrors { throw checked.fullReport(host: host).error }
  }

  package var source: SourceFile { checked.tree.file }
  package var warnings: [Diagnostic] { checked.report.diagnostics }
  /// The files that it imports, directly or not.
  package var importedFiles: [String] { checked.findings.importedFiles }
  package var tests: [RecipeTest] { checked.findings.tests }
  package var parameterNames: [String] { checked.findings.parameters.names }
  package var parameters: [DeclaredParameter] { checked.parametersAtDefaults }
  /// Whether it can read a picture other than its input.
  package var mayLoadPictures: Bool { checked.findings.mayLoadPictures }

  /// Whether it can measure a picture or read its EXIF data.
  package var readsPictures: Bool { checked.findings.readsPictures }
  package var animates: Bool { checked.findings.animate != nil }
  package var outputs: [DeclaredOutput] { checked.findings.outputs }

  /// Those that are written out, each once.
  package var outputNames: [String] {
    var seen: Set<String> = []
    return outputs.compactMap(\.name).filter { seen.insert($0).inserted }
  }

  /// It and its imports, without their comments and their layout.
  package var essence: [String] {
    let trees = Dictionary(checked.findings.modules.values.map { ($0.file.name, $0) }) { first, _ in first }
    return [checked.tree.essence] + importedFiles.map { trees[$0]?.essence ?? "" }
  }

  /// Builds the graphs of the result and of every output, and makes the measurements that the demand needs.
  package func evaluate(
    input: ImageGraph, overrides: [String: Override] = [:], demand: Demand = .allResults,
    host: any EvaluationHost = SealedEnvironment()
  ) throws(RecipeError) -> Evaluation {
    var state = Evaluator.State(input: .image(input))
    return try checked.evaluation(
      in: &state, options: .init(overrides: overrides, host: host, demand: demand))
  }

  /// What its `animate` names. Only the statements up to that are evaluated.
  package func animation(input: ImageGraph, overrides: [String: Override] = [:], host: any EvaluationHost)
    throws(RecipeError) -> AnimationSettings?
  {
    try checked.animation(input: input, options: .init(overrides: overrides, host: host, findsTimeline: true))
  }

  /// The warnings, and the errors that a picture of any size would meet.
  package func check(overrides: [String: Override] = [:], host: any EvaluationHost) -> [Diagnostic] {
    checked.fullReport(overrides: overrides, host: host).diagnostics
  }
}
