import ImgFilters
import ImgSyntax
import ImgSystem

/// Charges work to the budget, and halts at a limit.
extension Evaluator {
  /// The host is asked whether to stop once in so many steps.
  private static let stepsBetweenPolls = 1024

  var nodes: Int { max(state.census.count, budget.filtersApplied) }
  var graphSize: GraphSize { GraphSize(nodes: state.census.count, bytes: state.census.byteCount) }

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
    let before = graphSize
    state.census.add(image)
    budget.filtersApplied += 1
    let location = context.location(span)
    var size = graphSize
    budget.forecast.record(
      GraphSize(nodes: size.nodes - before.nodes, bytes: size.bytes - before.bytes), at: location)
    if size.bytes > EvaluationLimits.bytesBeforeForecast { size.add(budget.forecast.toCome, times: 1) }
    if max(nodes, size.nodes) > EvaluationLimits.nodes {
      haltAtNodeLimit(at: location)
    } else if size.bytes > options.host.graphByteLimit {
      haltAtMemoryLimit(at: location)
    }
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

  func haltAtMemoryLimit(at location: SourceLocation) {
    log.halt(
      "the recipe's graph and tables take more than the memory limit of \(options.host.graphByteLimit >> 20) MB",
      at: location, remedy: .raiseMemoryLimit)
  }

  func haltAtNodeLimit(at location: SourceLocation) {
    log.halt("the recipe makes more than the limit of 100,000 graph nodes", at: location)
  }
}
