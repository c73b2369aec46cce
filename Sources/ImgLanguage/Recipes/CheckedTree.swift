import ImgFilters
import ImgSyntax
import ImgSystem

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
    let evaluator = runMeasuring(from: state, options: options)
    var report = self.report
    report.add(evaluator.log.report)
    let result = evaluator.state.current
    guard !report.hasErrors, let image = result.image ?? (options.demand.result ? nil : .empty) else {
      throw report.error
    }
    state = evaluator.state
    var evaluation = evaluator.results
    evaluation.image = image
    evaluation.files = findings.importedFiles + evaluation.files
    evaluation.pathLiterals.formUnion(findings.pathLiterals)
    evaluation.miniatures = state.miniatures
    evaluation.warnings = report.diagnostics
    return evaluation
  }

  func animation(input: ImageGraph, options: Evaluator.Options) throws(RecipeError) -> AnimationSettings? {
    let evaluator = run(from: Evaluator.State(input: .image(input)), options: options)
    guard !evaluator.log.report.hasErrors else { throw evaluator.log.report.error }
    return evaluator.results.animation
  }

  /// With the errors in values, which come out only in a run.
  func fullReport(overrides: [String: Override] = [:], host: any EvaluationHost) -> Report {
    var report = self.report
    guard !report.wasCutShort else { return report }
    guard report.hasErrors else {
      report.add(reportOnStandIns(overrides: overrides, host: host))
      return report
    }
    report.add(reportOnStandIns(overrides: [:], host: FilelessHost(outer: host)).withoutFileFailures)
    return report
  }

  /// What goes wrong in the same place on pictures of very different sizes and shapes.
  private func reportOnStandIns(overrides: [String: Override], host: any EvaluationHost) -> Report {
    var readsSize = false
    func report(width: Int, height: Int) -> Report {
      let options = Evaluator.Options(overrides: overrides, host: host, isOnStandIn: true)
      let evaluator = run(
        from: Evaluator.State(input: .image(.standIn(width: width, height: height))), options: options)
      readsSize = readsSize || evaluator.results.firstSizeRead != nil
      return evaluator.log.report
    }
    var common = report(width: 1200, height: 800)
    // Reaching a limit takes long, so a second opinion must do.
    let others = [(48, 64), (20_000, 20_000)].prefix(common.wasCutShort ? 1 : 2)
    for (width, height) in others where common.hasErrors {
      common.keepShared(with: report(width: width, height: height))
    }
    // A recipe that works with the sides may be meant for panoramas, or for long screenshots.
    let shapes = readsSize ? [(6000, 2000), (2000, 6000), (100_000, 100), (100, 100_000)] : []
    for (width, height) in [1, 100_000, Raster.maximumSide].map({ ($0, $0) }) + shapes
    where common.dependsOnSize {
      common.confirmSizeErrors(with: report(width: width, height: height))
    }
    return common
  }

  /// Runs the recipe, makes the measurements that the wanted results wait for, and runs it again, until none waits.
  private func runMeasuring(from state: Evaluator.State, options given: Evaluator.Options) -> Evaluator {
    var (options, evaluator) = (given, run(from: state, options: given))
    for round in 0... {
      let requests = evaluator.log.report.hasErrors ? [] : evaluator.requests
      guard let location = requests.first?.location else { break }
      guard round < EvaluationLimits.measuringRounds else {
        evaluator.haltAtRoundLimit(at: location)
        break
      }
      do {
        let measurements = requests.map(\.measurement)
        for (measurement, value) in zip(measurements, try options.host.values(of: measurements)) {
          options.measured[measurement.fingerprint] = value
        }
      } catch {
        evaluator.haltIfCancelled()
        var problem = Problem.value((error as? FilterError)?.message ?? "\(error)")
        problem.remedy = (error as? any RemediableError)?.remedy
        evaluator.fail(problem, at: location, cause: .file)
        break
      }
      evaluator = run(from: state, options: options, after: evaluator)
    }
    return evaluator
  }

  private func run(from state: Evaluator.State, options: Evaluator.Options, after earlier: Evaluator? = nil)
    -> Evaluator
  {
    let evaluator = Evaluator(state, mode: .running, options: options, findings: findings)
    if let earlier { (evaluator.budget.steps, evaluator.memo) = (earlier.budget.steps, earlier.memo) }
    if !options.isInteractive { evaluator.reportOverrides(options.overrides, notAmong: findings.parameters) }
    evaluator.run(tree)
    return evaluator
  }
}

/// Stops when another host does, but reads no file: a recipe that has errors is run only to find more of them.
private struct FilelessHost: EvaluationHost {
  let outer: any EvaluationHost
  private let sealed = SealedEnvironment()

  init(outer: any EvaluationHost) { self.outer = outer }

  var isCancelled: Bool { outer.isCancelled }

  func image(at path: String, frame: Int?) throws -> ImageGraph { try sealed.image(at: path, frame: frame) }
  func lookupTable(at path: String) throws -> ColorLookupTable { try sealed.lookupTable(at: path) }
  func resolvedPath(_ path: String) throws -> String { try sealed.resolvedPath(path) }
  func contents(ofRecipeAt path: String) throws -> [UInt8] { try sealed.contents(ofRecipeAt: path) }
  func identity(ofRecipeAt path: String) -> String { path }
}
