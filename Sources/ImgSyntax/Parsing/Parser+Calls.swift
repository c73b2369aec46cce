extension Parser {
  /// Whether the current name starts `name(` or `module.name(`.
  var isAtCall: Bool {
    var position = index + 1
    while tokens[position].kind == .dot, !tokens[position].startsLine, tokens[position + 1].kind == .name {
      position += 2
    }
    return tokens[position].kind == .leftParen && !tokens[position].startsLine
  }

  func parseCall() -> Expression {
    let failuresBefore = failures
    let path = parsePath()
    var arguments: [Invocation.Argument] = []
    let bracket = openBracket()
    while hasItem(in: bracket) {
      let label = parseLabel()
      append(parsePipeline(), labelled: label, to: &arguments)
      if !takeSeparator(in: bracket) { break }
    }
    close(bracket)
    return call(path, arguments, isDamaged: failures > failuresBefore)
  }

  private func parsePath() -> [Name] {
    var path = [takeName()]
    while take(.dot) { path.append(takeName()) }
    return path
  }

  private func call(_ path: [Name], _ arguments: [Invocation.Argument], isDamaged: Bool) -> Expression {
    let call = Invocation(
      qualifiers: path.dropLast(), name: path[path.count - 1], arguments: arguments, isDamaged: isDamaged)
    return expression(.call(call), from: path[0].span.start)
  }

  /// Returns the index of the label's token.
  private func parseLabel() -> Int? {
    guard next.kind == .colon || next.kind == .assign, tokens[index].isWord else { return nil }
    let label = index
    advance()
    advance()
    return label
  }

  private func append(_ value: Expression, labelled index: Int?, to arguments: inout [Invocation.Argument]) {
    guard let index else {
      guard let last = arguments.last, last.label != nil else {
        return arguments.append(Invocation.Argument(label: nil, value: value))
      }
      if case .invalid = value.kind { return }
      let hint = file.decimalCommaHint(between: last.value.span, and: value.span) ?? "give it a label too"
      return report("an argument without a label cannot follow one with a label", at: value.span, hint: hint)
    }
    let label = Name(tokens[index].text, tokens[index].span)
    if tokens[index + 1].kind == .assign {
      let text = file.text(of: value.span)
      let hint = "write '\(label.text.prefix(60)): \(text.utf8.count <= 30 && !text.isEmpty ? text : "...")'"
      report("a label takes ':', not '='", at: tokens[index + 1].span, hint: hint)
    }
    arguments.append(Invocation.Argument(label: label, value: value))
  }

  func parseAccessors(on base: Expression) -> Expression {
    var accessors: [Expression.Accessor] = []
    while !isRecovering, !startsLine, kind == .dot || kind == .leftBracket {
      if kind == .dot {
        guard takeMember(into: &accessors) else { return invalid() }
      } else {
        let bracket = openBracket()
        accessors.append(.index(parsePipeline()))
        if kind == .colon {
          fail(expecting: "']'", hint: "for a part of a list or text, write 'slice(value, from, to)'")
        }
        close(bracket)
      }
    }
    return accessors.isEmpty ? base : expression(.access(base, accessors), from: base.span.start)
  }

  private func takeMember(into accessors: inout [Expression.Accessor]) -> Bool {
    let dot = span
    advance()
    guard tokens[index].isWord, !startsLine else {
      fail(expecting: "a name")
      return false
    }
    let member = takeName()
    if kind == .leftParen && !startsLine {
      fail("steps are joined with '|', not '.'", at: dot, hint: "write '| \(member.text.prefix(60))(...)'")
      return false
    }
    accessors.append(.member(member))
    return true
  }
}
