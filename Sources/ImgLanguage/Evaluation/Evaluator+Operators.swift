import ImgSyntax

extension Evaluator {
  func negate(_ operand: Expression, at span: Span, in context: Context) -> Value {
    let value = evaluate(operand, in: context)
    return attempt(at: span, in: context) { () throws(Problem) in
      try Broadcast(name: "-") { Quantity($0[0].magnitude.negated, $0[0].unit) }([value])
    }
  }

  func invert(_ operand: Expression, at span: Span, in context: Context) -> Value {
    let value = evaluate(operand, in: context)
    if case .truth(let indicator) = value {
      return charged(.truth(indicator.inverted), at: span, in: context)
    }
    guard !value.fits(.boolean) else { return .unknown(.boolean) }
    return fail(.type("'not' works on true and false, not on \(value.noun)"), at: span, in: context)
  }

  func operate(_ first: Expression, _ rest: [Expression.Operand], in context: Context) -> Value {
    // A recipe with such a name is run only to find its other errors.
    let looksForSlips = mode == .checking || options.isOnStandIn
    if looksForSlips, rest[0].operation == .subtract, failAtHyphenatedName(startingWith: first, in: context) {
      return .unknown(nil)
    }
    if visitsEveryBranch { warnOfSizeTimesPercentage(first, rest[0], in: context) }
    var result = evaluate(first, in: context)
    for operand in rest {
      let operation = operand.operation
      if operation == .and || operation == .or, !visitsEveryBranch {
        budget.decisions += 1
        if case .truth(let indicator) = result, indicator.fixed == (operation == .or ? 1 : 0) { break }
        if mode == .running, !result.isKnown { break }
      }
      let (right, cost) = costed { evaluate(operand.value, in: context) }
      if operation != .and && operation != .or { budget.certainCost.add(cost) }
      // A short result can take long to work out.
      if operation.precedence == .comparison, result.size > 1 {
        result = charged(result, at: operand.operatorSpan, in: context)
      }
      guard !isHalted else { return .unknown(nil) }
      result = attempt(at: operand.operatorSpan, in: context) { () throws(Problem) in
        try operation.apply(result, right)
      }
    }
    return result
  }

  /// `width * 50%` is a percentage many times over, since the unit stays.
  private func warnOfSizeTimesPercentage(
    _ first: Expression, _ second: Expression.Operand, in context: Context
  ) {
    guard second.operation == .multiply else { return }
    for (size, share) in [(first, second.value), (second.value, first)] {
      guard case .number(let number, .percent) = share.kind, size.span.end - size.span.start <= 60 else {
        continue
      }
      let text = context.file.text(of: size.span)
      guard let last = text.split(separator: ".").last, Value.sizeMembers.contains(String(last)) else {
        continue
      }
      let hint = "for that share of it, write '\(text) * \(number / 100)'"
      let location = context.location(first.span.through(second.value.span))
      log.add(
        Diagnostic(
          .warning, "a size times a percentage is a percentage, not a length", at: location, hint: hint))
    }
  }
}
