import ImgFilters
import ImgSyntax

extension Evaluator {
  /// After so many turns that kept the size and added the same work, the rest are taken to be alike.
  private static let turnsToTrust = 32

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
    var (alike, previous) = (0, (steps: 0, nodes: 0))
    for remaining in (0..<turns).reversed() {
      guard !isHalted else { break }
      let bytesBefore = graphSize.bytes
      let (input, stepsBefore, nodesBefore) = (current, budget.steps, nodes)
      current = turn(on: input)
      guard case .image(let before) = input, case .image(let after) = current else { return .unknown(.image) }
      let cost = (steps: budget.steps - stepsBefore, nodes: nodes - nodesBefore)
      alike = before.extent == after.extent && cost == previous ? alike + 1 : 0
      previous = cost
      guard alike == Self.turnsToTrust else { continue }
      // Refusing now saves building a graph that is bound to be thrown away.
      if nodes + cost.nodes * remaining > EvaluationLimits.nodes {
        haltAtNodeLimit(at: context.location(span))
      } else if bytesBefore + (graphSize.bytes - bytesBefore) * remaining > options.host.graphByteLimit {
        haltAtMemoryLimit(at: context.location(span))
      }
      if budget.steps + cost.steps * remaining > EvaluationLimits.steps {
        haltAtStepLimit(at: context.location(span))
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
