import ImgFilters
import ImgSyntax

/// A syntax tree with its imports read and its names, labels and types checked.
struct CheckedTree: Sendable {
  let tree: SyntaxTree
  /// The tree that each `import` statement stands for.
  let modules: [SourceLocation: SyntaxTree]
  let importedFiles: [String]
  let parameters: DeclaredParameters
  let tests: [RecipeTest]
  let report: Report

  init(
    _ tree: SyntaxTree, imports: any ImportReader, state: inout Evaluator.State, isInteractive: Bool = false
  ) {
    let evaluator = Evaluator(state, mode: .checking, options: .init(isInteractive: isInteractive))
    evaluator.loader = ModuleLoader(reader: imports, root: tree.file)
    evaluator.run(tree)
    state = evaluator.state
    self.tree = tree
    modules = evaluator.modules
    importedFiles = evaluator.results.files
    parameters = evaluator.declaredParameters
    tests = evaluator.tests
    report = evaluator.report
  }

  func evaluation(in state: inout Evaluator.State, options: Evaluator.Options) throws(RecipeError)
    -> Evaluation
  {
    let evaluator = run(from: state, options: options)
    var report = self.report
    report.add(evaluator.report)
    guard !report.hasErrors, case .image(let image) = evaluator.state.current else { throw report.error }
    state = evaluator.state
    var evaluation = evaluator.results
    evaluation.image = image
    evaluation.files = importedFiles + evaluation.files
    evaluation.warnings = report.diagnostics
    return evaluation
  }

  /// What goes wrong in the same way on pictures of very different sizes and shapes.
  func reportOnStandIns(overrides: [String: Override] = [:], environment: any FilterEnvironment) -> Report {
    func report(width: Int, height: Int) -> Report {
      let noise = (0..<4).map { Scalar.random(at: .current, seed: Scalar($0)) }
      let image = ImageGraph(
        extent: PixelRect(width: width, height: height), linear: Pixel(components: noise))
      let options = Evaluator.Options(overrides: overrides, environment: environment, isOnStandIn: true)
      return run(from: Evaluator.State(input: .image(image)), options: options).report
    }
    var common = report(width: 1200, height: 800)
    // Reaching a limit takes long, so a second opinion must do.
    let others = [(48, 64), (20_000, 20_000)].prefix(common.wasCutShort ? 1 : 2)
    for (width, height) in others where common.hasErrors {
      common.keepShared(with: report(width: width, height: height))
    }
    return common
  }

  private func run(from state: Evaluator.State, options: Evaluator.Options) -> Evaluator {
    let evaluator = Evaluator(state, mode: .running, options: options)
    evaluator.modules = modules
    if !options.isInteractive { evaluator.reportOverrides(options.overrides, notAmong: parameters) }
    evaluator.run(tree)
    return evaluator
  }
}
