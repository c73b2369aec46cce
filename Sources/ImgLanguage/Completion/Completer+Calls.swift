import ImgSyntax

/// Finds the call that the cursor is in.
extension Completer {
  struct OpenCall {
    let name: String
    let callee: Callee
    /// Those that it has so far.
    let labels: [String]
    /// How many commas it has so far.
    let position: Int
    /// Whether the last label is that of the argument at the cursor.
    let isAfterLabel: Bool

    /// The position of the parameter that takes the argument at the cursor.
    var parameter: Int? {
      let slots = callee.slots
      guard let label = labels.last else { return position < slots.count ? position : nil }
      return isAfterLabel ? callee.index(ofLabel: label, in: slots) : nil
    }
  }

  /// Whether the cursor is inside `map` or `warp`.
  var isInFormula: Bool {
    zip(tokens, tokens.dropFirst()).contains { name, bracket in
      bracket.kind == .leftParen && bracket.isUnclosed && (name.isWord("map") || name.isWord("warp"))
    }
  }

  /// The call whose parenthesis is the innermost open bracket.
  ///
  /// - Parameter leavesBrackets: Whether to look further out when that bracket is a list's or only groups.
  func openCall(leavesBrackets: Bool = false) -> OpenCall? {
    var (depth, commas, labels, isAfterLabel) = (0, 0, [String](), false)
    for index in tokens.indices.dropFirst().reversed() {
      let kind = tokens[index].kind
      if kind.closesBracket { depth += 1 }
      if kind.opensBracket { depth -= 1 }
      if depth == 0 && kind == .comma { commas += 1 }
      if depth == 0 && kind == .colon {
        labels.append(tokens[index - 1].text)
        isAfterLabel = isAfterLabel || commas == 0
      }
      guard depth < 0 else { continue }
      if kind == .leftParen, tokens[index - 1].kind == .name {
        return callee(at: index - 1).map {
          OpenCall(
            name: tokens[index - 1].text, callee: $0, labels: labels.reversed(), position: commas,
            isAfterLabel: isAfterLabel)
        }
      }
      guard leavesBrackets, kind != .leftBrace else { return nil }
      (depth, commas, labels, isAfterLabel) = (0, 0, [], false)
    }
    return nil
  }

  func module(named token: Token) -> Frame? {
    (scopes.find(token.text, in: \.modules, from: scope) ?? nil).map { scopes.frames[$0] }
  }

  private func callee(at index: Int) -> Callee? {
    let name = tokens[index].text
    if index >= 1, tokens[index - 1].kind == .def { return nil }
    if index >= 2, tokens[index - 1].kind == .dot {
      return module(named: tokens[index - 2])?.functions.export(name).map(Callee.definition)
    }
    return scopes.find(name, in: \.functions, from: scope).map(Callee.definition) ?? Callee(builtIn: name)
  }
}
