/// `for`. It is a keyword only where a name of that spelling would be an error.
extension Parser {
  private typealias Header = (name: Name, list: Expression, condition: Expression?)

  /// `for name`, or a loop in another language's style.
  var isAtLoop: Bool {
    guard tokens[index].isWord("for"), !next.startsLine else { return false }
    if next.kind == .leftParen { return isAtForeignLoop }
    // In `if for then ...`, and in `for and ...`, it is a value.
    return next.kind == .name || (next.isWord && token(after: 2).kind == .in)
  }

  var isAtLoopHeader: Bool {
    tokens[index].isWord("for") && next.kind == .name && token(after: 2).kind == .in
  }

  func parseLoopStatement() -> Statement {
    let start = span.start
    guard let header = parseHeader() else { return statement(.invalid, from: start) }
    let outerDepth = outputDepth
    if bracketDepth == outputDepth { outputDepth += 1 }
    var body: [Statement] = []
    let bracket = openBracket()
    while skipSemicolons(), hasItem(in: bracket) { body.append(parseStatement(isFirst: false)) }
    close(bracket)
    outputDepth = outerDepth
    return statement(.loop(loop(header, body: body, from: start)), from: start)
  }

  func parseComprehension(in bracket: Bracket, from start: Int) -> Expression {
    let loopStart = span.start
    var kind = Expression.Kind.invalid
    if let header = parseHeader(), case .block(let body, let result) = parseBlock().kind {
      kind = .comprehension(loop(header, body: body, from: loopStart), result: result)
    }
    finishComprehension(in: bracket)
    return expression(kind, from: start)
  }

  private func finishComprehension(in bracket: Bracket) {
    _ = take(.comma)
    if hasItem(in: bracket), !isPastLineEnd {
      fail(expecting: "']'", hint: "a loop is all of its list; write '[for name in list { value }]'")
    }
    close(bracket)
  }

  private func loop(_ header: Header, body: [Statement], from start: Int) -> Loop {
    Loop(
      name: header.name, list: header.list, condition: header.condition, body: body, span: span(from: start))
  }

  /// Stops at the `{`. Nil after an error.
  private func parseHeader() -> Header? {
    let outerWord = endingWord
    endingWord = "where"
    defer { endingWord = outerWord }
    skipKeyword()
    guard let name = kind == .leftParen ? skipParenthesizedHeader() : parseLoopName() else { return nil }
    var list = parsePipeline()
    if kind == .range { list = failAtRange(from: list) }
    var condition: Expression?
    if tokens[index].isWord("where") || (kind == .if && !startsLine) {
      if kind == .if {
        report("a loop's condition follows 'where'", at: span, hint: "write 'where' for 'if'")
      }
      skipKeyword()
      condition = parsePipeline()
    }
    return isAtLoopBody() ? (name, list, condition) : nil
  }
}
