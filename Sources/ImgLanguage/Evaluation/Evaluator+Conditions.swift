import ImgSyntax

extension Evaluator {
  /// A check visits every branch as it is written. In a call that it follows, the arguments may rule one out.
  var visitsEveryBranch: Bool { mode == .checking && (log.callers.last?.isImport ?? true) }

  func choose(
    _ branches: [Expression.Branch], otherwise: Expression, at span: Span, in context: Context,
    choices: [String]
  )
    -> Value
  {
    budget.decisions += 1
    var visited: [(value: Value, span: Span)] = []
    defer { if mode == .checking { trail.branchValues[context.location(span)] = visited } }
    func visit(_ branch: Expression) -> Value {
      let value = evaluate(branch, in: context, choices: choices)
      guard visitsEveryBranch else { return value }
      // A condition may guard against a value, so only its type counts, unless it is a word written right there.
      var judged = Value.unknown(value.type)
      if case .name(let word) = branch.kind, case .choice(word) = value { judged = value }
      visited += [(judged, branch.span)] + alternatives(at: branch.span, in: context)
      return value
    }
    var undecided: [(condition: Magnitude?, value: Value, span: Span)] = []
    var taken: Value?
    for branch in branches where taken == nil || visitsEveryBranch {
      let condition = truth(of: branch.condition, in: context)
      // In a run only an error hides the condition, and either branch could add errors that are not real.
      if condition == nil && mode == .running { return .unknown(nil) }
      if condition?.fixed == 0 && !visitsEveryBranch { continue }
      let value = visit(branch.value)
      guard taken == nil, condition?.fixed != 0 else { continue }
      if condition?.fixed == nil {
        undecided.append((condition, value, branch.condition.span))
      } else {
        taken = value
      }
    }
    if taken == nil || visitsEveryBranch {
      let last = visit(otherwise)
      taken = taken ?? last
    }
    return undecided.reversed().reduce(taken ?? .unknown(nil)) { rest, branch in
      guard let condition = branch.condition else {
        return .unknown(branch.value.type == rest.type ? rest.type : nil)
      }
      context.pixel?.isAbrupt = true
      return attempt(at: branch.span, in: context) { () throws(Problem) in
        try select(condition, branch.value, rest, alpha: context.pixel?.alpha ?? .fixed(1))
      }
    }
  }

  /// The values that the `if` at `span` could give, if there is one and a check has just visited it.
  func alternatives(at span: Span, in context: Context) -> [(value: Value, span: Span)] {
    mode == .checking ? trail.branchValues.removeValue(forKey: context.location(span)) ?? [] : []
  }

  /// Nil if it is not known.
  private func truth(of condition: Expression, in context: Context) -> Magnitude? {
    truth(of: evaluate(condition, in: context), writtenAs: condition, in: context)
  }

  func truth(of value: Value, writtenAs condition: Expression, in context: Context) -> Magnitude? {
    if case .truth(let indicator) = value { return indicator }
    if !value.fits(.boolean) {
      let hint = value.fits(.number) ? "compare it, as in 'a != 0'" : nil
      fail(
        .type("a condition must be true or false, not \(value.noun)", hint: hint), at: condition.span,
        in: context)
    }
    return nil
  }

  /// One value or the other at each pixel.
  private func select(_ condition: Magnitude, _ then: Value, _ otherwise: Value, alpha: Magnitude)
    throws(Problem)
    -> Value
  {
    if case .truth(let first) = then, case .truth(let second) = otherwise {
      return .truth(condition.select(first, second))
    }
    var sides = [then, otherwise]
    for side in sides where !side.fits(.number, .list, .color, .boolean) {
      let hint = side.fits(.image) ? "choose between their channels, as in 'a.rgba'" : nil
      throw .type("a condition that differs from pixel to pixel cannot choose \(side.noun)", hint: hint)
    }
    guard then.isKnown, otherwise.isKnown else { return .unknown(nil) }
    // Beside a branch that sets alpha, a grey or three channels keep it, as they would alone.
    if sides.contains(where: { $0.type == .color || $0.count == 4 }) {
      sides = sides.map { side in
        guard side.type == .number || side.count == 3 else {
          return side
        }
        return .list(ValueList((0..<3).map(side.component) + [.number(Quantity(alpha))]))
      }
    }
    let broadcast = Broadcast(name: "if", combinesAlpha: true) { (pair) throws(Problem) in
      try .combining(pair) { condition.select($0[0], $0[1]) }
    }
    return try broadcast(sides)
  }
}
