import ImgFilters
import ImgSyntax

/// Walks a syntax tree. The same walk checks a recipe and runs it: a check has no picture, so what depends on one is
/// unknown. An error makes its expression unknown too, and the walk goes on to find the others.
final class Evaluator {
  enum Mode {
    /// Visits every branch and `def`, builds no image, and reports only names, labels and types.
    case checking
    case running
  }

  /// What lasts from one statement to the next.
  struct State: Sendable {
    let input: Value
    var current: Value
    var scopes = Scopes()
    let top: Scope
    var census = NodeCensus()
    /// Set while the host wants a preview.
    var miniatures: Miniatures?

    init(input: Value) {
      self.input = input
      current = input
      top = scopes.push(inside: nil)
    }
  }

  struct Options {
    var overrides: [String: Override] = [:]
    var host: any EvaluationHost = SealedEnvironment()
    var demand = Demand.allResults
    /// What the earlier rounds of this evaluation have measured.
    var measured: [Fingerprint: Argument] = [:]
    var isInteractive = false
    var isOnStandIn = false
    /// Whether the run is only for what `animate` names. It ends there, and the frame is not known yet.
    var findsTimeline = false
    /// Whether a check takes each `param` to have its default, and not just any value of that type.
    var assumesDefaults = false
    /// Only a check reads imported files. It leaves their trees in its findings, for the runs.
    var loader: ModuleLoader?
    /// Is told of every name that a check meets.
    var index: SymbolIndex?
  }

  let options: Options
  var mode: Mode
  var state: State
  var log = DiagnosticLog()
  var budget = Budget()
  var trail = Trail()
  var waits = Waits()
  var memo = FilterMemo()
  /// What a check finds out. A run starts with those of its check.
  var findings: CheckFindings
  /// What a run makes.
  var results = Evaluation(image: .empty)

  init(_ state: State, mode: Mode, options: Options, findings: CheckFindings = CheckFindings()) {
    self.state = state
    self.mode = mode
    self.options = options
    self.findings = findings
    budget.forecast = GraphForecast(calls: findings.certainCalls)
    let scale = options.host.previewScale
    if mode == .running, scale != state.miniatures?.scale {
      self.state.miniatures = scale < 1 && !options.isOnStandIn ? Miniatures(scale: scale) : nil
    }
  }

  var isHalted: Bool { log.report.wasCutShort }

  func run(_ tree: SyntaxTree) {
    haltIfCancelled()
    let started = LargeStack.run { [self] in
      var context = Context(file: tree.file, scope: state.top, it: state.current)
      run(file: tree, in: &context)
      state.current = context.it
      guard mode == .checking else { return }
      findings.certainCalls = budget.certainCost.calls
      checkTests()
    }
    if !started { log.halt("there is not enough memory to evaluate the recipe", at: nil) }
  }
}
