import ImgFilters
import ImgSyntax

/// A recipe that has been parsed and checked, with its imports. It can be evaluated any number of times, from any
/// thread.
package struct CheckedRecipe: Sendable {
  let program: CheckedTree

  /// Paths in the recipe start from the folder of `source.name`, or from the working folder if it has none.
  package init(_ source: SourceFile, imports: any ImportReader = NoImports()) throws(RecipeError) {
    var checked = Evaluator.State(input: .unknown(.image))
    program = CheckedTree(SyntaxTree(parsing: source), imports: imports, state: &checked)
    guard program.report.hasErrors else { return }
    // Errors in values come out only in a run, and belong in the same report.
    var report = program.report
    if !report.wasCutShort {
      report.add(program.reportOnStandIns(environment: SealedEnvironment()).withoutFileFailures)
    }
    throw report.error
  }

  package var source: SourceFile { program.tree.file }
  package var warnings: [Diagnostic] { program.report.diagnostics }
  /// The files that it imports, directly or not.
  package var importedFiles: [String] { program.importedFiles }
  package var tests: [RecipeTest] { program.tests }
  package var parameterNames: [String] { program.parameters.names }

  /// Whether it or one of its imports mentions `load`.
  package var mayLoadPictures: Bool {
    ([program.tree] + program.modules.values).contains {
      $0.tokens.contains { $0.kind == .name && $0.text == "load" }
    }
  }

  package var outputNames: [String] {
    program.tree.statements.compactMap { if case .output(let name, _) = $0.kind { name.text } else { nil } }
  }

  /// Builds the graphs of the result and of every output.
  ///
  /// - Parameter environment: Is given paths that are joined to the folder of the file that names them. It is
  ///   called on another thread while this one waits.
  package func evaluate(
    input: ImageGraph, overrides: [String: Override] = [:],
    environment: any FilterEnvironment = SealedEnvironment()
  ) throws(RecipeError) -> Evaluation {
    var state = Evaluator.State(input: .image(input))
    return try program.evaluation(in: &state, options: .init(overrides: overrides, environment: environment))
  }

  /// The warnings, and the errors that a picture of any size would meet.
  package func check(overrides: [String: Override] = [:], environment: any FilterEnvironment) -> [Diagnostic]
  {
    var report = program.report
    report.add(program.reportOnStandIns(overrides: overrides, environment: environment))
    return report.diagnostics
  }
}
