import ImgFilters
import ImgSyntax

/// A syntax tree with its imports read and its names, labels and types checked. It may have errors.
struct CheckedTree: Sendable {
  let tree: SyntaxTree
  let findings: CheckFindings
  let report: Report

  init(
    _ tree: SyntaxTree, host: any EvaluationHost, state: inout Evaluator.State, isInteractive: Bool = false,
    index: SymbolIndex? = nil
  ) {
    let loader = ModuleLoader(host: host, root: tree.file)
    let options = Evaluator.Options(host: host, isInteractive: isInteractive, loader: loader, index: index)
    let evaluator = Evaluator(state, mode: .checking, options: options)
    evaluator.run(tree)
    state = evaluator.state
    self.tree = tree
    findings = evaluator.findings
    report = evaluator.log.report
  }

  /// The `param`s, when each that another's default or range names has its own default.
  var parametersAtDefaults: [DeclaredParameter] {
    let evaluator = Evaluator(
      Evaluator.State(input: .unknown(.image)), mode: .checking, options: .init(assumesDefaults: true),
      findings: CheckFindings(modules: findings.modules))
    evaluator.run(tree)
    return findings.parameters.all.map { evaluator.findings.parameters.byName[$0.name] ?? $0 }
  }

  func evaluation(in state: inout Evaluator.State, options: Evaluator.Options) throws(RecipeError)
    -> Evaluation
  {
    let evaluator = run(from: state, options: options)
    var report = self.report
    report.add(evaluator.log.report)
    guard !report.hasErrors, case .image(let image) = evaluator.state.current else { throw report.error }
    state = evaluator.state
    var evaluation = evaluator.results
    evaluation.image = image
    evaluation.files = findings.importedFiles + evaluation.files
    evaluation.pathLiterals.formUnion(findings.pathLiterals)
    evaluation.miniatures = state.miniatures
    evaluation.warnings = report.diagnostics
    return evaluation
  }

  /// With the errors in values, which come out only in a run.
  func fullReport(overrides: [String: Override] = [:], host: any EvaluationHost) -> Report {
    var report = self.report
    guard !report.wasCutShort else { return report }
    guard report.hasErrors else {
      report.add(reportOnStandIns(overrides: overrides, host: host))
      return report
    }
    report.add(reportOnStandIns(overrides: [:], host: SealedEnvironment()).withoutFileFailures)
    return report
  }

  /// What goes wrong in the same place on pictures of very different sizes and shapes.
  private func reportOnStandIns(overrides: [String: Override], host: any EvaluationHost) -> Report {
    func report(width: Int, height: Int) -> Report {
      let options = Evaluator.Options(overrides: overrides, host: host, isOnStandIn: true)
      let input = Value.image(.standIn(width: width, height: height))
      return run(from: Evaluator.State(input: input), options: options).log.report
    }
    var common = report(width: 1200, height: 800)
    // Reaching a limit takes long, so a second opinion must do.
    let others = [(48, 64), (20_000, 20_000)].prefix(common.wasCutShort ? 1 : 2)
    for (width, height) in others where common.hasErrors {
      common.keepShared(with: report(width: width, height: height))
    }
    for side in [1, 100_000, Raster.maximumSide] where common.dependsOnSize {
      common.confirmSizeErrors(with: report(width: side, height: side))
    }
    return common
  }

  private func run(from state: Evaluator.State, options: Evaluator.Options) -> Evaluator {
    let evaluator = Evaluator(state, mode: .running, options: options, findings: findings)
    if !options.isInteractive { evaluator.reportOverrides(options.overrides, notAmong: findings.parameters) }
    evaluator.run(tree)
    return evaluator
  }
}
