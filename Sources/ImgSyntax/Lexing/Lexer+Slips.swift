/// Marks from other languages and from word processors.
extension Lexer {
  private struct Slip {
    let spelling: [UInt8]
    let meant: Token.Kind
    let hint: String

    init(_ spelling: String, _ meant: Token.Kind, _ hint: String) {
      self.spelling = Array(spelling.utf8)
      self.meant = meant
      self.hint = hint
    }
  }

  private static let joinSteps = "steps are joined with '|'"
  private static let power = "for a power, write 'pow(a, b)'"

  private static let slips: [Slip] = [
    Slip("|>", .pipe, joinSteps), Slip("->", .pipe, joinSteps), Slip(">>", .pipe, joinSteps),
    Slip("\u{2192}", .pipe, joinSteps), Slip("\u{A6}", .pipe, joinSteps),
    Slip("||", .invalid, "write 'or' between conditions, and one '|' between steps"),
    Slip("&&", .invalid, "write 'and' between conditions, and '|' between steps"),
    Slip("===", .equal, "write '=='"), Slip("!==", .notEqual, "write '!='"),
    Slip("<>", .notEqual, "write '!='"),
    Slip(":=", .assign, "write '='"), Slip("=>", .invalid, "write '=' to define, or '>=' to compare"),
    Slip("**", .star, power), Slip("^", .star, power),
    Slip("%", .star, "for a remainder, write 'mod(a, b)'; a percentage has no space, as in '50%'"),
    Slip("...", .range, "a range is written 'low..high'"), Slip("\u{2026}", .range, "write '..'"),
    Slip("?", .invalid, "write 'if condition then a else b'"),
    Slip("$", .invalid, "a name is written without '$'"),
    Slip("\u{2212}", .minus, "write '-'"), Slip("\u{2013}", .minus, "write '-'"),
    Slip("\u{2014}", .minus, "write '-'"), Slip("\u{D7}", .star, "write '*'"),
    Slip("\u{F7}", .slash, "write '/'"),
    Slip("\u{2264}", .lessOrEqual, "write '<='"), Slip("\u{2265}", .greaterOrEqual, "write '>='"),
    Slip("\u{2260}", .notEqual, "write '!='"),
  ]

  private static let slipsByFirstByte = Dictionary(grouping: slips) { $0.spelling[0] }

  /// Reads a known slip, if one starts here.
  mutating func scanSlip(_ first: Unicode.Scalar) -> Bool {
    let start = offset
    if first == "/" && peek(1) == "*" {
      offset += 2
      while offset < bytes.count, !(peek() == "*" && peek(1) == "/") { offset += 1 }
      offset = min(offset + 2, bytes.count)
      report(
        "there are no '/* */' comments", at: Span(start, start + 2), hint: "start each line with '#' or '//'")
      return true
    }
    if first == "$" && peek(1) == "{" { return scanBracedName() }
    let slip = Self.slipsByFirstByte[bytes[start]]?.first { bytes[start...].starts(with: $0.spelling) }
    guard let slip else { return false }
    offset += slip.spelling.count
    let span = Span(start, offset)
    // The parser has a better hint for a range after a loop's `in`.
    if slip.meant != .range || !brackets.isAtLoopHeader {
      report("'\(file.text(of: span))' has no meaning in a recipe", at: span, hint: slip.hint)
    }
    append(slip.meant, from: start)
    return true
  }

  /// A shell's or JavaScript's `${name}`.
  private mutating func scanBracedName() -> Bool {
    let start = offset
    offset = end(from: start + 2) { $0.continuesWord || $0 == "." }
    let name = file.text(of: Span(start + 2, offset)).prefix(60)
    if peek() == "}" { offset += 1 }
    let hint = "write '\(name)', or inside text \"\\(\(name))\""
    report("'${...}' has no meaning in a recipe", at: Span(start, offset), hint: hint)
    append(.invalid, from: start)
    return true
  }

  /// Reads a character that belongs to no token.
  mutating func scanStray(_ stray: Unicode.Scalar) {
    let start = offset
    if stray == "\u{1B}" && peek(1) == "[" {
      offset = end(from: start + 2) { $0.isDigit || $0 == ";" }
      if peek().startsWord && peek().isASCII { offset += 1 }
      let hint = "delete it; the text was probably copied from coloured output"
      return report("there is a terminal's escape code here", at: Span(start, offset), hint: hint)
    }
    offset = end(from: start) { $0 == stray }
    let span = Span(start, offset)
    let code = TerminalText.codePoint(of: stray)
    if TerminalText.isHidden(stray) || stray.properties.generalCategory == .format {
      return report("there is an invisible character here (\(code))", at: span, hint: "delete it")
    }
    // The decoder has reported the bytes that it replaced.
    if stray == "\u{FFFD}" && file.defect != nil { return append(.invalid, from: start) }
    let message = "'\(stray)'\(stray.isASCII ? "" : " (\(code))") has no meaning in a recipe"
    if stray == "\\" && peek() == "\n" {
      offset += 1
      return report(message, at: span, hint: "a line that ends or starts with '|' carries on without it")
    }
    let narrow = (0xFF01...0xFF5E).contains(stray.value) ? Unicode.Scalar(stray.value - 0xFEE0) : nil
    let hint = narrow.map { "write '\($0)'" } ?? (stray == "!" ? "write 'not'" : nil)
    report(message, at: span, hint: hint)
    append(narrow.flatMap { Self.marks[$0] } ?? .invalid, from: start)
  }
}
