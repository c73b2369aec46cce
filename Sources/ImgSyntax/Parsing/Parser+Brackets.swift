extension Parser {
  /// An open bracket, and what to restore when it closes.
  struct Bracket {
    let index: Int
    let outerMode: LineMode
  }

  func openBracket() -> Bracket {
    let bracket = Bracket(index: index, outerMode: lineMode)
    lineMode = kind == .leftBrace || tokens[index].isUnclosed ? .block : .ignored
    bracketDepth += 1
    enterLevel()
    advance()
    return bracket
  }

  func hasItem(in bracket: Bracket) -> Bool {
    if kind == .end || kind.closesBracket { return false }
    guard tokens[bracket.index].isUnclosed, startsLine, kind.startsDeclaration else { return true }
    let fits = kind == .let || kind == .def || (kind == .output && bracketDepth == outputDepth)
    return tokens[bracket.index].kind == .leftBrace && fits
  }

  /// Moves past the comma after an item, and returns whether there was one.
  func takeSeparator(in bracket: Bracket) -> Bool {
    while hasItem(in: bracket), !isPastLineEnd {
      if take(.comma) {
        isRecovering = false
        return true
      }
      if kind == .semicolon && tokens[bracket.index].isUnclosed { break }
      if tokens[index].isWord("for") { return failAtTrailingLoop() }
      let usual = kind == .name ? "put ',' between values, or '|' between steps" : "put ',' between values"
      fail(expecting: "',' or '\(closerText(of: bracket))'", hint: hintAfterValue() ?? usual)
      if kind == .pipe { advance() }
      skipToSafePlace()
    }
    return false
  }

  func close(_ bracket: Bracket) {
    let opener = tokens[bracket.index]
    let closer = closerText(of: bracket)
    if opener.isUnclosed {
      let count = diagnostics.count
      fail(
        "this \(quoted(opener.span)) is never closed", at: opener.span, hint: "add the missing '\(closer)'")
      if kind == .end { errorsAtEnd += diagnostics.count - count }
    } else if kind == opener.kind.closer {
      advance()
      isRecovering = false
    } else {
      let note = Diagnostic.Note(
        "to match this \(quoted(opener.span))", at: SourceLocation(file, opener.span))
      let hint =
        kind == .comma && opener.kind == .leftParen ? "a list is written in square brackets: [1, 2]" : nil
      fail(
        "expected '\(closer)', found \(quoted(span))", at: span, hint: hintAfterValue() ?? hint, notes: [note]
      )
      lineMode = .ignored
      while kind != .end, !kind.closesBracket {
        if kind == .comma || kind == .pipe { advance() }
        skipToSafePlace()
      }
      advance()
    }
    leaveLevel()
    bracketDepth -= 1
    lineMode = bracket.outerMode
  }

  private func closerText(of bracket: Bracket) -> String {
    let opener = tokens[bracket.index].kind
    return opener == .leftParen ? ")" : opener == .leftBracket ? "]" : "}"
  }

  func parseParenthesized() -> Expression {
    let (start, failuresBefore) = (span.start, failures)
    let bracket = openBracket()
    let inner = parsePipeline()
    let isWhole = kind == .rightParen || failures > failuresBefore
    close(bracket)
    return expression(isWhole ? .parenthesized(inner) : .invalid, from: start)
  }

  func parseList() -> Expression {
    let (start, failuresBefore) = (span.start, failures)
    var elements: [Expression] = []
    let bracket = openBracket()
    if isAtLoop { return parseComprehension(in: bracket, from: start) }
    while hasItem(in: bracket) {
      elements.append(parsePipeline())
      if !takeSeparator(in: bracket) { break }
    }
    close(bracket)
    return expression(failures == failuresBefore ? .list(elements) : .invalid, from: start)
  }

  func parseBlock() -> Expression {
    let start = span.start
    var statements: [Statement] = []
    let bracket = openBracket()
    while skipSemicolons(), hasItem(in: bracket) { statements.append(parseStatement(isFirst: false)) }
    return finishBlock(statements, bracket, from: start)
  }

  private func finishBlock(_ statements: [Statement], _ bracket: Bracket, from start: Int) -> Expression {
    if case .expression(let result)? = statements.last?.kind {
      close(bracket)
      return expression(.block(statements.dropLast(), result: result), from: start)
    }
    if kind == .rightBrace {
      fail("this block ends without a value", at: span, hint: "end it with one, as in '{ let d = 2; d * d }'")
    }
    close(bracket)
    return expression(.block(statements, result: invalid()), from: start)
  }
}
