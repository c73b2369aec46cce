extension Parser {
  func parsePipeline() -> Expression {
    var stages = [parseOperators()]
    while takePipe() { stages.append(parseOperators()) }
    return pipeline(of: stages)
  }

  private func pipeline(of stages: [Expression]) -> Expression {
    guard stages.count > 1 else { return stages[0] }
    return Expression(.pipeline(stages), stages[0].span.through(stages[stages.count - 1].span))
  }

  private func takePipe() -> Bool {
    if kind == .invalid && !isPastLineEnd { fail(expecting: "'|'") }
    if isRecovering { skipToSafePlace() }
    if take(.pipe) {
      isRecovering = false
      return true
    }
    guard !isRecovering, lineMode != .ignored, !startsLine, isAtStepWithoutPipe else { return false }
    let hint = "write '| \(tokens[index].text.prefix(60))', or start a new line"
    report("a '|' is missing before \(quoted(span))", at: span, hint: hint)
    return true
  }

  private var isAtStepWithoutPipe: Bool {
    kind == .name && (previous.kind == .rightParen || previous.kind == .name) && next.kind != .assign
      && next.kind != .colon && bracketDepth == 0 && tokens[index].text != endingWord && endingWord != "where"
      && !isAtSettings
  }

  /// Everything that binds tighter than `|`.
  func parseOperators() -> Expression {
    let stack = OperatorStack()
    while true {
      takePrefixes(onto: stack)
      let operand = parseAccessors(on: parsePrimary())
      if let whole = takeOperator(after: operand, onto: stack) { return whole }
    }
  }

  private func takePrefixes(onto stack: OperatorStack) {
    while kind == .minus || kind == .not {
      stack.pushPrefix(kind == .minus ? .negation : .not, at: span.start)
      enterLevel()
      advance()
    }
  }

  /// Returns the whole expression when no operator follows.
  private func takeOperator(after operand: Expression, onto stack: OperatorStack) -> Expression? {
    guard !isRecovering, !isPastLineEnd, let operation = BinaryOperator(kind) else {
      return stack.reduce(operand, above: nil, leavingPrefix: leaveLevel)
    }
    let left = stack.reduce(operand, above: operation.precedence, leavingPrefix: leaveLevel)
    if stack.push(left, operation, at: span), operation.precedence == .comparison {
      report("comparisons cannot be chained", at: span, hint: "write 'a < b and b < c'")
      stack.invalidateChain()
    }
    advance()
    return nil
  }

  private func parsePrimary() -> Expression {
    switch kind {
    case .name: isAtCall ? parseCall() : isAtLoopHeader ? failAtLoopAsValue() : parseAtom()
    case .leftParen: parseParenthesized()
    case .leftBracket: parseList()
    case .leftBrace: parseBlock()
    case .if: parseConditional()
    case .template: parseTemplate()
    default: parseAtom()
    }
  }

  private func parseAtom() -> Expression {
    let token = tokens[index]
    let atom: Expression.Kind
    switch token.kind {
    case .name: atom = .name(token.text)
    case .number: atom = .number(token.number, NumberUnit(rawValue: token.text))
    case .string: atom = .string(token.text)
    case .color: atom = .color(Self.color(fromDigits: token.text))
    case .true, .false: atom = .boolean(token.kind == .true)
    case .it: atom = .it
    case .input: atom = .input
    default:
      let expected = previous.kind == .pipe && index > 0 ? "a filter" : "a value"
      fail(expecting: expected, hint: hintForMissingValue(), mayFollow: true)
      if kind == .invalid { advance() }
      return Expression(.invalid, token.kind == .invalid ? token.span : Span(at: previous.span.end))
    }
    advance()
    // A word with a stray value after it, as in `blur 3`, means nothing that could be checked.
    let isStranded =
      token.kind == .name && !startsLine && [.number, .string, .template, .invalid].contains(kind)
    return Expression(isStranded ? .invalid : atom, token.span)
  }

  func parseTemplate() -> Expression {
    let token = tokens[index]
    var parts = [Expression(.string(token.text), token.span)]
    advance()
    for insertion in token.insertions where !hasGivenUp {
      parts += [parse(insertion), Expression(.string(insertion.text), token.span)]
    }
    return Expression(.template(parts), token.span)
  }

  private func parse(_ insertion: Token.Insertion) -> Expression {
    let inner = Parser(insertion, in: self)
    let value = inner.parseParenthesized()
    diagnostics += inner.diagnostics
    failures += inner.failures
    if inner.hasGivenUp || diagnostics.count > SyntaxLimits.diagnostics { giveUp() }
    return if case .parenthesized(let content) = value.kind { content } else { value }
  }

  func invalid() -> Expression { Expression(.invalid, Span(at: previous.span.end)) }

  private static func color(fromDigits digits: String) -> UInt32 {
    let long = digits.count > 4 ? digits : String(digits.flatMap { [$0, $0] })
    return UInt32(long.count == 6 ? long + "ff" : long, radix: 16) ?? 0
  }

  private func parseConditional() -> Expression {
    let start = span.start
    var branches: [Expression.Branch] = []
    enterLevel()
    defer { leaveLevel() }
    while kind == .if {
      advance()
      let condition = parsePipeline()
      guard takeKeyword(.then) else { return invalid() }
      branches.append(Expression.Branch(condition: condition, value: parsePipeline()))
      guard takeKeyword(.else) else { return invalid() }
    }
    return expression(.conditional(branches, otherwise: parseOperators()), from: start)
  }

  private func takeKeyword(_ keyword: Token.Kind) -> Bool {
    if take(keyword) { return true }
    let usual = keyword == .then ? "write 'if condition then a else b'" : "to change nothing, write 'else it'"
    fail(expecting: keyword == .then ? "'then'" : "'else'", hint: hintAfterValue() ?? usual, mayFollow: true)
    return false
  }

  func expression(_ kind: Expression.Kind, from start: Int) -> Expression {
    Expression(kind, span(from: start))
  }
}
