import ImgSyntax

extension Evaluator {
  /// - Parameter choices: The words that the parameter being given offers. They come before any other meaning.
  func evaluate(_ expression: Expression, in context: Context, choices: [String] = []) -> Value {
    charge(steps: 1, at: expression.span, in: context)
    if budget.depth >= EvaluationLimits.depth { haltAtDepth(expression.span, in: context) }
    guard !isHalted else { return .unknown(nil) }
    budget.certainCost.steps += 1
    budget.depth += 1
    defer { budget.depth -= 1 }
    let mark = waits.mark
    let value = compute(expression, in: context, choices: choices)
    if options.index != nil { indexValue(value, of: expression, in: context) }
    return waits.isActive ? settled(value, from: mark, at: expression.span, in: context) : value
  }

  /// The value, with a ticket on each part that waits for a measurement.
  func settled(_ value: Value, from mark: Int, at span: Span, in context: Context) -> Value {
    let (value, cost) = waits.settle(value, from: mark)
    charge(steps: cost / 4, at: span, in: context)
    return value
  }

  @inline(__always)
  private func compute(_ expression: Expression, in context: Context, choices: [String]) -> Value {
    switch expression.kind {
    case .number(let number, let unit): return Value(number, unit)
    case .string(let text):
      if visitsEveryBranch { warnOfForeignInsertion(in: text, at: expression.span, in: context) }
      return .text(text, origin: context.location(expression.span))
    case .template(let parts): return template(parts, at: expression.span, in: context)
    case .comprehension(let loop, let result):
      return list(from: loop, of: result, at: expression.span, in: context)
    case .color(let bits): return Value(colorBits: bits)
    case .boolean(let truth): return Value(truth)
    case .it: return context.it
    case .input: return state.input
    case .name(let word): return value(of: Name(word, expression.span), in: context, choices: choices)
    case .list(let elements): return list(of: elements, at: expression.span, in: context)
    case .call(let call): return invoke(call, at: expression.span, in: context)
    case .access(let base, let accessors): return access(base, accessors, in: context)
    case .negation(let operand): return negate(operand, at: expression.span, in: context)
    case .not(let operand): return invert(operand, at: expression.span, in: context)
    case .operation(let first, let rest): return operate(first, rest, in: context)
    case .pipeline(let stages): return pipeline(stages, in: context)
    case .conditional(let branches, let last):
      return uncertainly {
        choose(branches, otherwise: last, at: expression.span, in: context, choices: choices)
      }
    case .block(let statements, let result):
      return block(statements, result: result, at: expression.span, in: context, choices: choices)
    case .parenthesized(let inner):
      let value = evaluate(inner, in: context, choices: choices)
      if mode == .checking {
        trail.branchValues[context.location(expression.span)] = alternatives(at: inner.span, in: context)
      }
      return value
    case .invalid: return .unknown(nil)
    }
  }

  private func haltAtDepth(_ span: Span, in context: Context) {
    let message =
      "expressions and calls are nested deeper than the limit of \(EvaluationLimits.depth) levels in all"
    log.halt(message, at: context.location(span))
  }

  private func list(of elements: [Expression], at span: Span, in context: Context) -> Value {
    let list = ValueList(elements.map { evaluate($0, in: context) })
    do { return try list.withinLimits() } catch { return fail(error, at: span, in: context) }
  }

  private func block(
    _ statements: [Statement], result: Expression, at span: Span, in outer: Context, choices: [String]
  )
    -> Value
  {
    var context = outer
    context.scope = state.scopes.push(inside: outer.scope, endingAt: span.end)
    defer { state.scopes.pop() }
    for statement in statements where !isHalted { run(statement, in: &context, place: .block) }
    return evaluate(result, in: context, choices: choices)
  }
}
