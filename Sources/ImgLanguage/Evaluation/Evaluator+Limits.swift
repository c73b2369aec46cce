import ImgFilters
import ImgSyntax

/// Charges work to the budget, and halts at a limit.
extension Evaluator {
  /// The host is asked whether to stop once in so many steps.
  private static let stepsBetweenPolls = 1024

  var nodes: Int { max(state.census.count, budget.filtersApplied) }

  func charge(steps count: Int, at span: Span, in context: Context) {
    let before = budget.steps
    budget.steps += count
    if budget.steps > EvaluationLimits.steps { haltAtStepLimit(at: context.location(span)) }
    if before / Self.stepsBetweenPolls != budget.steps / Self.stepsBetweenPolls { haltIfCancelled() }
  }

  /// Counts the work and memory that went into a new value, and refuses one that is too large.
  func charged(_ value: Value, at span: Span, in context: Context) -> Value {
    var cost = (value.size - 1) * EvaluationLimits.stepsPerElement
    if case .text(let text, _) = value { cost = text.utf8.count / 16 }
    if value.varies {
      budget.pixelOperations += value.size
      cost = value.size * EvaluationLimits.stepsPerPixelOperation
      if budget.pixelOperations > EvaluationLimits.nodes { haltAtNodeLimit(at: context.location(span)) }
    }
    charge(steps: cost, at: span, in: context)
    return value
  }

  func counted(_ image: ImageGraph, at span: Span, in context: Context) -> Value {
    state.census.add(image)
    budget.filtersApplied += 1
    if nodes > EvaluationLimits.nodes { haltAtNodeLimit(at: context.location(span)) }
    charge(steps: EvaluationLimits.stepsPerFilter, at: span, in: context)
    haltIfCancelled()
    return .image(image)
  }

  /// Evaluates something that a run may not come to, and gives its cost apart.
  func costed<Result>(_ body: () -> Result) -> (result: Result, cost: Cost) {
    let outer = budget.certainCost
    budget.certainCost = Cost()
    defer { budget.certainCost = outer }
    return (body(), budget.certainCost)
  }

  func uncertainly<Result>(_ body: () -> Result) -> Result { costed(body).result }

  func haltIfBoundToPassALimit(at location: SourceLocation) {
    if budget.certainCost.filters > EvaluationLimits.nodes { haltAtNodeLimit(at: location) }
    if budget.certainCost.steps > EvaluationLimits.steps { haltAtStepLimit(at: location) }
  }

  func haltIfCancelled() {
    if options.host.isCancelled { log.halt("the evaluation was cancelled", at: nil) }
  }

  func haltAtStepLimit(at location: SourceLocation) {
    log.halt("the recipe takes more than the limit of 10,000,000 evaluation steps", at: location)
  }

  func haltAtNodeLimit(at location: SourceLocation) {
    log.halt("the recipe makes more than the limit of 100,000 graph nodes", at: location)
  }
}
