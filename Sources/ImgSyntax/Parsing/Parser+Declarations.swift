extension Parser {
  /// `let` or `param`.
  func parseBinding() -> Statement {
    let (keyword, start) = (kind, span.start)
    advance()
    guard let name = parseNewName() else { return statement(.invalid, from: start) }
    let value = takeAssignment() ? parsePipeline() : invalid()
    return binding(keyword, name, value, from: start)
  }

  private func binding(_ keyword: Token.Kind, _ name: Name, _ value: Expression, from start: Int) -> Statement
  {
    guard keyword != .let else { return statement(.let(name, value), from: start) }
    let range = take(.in) ? parseBounds() : nil
    let isParam = keyword == .param || range != nil
    return statement(isParam ? .param(name, default: value, range: range) : .let(name, value), from: start)
  }

  private func parseBounds() -> Statement.Bounds? {
    let low = parseOperators()
    if take(.range) {
      if take(.less) {
        report("a param's range includes its end", at: previous.span, hint: "write 'low..high'")
      }
      return Statement.Bounds(low: low, high: parseOperators())
    }
    fail(expecting: "'..'", hint: hintAfterValue() ?? "a range is written 'low..high', as in 'in 0..1'")
    return nil
  }

  func parseDefinition() -> Statement {
    let start = span.start
    advance()
    guard let name = parseNewName() else { return statement(.invalid, from: start) }
    let failuresBefore = failures
    let parameters = kind == .leftParen && !startsLine ? parseParameters() : []
    let hasSignature = failures == failuresBefore
    let body = takeAssignment() || kind == .leftBrace ? parsePipeline() : invalid()
    // The body cannot be checked without all the parameters.
    let definition = Definition(name: name, parameters: parameters, body: hasSignature ? body : invalid())
    return statement(.def(definition), from: start)
  }

  private func parseParameters() -> [Definition.Parameter] {
    var parameters: [Definition.Parameter] = []
    var names: Set<String> = []
    let bracket = openBracket()
    while hasItem(in: bracket) {
      if let name = parseNewName() {
        if !names.insert(name.text).inserted { reportRepeated(name) }
        let hasDefault = kind == .assign || kind == .colon
        let value = hasDefault && takeAssignment() ? parsePipeline() : nil
        parameters.append(Definition.Parameter(name: name, defaultValue: value))
      }
      if !takeSeparator(in: bracket) { break }
    }
    close(bracket)
    return parameters
  }

  private func reportRepeated(_ name: Name) {
    report("there is already a parameter named \(quoted(name.span))", at: name.span)
  }

  func parseImport() -> Statement {
    let start = span.start
    advance()
    guard kind == .string || kind == .name, !startsLine else {
      fail(
        expecting: "a path in quotes or a built-in module",
        hint: "as in 'import \"common.fx\"' or 'import css'")
      return statement(.invalid, from: start)
    }
    let isBuiltIn = kind == .name
    let source = takeName()
    if isBuiltIn, kind == .dot || kind == .slash, !startsLine {
      skipToSafePlace()
      let path = span(from: source.span.start)
      fail("a path needs quotes", at: path, hint: "write 'import \"\(file.text(of: path).prefix(200))\"'")
      return statement(.invalid, from: start)
    }
    let alias = take(word: "as") ? parseNewName() : nil
    return statement(
      .import(Statement.Import(source: source, isBuiltIn: isBuiltIn, alias: alias)), from: start)
  }

  func parseVersion(isFirst: Bool) -> Statement {
    let start = span.start
    advance()
    let known = SyntaxLimits.languageVersion
    if tokens[index].number != Double(known) || !tokens[index].text.isEmpty {
      let hint = "this program knows version \(known); the recipe may need a newer imgdsl"
      report("unknown language version \(quoted(span))", at: span, hint: hint)
    } else if !isFirst && bracketDepth == 0 {
      report("the language version must be the first statement", at: Span(start, span.end))
    }
    advance()
    return statement(.version, from: start)
  }

  func parseNewName(mayFollow: Bool = false) -> Name? {
    let isInStatement = !isPastLineEnd || mayFollow || previous.kind == .comma || previous.kind == .leftParen
    guard isInStatement, tokens[index].isWord else {
      fail(expecting: "a name", mayFollow: mayFollow)
      return nil
    }
    if kind != .name { report("\(quoted(span)) is a reserved word", at: span, hint: "choose another name") }
    return takeName()
  }

  func takeAssignment() -> Bool {
    if take(.assign) { return true }
    if take(.colon) || take(.equal) {
      report("expected '=', found \(quoted(previous.span))", at: previous.span, hint: "write 'name = value'")
      return true
    }
    let hints: [Token.Kind: String] = [
      .minus: "a name cannot hold '-'; use '_'", .leftParen: "only a 'def' has parameters",
      .leftBrace: "a block is a value, so '=' comes before it",
      .in: "the default comes first: 'name = 1 in 0..2'",
    ]
    fail(expecting: "'='", hint: isPastLineEnd ? nil : hints[kind])
    return false
  }
}
