import ImgSyntax

extension Evaluator {
  func run(_ loop: Loop, in context: inout Context, place: Place) {
    let (input, inner) = (context.it, place.keepsOutputs ? Place.mainLoop : .block)
    var current = input
    if mode == .checking { warnOfLostChanges(in: loop, context) }
    func turn(_ turn: inout Context) {
      for statement in loop.body where !isHalted { run(statement, in: &turn, place: inner) }
      current = turn.it
    }
    forEachTurn(of: loop, in: context, current: { current }, turn: turn) { cause in
      if loop.changesImage { current = .unknown(.image, wait: waits.ticket(joining: [cause, current])) }
      guard place.keepsOutputs, let ticket = cause.ticket else { return }
      for output in loop.outputs {
        let type = findings.outputTypes[context.location(output.name.span)]
        trail.waitingOutputs.append(.init(name: output.fixedName, type: type, ticket: ticket))
      }
    }
    context.it = current
    guard place == .mainFile, loop.changesImage, let input = input.image, let image = current.image else {
      return
    }
    results.steps.append(
      .init(
        location: context.location(loop.span), call: nil, signature: nil, arguments: [:], input: input,
        image: image))
  }

  /// `let total = total + i` reads like a running total, but each turn has names of its own.
  private func warnOfLostChanges(in loop: Loop, _ context: Context) {
    for statement in loop.body.suffix(8) where loop.span.end - statement.span.end < 2000 {
      guard case .let(let name, _) = statement.kind,
        state.scopes.find(name.text, in: \.values, from: context.scope) != nil
      else { continue }
      let rest = context.file.text(of: Span(statement.span.end, loop.span.end))
      guard
        !rest.split(whereSeparator: { !($0.isLetter || $0.isNumber || $0 == "_") }).contains(name.text[...])
      else { continue }
      log.warn(
        "this \(TerminalText.quoted(name.text)) ends with its turn, and the one outside the loop stays as it is",
        at: context.location(name.span), hint: "for a total, write 'sum([for name in list { value }])'")
    }
  }

  /// `[for ...]`.
  func list(from loop: Loop, of result: Expression, at span: Span, in context: Context) -> Value {
    var (elements, size, isWhole) = ([Value](), 0, mode == .running)
    func turn(_ turn: inout Context) {
      for statement in loop.body where !isHalted { run(statement, in: &turn, place: .block) }
      elements.append(evaluate(result, in: turn))
      size += elements[elements.count - 1].size
      if size > EvaluationLimits.listSize, mode == .running { fail(.longList, at: span, in: context) }
    }
    var causes: [Value] = []
    forEachTurn(of: loop, in: context, current: { context.it }, turn: turn) { cause in
      isWhole = false
      causes.append(cause)
    }
    let list = ValueList(elements)
    guard isWhole else {
      let type = mode == .checking ? list.elementType : nil
      return .unknown(.list, element: type, wait: waits.ticket(joining: causes))
    }
    do { return try list.withinLimits() } catch { return fail(error, at: span, in: context) }
  }

  /// Calls `turn` for each element that meets the condition. A check calls it once, for any element.
  ///
  /// - Parameters:
  ///   - current: The image that the next turn starts from.
  ///   - undecided: Is given the list or the condition whenever that leaves it unknown whether there is a turn.
  private func forEachTurn(
    of loop: Loop, in outer: Context, current: () -> Value, turn: (inout Context) -> Void,
    undecided: (Value) -> Void
  ) {
    func take(_ element: Value) {
      var context = outer.with(it: current())
      context.scope = state.scopes.push(inside: outer.scope, endingAt: loop.span.end)
      log.turns.append((loop.name.text, element))
      defer {
        state.scopes.pop()
        log.turns.removeLast()
      }
      charge(steps: EvaluationLimits.stepsPerTurn, at: loop.name.span, in: context)
      declare(
        loop.name, .element, as: element, in: \.values, type: element.type, from: loop.list.span.end,
        in: context)
      guard let condition = loop.condition else { return turn(&context) }
      let verdict = evaluate(condition, in: context)
      switch (mode, decision(verdict, writtenAs: condition, in: context)) {
      case (.checking, _): uncertainly { turn(&context) }
      case (_, true?): turn(&context)
      case (_, false?): break
      case (_, nil): undecided(verdict)
      }
    }
    let list = elements(of: loop, in: outer)
    guard mode == .running else {
      var cost = costed { take(.unknown(list.elementType)) }.cost
      cost.steps += EvaluationLimits.stepsPerTurn
      return budget.certainCost.add(cost, times: list.count ?? 0)
    }
    guard case .list(let known) = list else { return undecided(list) }
    var forecast = TurnForecast()
    let failuresBefore = log.failures
    for (position, element) in known.elements.enumerated() {
      let (before, input) = (usage, current().image?.extent)
      take(element)
      // The later turns would most likely fail alike.
      guard !isHalted, log.failures == failuresBefore else { return undecided(.unknown(nil)) }
      let isSteady = usage.decisions == before.decisions && input == current().image?.extent
      guard forecast.trusts(usage.since(before), isSteady: isSteady) else { continue }
      haltIfBoundToPassALimit(
        repeating: usage.since(before), times: known.elements.count - position - 1,
        at: outer.location(loop.span))
    }
  }

  private func elements(of loop: Loop, in context: Context) -> Value {
    let list = evaluate(loop.list, in: context)
    guard !list.fits(.list) else { return list }
    let count = context.file.text(of: loop.list.span)
    let hint = list.fits(.number) ? "to count, write 'range(\(count.utf8.count <= 40 ? count : "n"))'" : nil
    return fail(
      .type("a loop goes over a list, not \(list.noun)", hint: hint), at: loop.list.span, in: context)
  }

  /// Nil if it is wrong or not known.
  private func decision(_ verdict: Value, writtenAs condition: Expression, in context: Context) -> Bool? {
    budget.decisions += 1
    guard let truth = truth(of: verdict, writtenAs: condition, in: context) else { return nil }
    if let fixed = truth.fixed { return fixed != 0 }
    let hint = "choose in the loop's value: 'if condition then value else 0'"
    fail(.type("'where' cannot differ from pixel to pixel", hint: hint), at: condition.span, in: context)
    return nil
  }
}
