import ImgFilters
import ImgSyntax

/// A recipe that grows statement by statement, for a REPL. A copy is a snapshot to undo to.
package struct RecipeSession: Sendable {
  /// The names with what is known of them without a picture, and with their real values.
  private var checked = Evaluator.State(input: .unknown(.image))
  private(set) var state: Evaluator.State
  /// The current image.
  package private(set) var image: ImageGraph

  package init(input: ImageGraph) {
    state = Evaluator.State(input: .image(input))
    image = input
  }

  /// Whether the text stops in the middle of a statement, so that another line should be read.
  package static func isIncomplete(_ text: String) -> Bool {
    SyntaxTree(parsing: SourceFile(name: "", text: text), mayStartWithPipe: true).isIncomplete
  }

  /// Runs further statements. After an error the session is as it was.
  ///
  /// The text may start with `|`, an output may be defined again, and a statement may give something other than an
  /// image. Overrides of `param`s that the text does not declare are passed over.
  ///
  /// - Returns: The steps, outputs and parameters of this text alone.
  @discardableResult
  package mutating func run(
    _ source: SourceFile, overrides: [String: Override] = [:], imports: any ImportReader = NoImports(),
    environment: any FilterEnvironment = SealedEnvironment()
  ) throws(RecipeError) -> Evaluation {
    var next = self
    let tree = SyntaxTree(parsing: source, mayStartWithPipe: true)
    let program = CheckedTree(tree, imports: imports, state: &next.checked, isInteractive: true)
    guard !program.report.hasErrors else { throw program.report.error }
    let options = Evaluator.Options(overrides: overrides, environment: environment, isInteractive: true)
    let evaluation = try program.evaluation(in: &next.state, options: options)
    next.image = evaluation.image
    self = next
    return evaluation
  }
}
