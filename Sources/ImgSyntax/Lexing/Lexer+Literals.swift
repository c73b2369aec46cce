extension Lexer {
  mutating func scanNumber() {
    let start = offset
    offset = end(from: offset, while: \.isDigit)
    if peek() == ".", peek(1).isDigit { offset = end(from: offset + 1, while: \.isDigit) }
    if peek() == "e" || peek() == "E" {
      let sign = peek(1) == "-" || peek(1) == "+" ? 1 : 0
      if peek(1 + sign).isDigit { offset = end(from: offset + 1 + sign, while: \.isDigit) }
    }
    let digits = file.text(of: Span(start, offset))
    let suffixStart = offset
    offset = peek() == "%" ? offset + 1 : end(from: offset, while: { $0.continuesWord || $0 == "\u{B0}" })
    if peek() == ".", peek(1) != ".", !peek(1).startsWord { offset = end(from: offset + 1, while: \.isDigit) }
    let suffix = file.text(of: Span(suffixStart, offset))
    let span = Span(start, offset)
    if !suffix.isEmpty && NumberUnit(rawValue: suffix) == nil {
      let message = "\(TerminalText.quoted(digits + suffix)) is not a number"
      let before = tokens.suffix(2)
      let call = before.map(\.kind) == [.name, .leftParen] ? (before.first?.text.prefix(60) ?? "") + "(" : ""
      report(
        message, at: span,
        hint: Self.hint(forSuffix: suffix, after: String(digits.prefix(40)), in: String(call)))
      return append(.invalid, from: start)
    }
    guard let value = Double(digits), value.isFinite else {
      report("this number is too large", at: span)
      return append(.invalid, from: start)
    }
    append(.number, from: start, text: suffix, number: value)
  }

  private static func hint(forSuffix suffix: String, after digits: String, in call: String) -> String {
    let rest = suffix.dropFirst()
    switch suffix.lowercased() {
    case "\u{B0}", "\u{BA}", "d", "degree", "degrees", "degs", "deg": return "write '\(digits)deg'"
    case "radian", "radians", "rads", "rad": return "write '\(digits)rad'"
    case "p", "pt", "pix", "pixel", "pixels", "px": return "write '\(digits)px'"
    case ".", "f": return "write '\(digits)'"
    case "pi", "x", "y": return "to multiply, write '\(digits) * \(suffix)'"
    case _ where digits == "0" && suffix.hasPrefix("x") && Self.spellsColor(String(rest)):
      return "a colour is written '#\(rest)'"
    case _ where digits == "0" && suffix.hasPrefix("x") && Double(rest) != nil:
      return
        "ImageMagick's '0x\(rest.prefix(40))' is the sigma alone here: write '\(call)\(rest.prefix(40))\(call.isEmpty ? "" : ")")'"
    case _ where suffix.hasPrefix("x") && rest.allSatisfy(\.isNumber):
      return "give the sides apart: 'width: \(digits), height: \(rest.prefix(40))'"
    case _ where suffix.hasPrefix("_") || suffix.hasPrefix("."):
      return "write the digits without separators, and with one decimal point at most"
    default: return "the units are px, %, deg and rad, and a name cannot start with a digit"
    }
  }

  mutating func scanString() {
    let start = offset
    let opening = scalar(at: start)
    offset += UTF8.width(opening)
    var content = String.UnicodeScalarView()
    var closing: Unicode.Scalar?
    var badEscape: Span?
    while closing == nil, offset < bytes.count, peek() != "\n" {
      let (next, nextStart) = (scalar(at: offset), offset)
      offset += UTF8.width(next)
      if next == "\"" || (opening != "\"" && next.isQuote) {
        closing = next
      } else if next != "\\" {
        content.append(next)
      } else if let escaped = scanEscape() {
        content.append(escaped)
      } else {
        badEscape = badEscape ?? Span(nextStart, offset)
      }
    }
    let span = Span(start, offset)
    if opening != "\"" {
      let kind = opening.isASCII ? "single quotes" : "curly quotes"
      report("text needs straight double quotes, not \(kind)", at: span, hint: requoted(content))
    } else if closing == nil {
      let hasCurly = content.contains { $0.isQuote && !$0.isASCII }
      let hint = hasCurly ? "end it with a straight \", not a curly quote" : "end it with \" on the same line"
      report("this text has no closing quote", at: span, hint: hint)
    } else if let badEscape {
      let hint = #"the escapes are \" \\ \/ \b \f \n \r \t and \uXXXX; in a path, write / or \\"#
      report("\(TerminalText.quoted(file.text(of: badEscape))) is not an escape", at: badEscape, hint: hint)
    }
    let isSound = opening == "\"" && closing != nil && badEscape == nil
    append(isSound ? .string : .invalid, from: start, text: String(content))
  }

  private func requoted(_ content: String.UnicodeScalarView) -> String {
    content.count <= 60 ? "write \"\(String(content))\"" : "write \" at both ends"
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
