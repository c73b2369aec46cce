extension Lexer {
  /// What lies between two quotes.
  private struct QuotedText {
    var content = String.UnicodeScalarView()
    var insertions: [Token.Insertion] = []
    var isClosed = false
    var badEscape: Span?
    /// An error in an insertion has been reported.
    var isDamaged = false

    mutating func append(_ scalar: Unicode.Scalar) {
      guard !insertions.isEmpty else { return content.append(scalar) }
      insertions[insertions.count - 1].text.unicodeScalars.append(scalar)
    }
  }

  mutating func scanString() {
    let start = offset
    let opening = scalar(at: start)
    let text = scanQuotedText()
    let span = Span(start, offset)
    if opening != "\"" {
      let kind = opening == "`" ? "backticks" : opening.isASCII ? "single quotes" : "curly quotes"
      report("text needs straight double quotes, not \(kind)", at: span, hint: requoted(text, marks: ["${"]))
    } else if !text.isClosed && !text.isDamaged {
      let hasCurly = text.content.contains { $0.isQuote && !$0.isASCII }
      let hint = hasCurly ? "end it with a straight \", not a curly quote" : "end it with \" on the same line"
      report("this text has no closing quote", at: span, hint: hint)
    } else if let badEscape = text.badEscape {
      let escape = file.text(of: badEscape)
      let hint =
        escape == #"\{"#
        ? #"a value is inserted with parentheses: "\(name)""#
        : #"the escapes are \" \\ \/ \b \f \n \r \t \uXXXX and \(value); in a path, write / or \\"#
      report("\(TerminalText.quoted(escape)) is not an escape", at: badEscape, hint: hint)
    }
    let isSound = opening == "\"" && text.isClosed && text.badEscape == nil && !text.isDamaged
    let kind: Token.Kind = !isSound ? .invalid : text.insertions.isEmpty ? .string : .template
    append(kind, from: start, text: String(text.content), insertions: text.insertions)
  }

  /// Python's `f"..."`.
  mutating func scanFormatString() {
    let start = offset
    offset += 1
    let text = scanQuotedText()
    report("text takes no 'f' before it", at: Span(start, offset), hint: requoted(text, marks: ["${", "{"]))
    append(.invalid, from: start)
  }

  private mutating func scanQuotedText() -> QuotedText {
    let opening = scalar(at: offset)
    offset += UTF8.width(opening)
    var text = QuotedText()
    while !text.isClosed, offset < bytes.count, peek() != "\n" {
      let (next, nextStart) = (scalar(at: offset), offset)
      offset += UTF8.width(next)
      if next.closesText(openedBy: opening), !isApostrophe(next, after: text) {
        text.isClosed = true
      } else if next != "\\" {
        text.append(next)
      } else if peek() == "(" {
        scanInsertion(into: &text)
      } else if opening != "\"", peek() == "'" || peek() == "`" {
        text.append(peek())
        offset += 1
      } else if let escaped = scanEscape() {
        text.append(escaped)
      } else {
        text.badEscape = text.badEscape ?? Span(nextStart, offset)
      }
    }
    return text
  }

  /// Whether the quote just read stands inside a word, as in `'it's'`.
  private func isApostrophe(_ quote: Unicode.Scalar, after text: QuotedText) -> Bool {
    (quote == "'" || quote == "\u{2019}") && text.content.last?.continuesWord == true
      && scalar(at: offset).continuesWord
  }

  private mutating func scanInsertion(into text: inout QuotedText) {
    let opener = Span(offset - 1, offset + 1)
    guard textDepth < SyntaxLimits.textNesting else {
      let message = "text is nested deeper than the limit of \(SyntaxLimits.textNesting) levels"
      report(message, at: opener, hint: "name the inner text with 'let'")
      (offset, text.isDamaged, isTooDeep) = (file.line(around: offset).end, true, true)
      return
    }
    let inner = Lexer(insertionAt: offset, in: self)
    if inner.isTooDeep || !inner.tokens[0].isUnclosed {
      adopt(inner.diagnostics)
    } else {
      report(#"this '\(' is never closed"#, at: opener, hint: "add the missing ')' on the same line")
    }
    offset = inner.tokens[0].isUnclosed ? file.line(around: offset).end : inner.offset
    isTooDeep = isTooDeep || inner.isTooDeep
    text.isDamaged = text.isDamaged || inner.tokens[0].isUnclosed || !inner.diagnostics.isEmpty
    text.insertions.append(Token.Insertion(tokens: inner.tokens))
  }

  /// Editors paste what this hint spells out, so it does that only where the meaning is certain.
  private func requoted(_ text: QuotedText, marks: [String]) -> String {
    let advice = #"write " at both ends, and \(name) for a value"#
    // A quote with a word right after it more likely opens the next text than closes this one.
    guard text.isClosed, !scalar(at: offset).continuesWord, text.badEscape == nil, !text.isDamaged,
      text.insertions.isEmpty,
      text.content.count <= 60
    else { return advice }
    var isCodeIntact = true
    let literal = ForeignInsertion.rewriting(RecipeFormatter.literal(for: String(text.content)), marks: marks)
    { _, code in
      isCodeIntact = isCodeIntact && !code.contains { $0 == "\\" || $0 == "{" }
      return true
    }
    return isCodeIntact ? "write \(literal)" : advice
  }

  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
    "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
  ]

  /// Reads what follows a backslash, by JSON's rules.
  private mutating func scanEscape() -> Unicode.Scalar? {
    guard offset < bytes.count, peek() != "\n" else { return nil }
    let letter = scalar(at: offset)
    offset += UTF8.width(letter)
    guard letter == "u" else { return Self.escapes[letter] }
    guard let unit = scanCodeUnit() else { return nil }
    guard (0xD800...0xDBFF).contains(unit), peek() == "\\", peek(1) == "u" else {
      return Unicode.Scalar(unit)
    }
    offset += 2
    guard let low = scanCodeUnit(), (0xDC00...0xDFFF).contains(low) else { return nil }
    return Unicode.Scalar(0x10000 + (unit - 0xD800) << 10 + (low - 0xDC00))
  }

  private mutating func scanCodeUnit() -> UInt32? {
    guard (0..<4).allSatisfy({ peek($0).isHexDigit }) else { return nil }
    offset += 4
    return UInt32(file.text(of: Span(offset - 4, offset)), radix: 16)
  }
}
