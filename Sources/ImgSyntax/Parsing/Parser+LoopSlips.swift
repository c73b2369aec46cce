/// Loops as Swift, Python and JavaScript write them.
extension Parser {
  private static let loopHint = "write 'for name in list { ... }'"
  /// A header is looked for only this far ahead, which keeps many calls of a `def for` quick.
  private static let longestHeader = 100

  /// Whether what follows the current word cannot be a call's arguments, and ends as a loop's header does.
  var isAtForeignLoop: Bool {
    var depth = 0
    for distance in 1..<Self.longestHeader {
      let token = token(after: distance)
      if token.kind == .end || token.startsLine { return false }
      if depth == 0, distance > 1, token.kind == .leftBrace || token.kind == .colon {
        return self.token(after: distance - 1).kind.endsValue
      }
      let isKeyword =
        (token.kind == .in || token.kind == .let) && self.token(after: distance + 1).kind != .colon
      if depth == 1, next.kind == .leftParen, distance < 5, isKeyword { return true }
      depth += token.kind.opensBracket ? 1 : token.kind.closesBracket ? -1 : 0
      if depth < 0 || (depth == 0 && [.semicolon, .comma, .pipe].contains(token.kind)) { return false }
    }
    return false
  }

  /// The name and its `in`.
  func parseLoopName() -> Name? {
    guard let name = parseNewName() else { return nil }
    if take(.in) { return name }
    if tokens[index].isWord("of") {
      report("expected 'in', found 'of'", at: span, hint: "write 'for \(name.text.prefix(60)) in ...'")
      advance()
      return name
    }
    let hints: [Token.Kind: String] = [
      .comma: "a loop has one name; for positions, write 'for i in range(count(list))'",
      .assign: "to count, write 'for \(name.text.prefix(60)) in range(from, to)'",
    ]
    fail(expecting: "'in'", hint: hints[kind] ?? Self.loopHint)
    return nil
  }

  func skipParenthesizedHeader() -> Name? {
    let words = (1...4).map(token(after:)).drop {
      $0.kind == .let || ["const", "var", "int"].contains($0.text)
    }
    let name = words.first.flatMap { $0.kind == .name ? $0.text.prefix(60) : nil } ?? "name"
    let counts = words.dropFirst().first?.kind == .assign
    let hint = "write 'for \(name) in \(counts ? "range(from, to)" : "list") { ... }'"
    fail("a loop has no parentheses after 'for'", at: span, hint: hint)
    skipToSafePlace()
    return nil
  }

  func skipWhileLoop() -> Statement {
    let start = span.start
    let hint = "a recipe always ends; write 'for i in range(n) { ... }', or 'repeat(n, step)'"
    fail("there is no 'while'", at: span, hint: hint)
    skipToSafePlace()
    return statement(.invalid, from: start)
  }

  /// `0..<5`, `0..5`, `0...5` or `0..=5`.
  func failAtRange(from low: Expression) -> Expression {
    var includesEnd = file.text(of: span) != ".."
    advance()
    if !take(.less), take(.assign) { includesEnd = true }
    let high = parseOperators()
    let ends = [low, high].map { file.text(of: $0.span).prefix(60) }
    let next = Int(ends[1]).flatMap { $0 < .max ? String($0 + 1) : nil } ?? "\(ends[1]) + 1"
    let hint = "write 'range(\(ends[0]), \(includesEnd ? next : String(ends[1])))', which leaves out its end"
    report("a loop counts with 'range', not with dots", at: span(from: low.span.start), hint: hint)
    return invalid()
  }

  func isAtLoopBody() -> Bool {
    if kind == .leftBrace { return true }
    let hint = kind == .colon ? "a loop's statements stand in braces: '{ ... }'" : hintAfterValue()
    fail(expecting: "'{'", hint: hint ?? Self.loopHint, mayFollow: true)
    if kind == .colon, next.startsLine, bracketDepth == 0 { skipIndentedLines() }
    return false
  }

  /// The body of a Python loop would only add errors about the loop's name.
  private func skipIndentedLines() {
    func indent(of token: Token) -> Int {
      file.bytes[file.line(around: token.span.start).start...].prefix { Unicode.Scalar($0).isBlank }.count
    }
    let level = indent(of: tokens[index])
    repeat { advance() } while kind != .end && (!startsLine || indent(of: tokens[index]) > level)
  }

  /// Python's `[value for name in list]`.
  func failAtTrailingLoop() -> Bool {
    fail("the loop comes before its value", at: span, hint: "write '[for name in list { value }]'")
    return false
  }

  func failAtLoopAsValue() -> Expression {
    let hint = "for a list, write '[for name in list { value }]'; for steps, start a new line with 'for'"
    fail("a loop is a statement, and has no value", at: span, hint: hint)
    skipToSafePlace()
    return invalid()
  }
}
