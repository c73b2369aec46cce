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
}
