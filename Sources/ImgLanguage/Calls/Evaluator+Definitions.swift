import ImgSyntax

extension Evaluator {
  func define(_ definition: Definition, from end: Int, in context: Context) {
    var closure = Closure(
      definition: definition, file: context.file, scope: state.scopes.frozen(context.scope))
    if visitsEveryBranch, !BuiltInModule.owns(context.file) {
      (closure.resultType, closure.leastCost) = costed { check(closure) }
    }
    // A built-in module's helpers stay out of reach, so that they can change.
    let isHelper = BuiltInModule.owns(context.file) && definition.name.text.hasPrefix("_")
    declare(
      definition.name, .definition, as: closure, in: \.functions, type: closure.resultType, from: end,
      in: context,
      isPrivate: isHelper)
  }

  /// Checks a body with nothing known of its arguments, or of whether a `map` will call it.
  private func check(_ closure: Closure) -> ValueType? {
    let scope = state.scopes.push(inside: closure.scope, endingAt: closure.definition.body.span.end)
    defer { state.scopes.pop() }
    let pixel = PixelContext(image: nil, form: .encoded)
    let context = Context(file: closure.file, scope: scope, it: .unknown(.image), pixel: pixel)
    let outerOperations = budget.pixelOperations
    defer { budget.pixelOperations = outerOperations }
    for parameter in closure.definition.parameters {
      if let value = parameter.defaultValue { _ = uncertainly { evaluate(value, in: context) } }
      let end = (parameter.defaultValue?.span ?? parameter.name.span).end
      declare(parameter.name, .argument, as: .unknown(nil), in: \.values, type: nil, from: end, in: context)
    }
    return evaluate(closure.definition.body, in: context).type
  }

  func apply(_ closure: Closure, _ call: Invocation, _ binding: Binding, at span: Span, in context: Context)
    -> Value
  {
    let arguments = binding.arguments.map { $0.map { argument($0, in: context) } }
    if mode == .checking { budget.certainCost.add(closure.leastCost) }
    let isFollowed =
      mode == .running
      || (budget.stepsFollowed < EvaluationLimits.stepsFollowedByCheck && log.callers.count < 20)
    guard binding.isWhole, isFollowed else { return .unknown(closure.resultType) }
    guard log.enter(.init(name: call.fullName, location: context.location(span))) else {
      return .unknown(nil)
    }
    let scope = state.scopes.push(inside: closure.scope)
    let (stepsBefore, followedBefore, costBefore) = (budget.steps, budget.stepsFollowed, budget.certainCost)
    defer {
      budget.certainCost = costBefore
      budget.stepsFollowed = followedBefore + budget.steps - stepsBefore
      state.scopes.pop()
      log.callers.removeLast()
    }
    let inner = Context(file: closure.file, scope: scope, it: context.it, pixel: context.pixel)
    for (parameter, argument) in zip(closure.definition.parameters, arguments) {
      let value = argument ?? parameter.defaultValue.map { evaluate($0, in: inner) } ?? .unknown(nil)
      state.scopes.define(
        parameter.name.text, as: value, in: \.values, of: scope, at: inner.location(parameter.name.span))
    }
    return evaluate(closure.definition.body, in: inner)
  }

  private func argument(_ expression: Expression, in context: Context) -> Value {
    let value = evaluate(expression, in: context)
    // In a formula NaN is a pixel's value like any other.
    guard context.pixel == nil, case .number(let number) = value, number.magnitude.fixed?.isNaN == true else {
      return value
    }
    return fail(
      .value("this argument is not a number (NaN)"), at: expression.span, in: context, giving: .number)
  }
}
