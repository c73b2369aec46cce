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

  /// The picture that a `let` or a `param` of this name holds.
  package func image(named name: String) -> ImageGraph? {
    state.scopes.find(name, in: \.values, from: state.top)?.image
  }

  /// Set if the host of the latest run asked for a preview.
  package var miniatures: Miniatures? { state.miniatures }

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
    _ source: SourceFile, overrides: [String: Override] = [:], host: any EvaluationHost = SealedEnvironment()
  ) throws(RecipeError) -> Evaluation {
    var next = self
    let tree = SyntaxTree(parsing: source, mayStartWithPipe: true)
    let checked = CheckedTree(tree, host: host, state: &next.checked, isInteractive: true)
    guard !checked.report.hasErrors else { throw checked.report.error }
    let options = Evaluator.Options(
      overrides: overrides, host: host, demand: .everything, isInteractive: true)
    let evaluation = try checked.evaluation(in: &next.state, options: options)
    next.image = evaluation.image
    self = next
    return evaluation
  }
}
