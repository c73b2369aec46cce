/// `output`, `animate` and `test`, which all take settings after `with`.
extension Parser {
  func parseOutput() -> Statement {
    let start = span.start
    advance()
    guard let name = parseOutputName() else { return statement(.invalid, from: start) }
    let outerWord = endingWord
    endingWord = "with"
    defer { endingWord = outerWord }
    let value = takeAssignment() ? parsePipeline() : invalid()
    // `with name =` cannot start a statement, so it may start a line.
    let carriesOn =
      !isPastLineEnd || (next.kind == .name && !next.startsLine && token(after: 2).kind == .assign)
    let settings = tokens[index].isWord("with") && carriesOn ? parseSettings() : []
    return statement(.output(OutputDeclaration(name: name, value: value, settings: settings)), from: start)
  }

  private func parseOutputName() -> Expression? {
    if kind == .template, !isPastLineEnd { return parseTemplate() }
    let name = kind == .string && !isPastLineEnd ? takeName() : parseNewName()
    return name.map { Expression(.string($0.text), $0.span) }
  }

  func parseAnimate() -> Statement {
    let start = span.start
    skipKeyword()
    if !tokens[index].isWord("with") {
      report(
        "expected 'with', found \(quoted(span))", at: span, hint: "write 'animate with frames = 24, fps = 12'"
      )
    }
    return statement(.animate(parseSettings()), from: start)
  }

  /// From `with` on.
  private func parseSettings() -> [Statement.Setting] {
    var settings: [Statement.Setting] = []
    if tokens[index].isWord("with") { skipKeyword() }
    repeat {
      guard let name = parseNewName(mayFollow: previous.kind == .comma), takeAssignment() else { break }
      settings.append((name, parsePipeline()))
    } while take(.comma)
    return settings
  }

  func parseTest() -> Statement {
    let start = span.start
    advance()
    let input = takeName()
    let outerWord = endingWord
    endingWord = "with"
    defer { endingWord = outerWord }
    guard take(word: "gives") else { return failInTest(expecting: "'gives'", from: start) }
    var expectations: [(output: Name?, value: Expression)] = []
    repeat {
      guard !startsLine || previous.kind == .comma, let expectation = parseExpectation() else {
        return failInTest(expecting: "a path in quotes", from: start)
      }
      expectations.append(expectation)
    } while take(.comma)
    let overrides = tokens[index].isWord("with") && !isPastLineEnd ? parseSettings() : []
    return statement(
      .test(.init(input: input, expectations: expectations, overrides: overrides)), from: start)
  }

  private func parseExpectation() -> (output: Name?, value: Expression)? {
    if kind == .name || kind == .string, next.kind == .assign || next.kind == .colon {
      let name = takeName()
      return takeAssignment() ? (name, parsePipeline()) : nil
    }
    guard kind == .string else { return nil }
    let path = takeName()
    return (nil, Expression(.string(path.text), path.span))
  }

  private func failInTest(expecting expected: String, from start: Int) -> Statement {
    let hint = #"write 'test "in.png" gives "expected.png"', or for an output 'gives name = "expected.png"'"#
    fail(expecting: expected, hint: hint, mayFollow: previous.kind == .comma)
    return statement(.invalid, from: start)
  }
}
