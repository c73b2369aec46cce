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

    init(input: Value) {
      self.input = input
      current = input
      top = scopes.push(inside: nil)
    }
  }

  struct Options {
    var overrides: [String: Override] = [:]
    var environment: any FilterEnvironment = SealedEnvironment()
    var isInteractive = false
    var isOnStandIn = false
  }

  /// A call or an import that is under way.
  struct Caller {
    let name: String
    let location: SourceLocation
    var isImport = false
  }

  var state: State
  var mode: Mode
  let options: Options
  var report = Report()
  var results = Evaluation(image: .empty)
  var callers: [Caller] = []
  /// Counts errors, also those that are repeats or that this mode does not report.
  var failures = 0

  /// Only a check reads files. It leaves their trees in `modules`.
  var loader: ModuleLoader?
  var modules: [SourceLocation: SyntaxTree] = [:]
  var moduleFrames: [SourceFile: Int] = [:]
  /// The statements of each file that has been started, for hints.
  var statements: [SourceFile: [Statement]] = [:]
  var declaredParameters = DeclaredParameters()
  var outputPlaces: [String: SourceLocation] = [:]
  var tests: [RecipeTest] = []
  var filesRead: Set<String> = []
  var builtIns: [String: Callee] = [:]
  /// Guessing at a name is slow, and a `def` can meet the same one at every call.
  var unknownNames: [SourceLocation: Problem] = [:]
  /// In a check, what the branches of each `if` gave, so that whatever takes its value can judge them all.
  var branchValues: [SourceLocation: [(value: Value, span: Span)]] = [:]
  /// The first stage of the statement being run. A word there that means nothing was meant as a filter.
  var stepSpan: Span?
  /// The latest built-in filter that was applied, for the record of steps.
  var lastFilter:
    (location: SourceLocation, signature: Signature, arguments: [Int: (value: Argument, span: Span)])?

  private(set) var steps = 0
  /// The operations in the `map` or `warp` that is being compiled.
  var pixelOperations = 0
  /// The steps that a check has spent inside calls.
  var stepsFollowed = 0
  var depth = 0
  var certainCost = Cost()
  private var filtersApplied = 0

  /// A filter counts as a node even if it changed nothing.
  var nodes: Int { max(state.census.count, filtersApplied) }

  init(_ state: State, mode: Mode, options: Options) {
    self.state = state
    self.mode = mode
    self.options = options
  }

  var isHalted: Bool { report.wasCutShort }

  func run(_ tree: SyntaxTree) {
    let started = LargeStack.run { [self] in
      var context = Context(file: tree.file, scope: state.top, it: state.current)
      run(file: tree, in: &context)
      state.current = context.it
      checkTests()
    }
    if !started { halt("there is not enough memory to evaluate the recipe", at: nil) }
  }

  // MARK: Limits

  func charge(steps count: Int, at span: Span, in context: Context) {
    steps += count
    if steps > EvaluationLimits.steps { haltAtStepLimit(at: context.location(span)) }
  }

  /// Counts the work and memory that went into a new value, and refuses one that is too large.
  func charged(_ value: Value, at span: Span, in context: Context) -> Value {
    var cost = (value.size - 1) * EvaluationLimits.stepsPerElement
    if case .text(let text, _) = value { cost = text.utf8.count / 16 }
    if value.varies {
      pixelOperations += value.size
      cost = value.size * EvaluationLimits.stepsPerPixelOperation
      if pixelOperations > EvaluationLimits.nodes { haltAtNodeLimit(at: context.location(span)) }
    }
    charge(steps: cost, at: span, in: context)
    return value
  }

  func counted(_ image: ImageGraph, at span: Span, in context: Context) -> Value {
    state.census.add(image)
    filtersApplied += 1
    if nodes > EvaluationLimits.nodes { haltAtNodeLimit(at: context.location(span)) }
    charge(steps: EvaluationLimits.stepsPerFilter, at: span, in: context)
    return .image(image)
  }

  func haltAtStepLimit(at location: SourceLocation) {
    halt("the recipe takes more than the limit of 10,000,000 evaluation steps", at: location)
  }

  func haltAtNodeLimit(at location: SourceLocation) {
    halt("the recipe makes more than the limit of 100,000 graph nodes", at: location)
  }
}
