extension Lexer {
  /// The keywords that can follow a value. Any other word after `#fade` makes it a comment.
  private static let keywordsAfterValue: Set<String> = ["then", "else", "and", "or", "in"]

  static let colorHint = "a colour has 3, 4, 6 or 8 hex digits, as in #f80 or #ff8800cc"

  mutating func scanComment() {
    let start = offset
    offset = file.line(around: start).end
    comments.append(Span(start, offset))
  }

  mutating func scanColorOrComment() {
    let start = offset
    let wordEnd = end(from: start + 1, while: \.continuesWord)
    let digits = file.text(of: Span(start + 1, wordEnd))
    let next = end(from: wordEnd, while: \.isBlank)
    guard expectsValue(before: next), !isProse(at: next) else { return scanComment() }
    if Self.spellsColor(digits) {
      offset = wordEnd
      return append(.color, from: start, text: digits)
    }
    let endsArgument = [")", "]", ","].contains(scalar(at: next))
    let hasDigit = digits.unicodeScalars.contains(where: \.isDigit)
    if (2...9).contains(digits.count), endsArgument || hasDigit || digits.allSatisfy(\.isHexDigit) {
      guard digits.count < 3 || !closesBracket(onLineFrom: next) else {
        offset = wordEnd
        report("'#\(digits)' is not a colour", at: Span(start, wordEnd), hint: Self.colorHint)
        return append(.invalid, from: start)
      }
      doubtfulColors.append(Span(start, wordEnd))
    }
    scanComment()
  }

  /// Whether the rest of the line closes a bracket that it did not open, as code does and prose does not.
  private func closesBracket(onLineFrom start: Int) -> Bool {
    let rest = bytes[start..<min(file.line(around: start).end, start + 200)].lazy.map { Unicode.Scalar($0) }
    return rest.count { $0 == ")" || $0 == "]" } > rest.count { $0 == "(" || $0 == "[" }
  }

  static func spellsColor(_ digits: String) -> Bool {
    [3, 4, 6, 8].contains(digits.utf8.count) && digits.unicodeScalars.allSatisfy(\.isHexDigit)
  }

  private func isProse(at start: Int) -> Bool {
    let word = file.text(of: Span(start, end(from: start, while: \.continuesWord)))
    return !word.isEmpty && !Self.keywordsAfterValue.contains(word)
  }

  private func expectsValue(before next: Int) -> Bool {
    guard let previous = tokens.last?.kind else { return false }
    if previous.expectsValue || (brackets.isAtLoopHeader && tokens.last?.isWord("where") == true) {
      return true
    }
    // A block that has no value so far can end in a colour.
    let startsStatement = previous == .leftBrace || previous == .semicolon || isAtLineStart
    guard brackets.isInBlock, brackets.blockWantsValue, startsStatement, previous != .pipe else {
      return false
    }
    let following = scalar(at: next)
    if following != "\n" && following != "#" && !(following == "/" && scalar(at: next + 1) == "/") {
      return ["}", ";", "*", "/", "+", "=", "."].contains(following)
    }
    return scalar(at: end(from: file.line(around: next).end, while: { $0.isBlank || $0 == "\n" })) == "}"
  }
}
