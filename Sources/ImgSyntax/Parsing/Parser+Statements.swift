extension Parser {
  func parseFile() -> [Statement] {
    var statements: [Statement] = []
    while skipSemicolons() {
      let (start, firstDiagnostic, endErrors) = (span.start, diagnostics.count, errorsAtEnd)
      statements.append(parseStatement(isFirst: statements.isEmpty))
      if blameDoubtfulColor(from: start, firstDiagnostic: firstDiagnostic) { errorsAtEnd = endErrors }
    }
    return statements
  }

  /// Returns whether any text is left.
  func skipSemicolons() -> Bool {
    while kind == .semicolon { advance() }
    return kind != .end
  }

  func parseStatement(isFirst: Bool) -> Statement {
    let first = index
    statementStarts.insert(first)
    isRecovering = false
    let statement: Statement
    switch kind {
    case .let: statement = parseBinding()
    case .def: statement = parseDefinition()
    case .name where isAtLoop: statement = parseLoopStatement()
    default: statement = parseOtherDeclaration(isFirst: isFirst) ?? parseExpressionStatement()
    }
    finishStatement(startedAt: first)
    return statement
  }

  func statement(_ kind: Statement.Kind, from start: Int) -> Statement { Statement(kind, span(from: start)) }

  private func parseExpressionStatement() -> Statement {
    let value = parsePipeline()
    return Statement(.expression(value), value.span)
  }

  private func parseOtherDeclaration(isFirst: Bool) -> Statement? {
    let word = kind == .name && !next.startsLine ? tokens[index].text : ""
    let (isTest, isVersion) = (
      word == "test" && next.kind == .string, word == "imgdsl" && next.kind == .number
    )
    // `animate` alone, or before `(` or `|`, is a name.
    let isAnimate =
      word == "animate" && (next.isWord("with") || next.kind == .name && token(after: 2).kind == .assign)
    guard kind.startsDeclaration || isTest || isVersion || isAnimate else {
      return parseForeignDeclaration(word)
    }
    if bracketDepth > (kind == .output ? outputDepth : 0) {
      let place = bracketDepth == outputDepth ? "loop" : "block"
      let hint = "a \(place) holds 'let', 'def' and steps; move this to the top level"
      report("\(quoted(span)) cannot stand inside a \(place)", at: span, hint: hint)
    }
    if isTest { return parseTest() }
    if isAnimate { return parseAnimate() }
    if isVersion { return parseVersion(isFirst: isFirst) }
    return kind == .import ? parseImport() : kind == .output ? parseOutput() : parseBinding()
  }

  /// Reads a definition in another language's style as the `let` or `def` that was meant.
  private func parseForeignDeclaration(_ word: String) -> Statement? {
    guard !word.isEmpty else { return nil }
    if next.kind == .assign {
      let name = takeName()
      let totals =
        outputDepth > 0 ? "; a turn cannot change a name, so for a total write 'sum([for ...])'" : ""
      report(
        "a name is defined with 'let'", at: name.span,
        hint: "write 'let \(name.text.prefix(60)) = ...'" + totals)
      advance()
      return statement(.let(name, parsePipeline()), from: name.span.start)
    }
    if word == "while", isAtForeignLoop { return skipWhileLoop() }
    guard next.kind == .name, let meant = Self.foreignKeywords[word.lowercased()] else { return nil }
    report("\(quoted(span)) is not a keyword", at: span, hint: "write '\(meant)'")
    switch meant {
    case "def": return parseDefinition()
    case "import": return parseImport()
    default: return meant == "output" ? parseOutput() : parseBinding()
    }
  }

  private static let foreignKeywords: [String: String] = [
    "let": "let", "var": "let", "const": "let", "val": "let", "set": "let", "def": "def", "func": "def",
    "function": "def", "fn": "def", "define": "def", "param": "param", "parameter": "param",
    "output": "output", "export": "output", "import": "import", "include": "import", "use": "import",
  ]

  private var isAtStatementEnd: Bool {
    kind == .end || kind == .semicolon || isPastLineEnd || (bracketDepth > 0 && kind.closesBracket)
  }

  private func finishStatement(startedAt first: Int) {
    if index > first && isAtStatementEnd { return }
    if index > first { failAtLeftover() }
    repeat {
      advance()
      skipToSafePlace()
    } while !isAtStatementEnd
  }

  private func failAtLeftover() {
    if kind.closesBracket { return fail("\(quoted(span)) closes nothing", at: span, hint: "delete it") }
    fail(expecting: "the end of the statement", hint: hintAfterValue() ?? hintAtStatementEnd())
  }

  var isAtSettings: Bool {
    tokens[index].isWord("with") && next.kind == .name && token(after: 2).kind == .assign
  }

  private func hintAtStatementEnd() -> String? {
    if isAtSettings { return "settings follow an output, as in 'output name = it with format = webp'" }
    if kind == .name, next.kind == .assign { return "if this is a further setting, put ',' before it" }
    if kind.startsDeclaration { return "start a new line, or put ';' before it" }
    switch kind {
    case .comma: return "steps are joined with '|'"
    case .then, .else: return "there is no 'if' that it belongs to"
    case .in: return "only a 'param' has a range"
    case .pipe where previous.kind == .rightBrace: return "a loop is a statement; start a new one without '|'"
    case .colon: return "a label stands inside a call's parentheses, as in 'blur(radius: 3)'"
    default: return nil
    }
  }

  /// A mistyped colour is a comment, which hides the rest of its line. That is the error to report.
  private func blameDoubtfulColor(from start: Int, firstDiagnostic: Int) -> Bool {
    let candidates = doubtfulColors.prefix { $0.start < span.start }
    doubtfulColors = doubtfulColors.dropFirst(candidates.count)
    guard let color = candidates.first(where: { $0.start >= start }), !hasGivenUp else { return false }
    let line = file.line(around: color.start)
    let failed = diagnostics.count > firstDiagnostic
    let kept = diagnostics[firstDiagnostic...].filter { ($0.location?.span.start ?? 0) < line.start }
    diagnostics.replaceSubrange(firstDiagnostic..., with: kept)
    let message = "\(quoted(color)) is not a colour, so it starts a comment"
    let hint = Lexer.colorHint
    diagnostics.append(
      Diagnostic(failed ? .error : .warning, message, at: SourceLocation(file, color), hint: hint))
    return true
  }
}
