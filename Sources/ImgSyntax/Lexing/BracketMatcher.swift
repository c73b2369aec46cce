/// Pairs brackets while the lexer runs. Knowing that a bracket is never closed lets the parser end its
/// statement at the line's end, so that one slip does not swallow the rest of the file.
struct BracketMatcher {
  private struct Open {
    let index: Int
    let closer: Token.Kind
    /// For a block: whether its latest statement is an expression, which could be its value.
    var hasValue = false
    /// Whether it is the body of a loop that stands as a statement, which has no value and may hold an `output`.
    var isLoop = false
  }

  private var open: [Open] = []
  /// The loops whose `{` has not come yet, each with the number of brackets that are open around it.
  private var headers: [(depth: Int, isList: Bool, hasName: Bool)] = []

  var isInBlock: Bool { open.last?.closer == .rightBrace }
  var blockWantsValue: Bool { open.last.map { !$0.hasValue && !$0.isLoop } ?? false }
  /// Whether the newest token stands between `for NAME` and its `{`, in no further bracket.
  var isAtLoopHeader: Bool { headers.last.map { $0.depth == open.count && $0.hasName } ?? false }
  var isEmpty: Bool { open.isEmpty }

  /// Takes in the newest token, and returns the indices of the brackets that can no longer be closed.
  mutating func takeLast(of tokens: [Token], isLabel: Bool) -> [Int] {
    let index = tokens.count - 1
    let kind = tokens[index].kind
    var abandoned: [Int] = []
    if kind == .end || (kind.startsDeclaration && tokens[index].startsLine && !isLabel) {
      var fits: Bool {
        kind == .output ? open.last?.isLoop == true : (kind == .let || kind == .def) && isInBlock
      }
      while !fits, let last = open.popLast() { abandoned.append(last.index) }
      while headers.last?.depth ?? -1 >= open.count { headers.removeLast() }
    }
    if isInBlock, kind.startsValue || kind.startsDeclaration {
      let before = tokens[index - 1].kind
      if before == .leftBrace || before == .semicolon || (tokens[index].startsLine && before.endsValue) {
        open[open.count - 1].hasValue = kind.startsValue
      }
    }
    if index > 0, tokens[index - 1].isWord("for"), tokens[index].startsLoopHeader {
      headers.append((open.count, index > 1 && tokens[index - 2].kind == .leftBracket, kind == .name))
    }
    if let closer = kind.closer {
      let isBody =
        kind == .leftBrace && headers.last?.depth == open.count && tokens[index - 1].kind.endsValue
        && (isAtLoopHeader || !tokens[index].startsLine)
      open.append(Open(index: index, closer: closer, isLoop: isBody && !headers.removeLast().isList))
    } else if kind.closesBracket {
      // A closer that matches nothing nearby is taken as a mistyped closer of the innermost bracket.
      let match = open.suffix(3).lastIndex { $0.closer == kind } ?? max(0, open.count - 1)
      abandoned += open.dropFirst(match + 1).map(\.index)
      open.removeSubrange(match...)
      while headers.last?.depth ?? 0 > open.count { headers.removeLast() }
    }
    return abandoned
  }
}

extension Token {
  /// After `for`. A parenthesis is a call or another language's loop, and only a `{` after it tells which.
  fileprivate var startsLoopHeader: Bool { !startsLine && (kind == .name || kind == .leftParen) }
}
