import ImgFilters
import ImgSyntax

extension Evaluator {
  func repeatStep(_ step: Expression, count: Expression, at span: Span, in context: Context) -> Value {
    let turns = turns(of: count, in: context)
    func turn(on input: Value) -> Value {
      image(
        evaluate(step, in: context.with(it: input)), role: "the step of 'repeat'", at: step.span, in: context)
    }
    guard mode == .running, let turns else {
      if mode == .checking {
        let cost = costed { turn(on: .unknown(.image)) }.cost
        budget.certainCost.add(cost, times: turns ?? 0)
      }
      return .unknown(.image)
    }
    var current = context.it
    var forecast = TurnForecast()
    for remaining in (0..<turns).reversed() {
      guard !isHalted else { break }
      let (input, before) = (current, usage)
      current = turn(on: input)
      // Going on past a measurement that waits shows how many more there are.
      guard current.isKnown || current.ticket != nil else { return .unknown(.image) }
      guard let extent = input.image?.extent, current.isKnown else { continue }
      if forecast.trusts(usage.since(before), isSteady: extent == current.image?.extent) {
        haltIfBoundToPassALimit(repeating: usage.since(before), times: remaining, at: context.location(span))
      }
    }
    return current
  }

  /// Nil if it is not known.
  private func turns(of count: Expression, in context: Context) -> Int? {
    let value = evaluate(count, in: context)
    if !value.fits(.number) || value.varies {
      let noun = value.varies ? "one that differs from pixel to pixel" : value.noun
      fail(
        .type("'n' takes a number, not \(noun)", hint: "write 'repeat(n, step)'"), at: count.span, in: context
      )
    }
    guard case .number(let quantity) = value, let number = quantity.magnitude.fixed else { return nil }
    guard quantity.unit == nil, number >= 0, number.isFinite, number == number.rounded() else {
      fail(
        .value("'n' must be a whole number from 0 up, not \(value.literal ?? "")"), at: count.span,
        in: context)
      return nil
    }
    guard number <= Double(EvaluationLimits.steps) else {
      if mode == .running { haltAtStepLimit(at: context.location(count.span)) }
      return nil
    }
    return Int(number)
  }
}
