/// Guesses at what was meant.
extension Parser {
  /// For a token that cannot follow the value before it.
  func hintAfterValue() -> String? {
    guard !startsLine else { return nil }
    let (before, current) = (file.text(of: previous.span).prefix(60), file.text(of: span).prefix(60))
    switch (previous.kind, kind) {
    case (.number, .comma): return file.decimalCommaHint(between: previous.span, and: next.span)
    case (.number, .name) where NumberUnit(rawValue: String(current)) != nil:
      return "a unit follows its number without a space: '\(before)\(current)'"
    case (.name, .number), (.name, .string):
      if bracketDepth > 0 { return "if \(quoted(previous.span)) is a label, write '\(before): \(current)'" }
      return "arguments go in parentheses: '\(before)(\(current))'"
    case (.number, .colon) where next.kind == .number:
      return "write a ratio as '\(before) / \(file.text(of: next.span).prefix(60))'"
    case (.number, .leftParen): return "to multiply, write '\(before) * (...)'"
    case (_, .range):
      return "for a list of numbers, write 'range(from, to)'; for a part of one, 'slice(list, from, to)'"
    case (.name, .template): return "arguments go in parentheses: '\(before)(\(current))'"
    case (_, .assign): return "to compare, write '=='"
    case (_, .name) where current == "elif" || current == "elsif" || current == "elseif":
      return "write 'else if'"
    default: return nil
    }
  }

  func hintForMissingValue() -> String? {
    if statementStarts.contains(index) {
      switch kind {
      case .pipe: return "the first step needs no '|' before it"
      case .dot: return "steps are joined with '|', not '.'"
      case .then, .else: return "there is no 'if' that it belongs to"
      case _ where BinaryOperator(kind) != nil:
        return "to carry a statement on, end the line before with the operator"
      default: return nil
      }
    }
    if index == 1, kind == .rightParen, isInText {
      return #"put a value between the parentheses; for the characters themselves, write '\\('"#
    }
    if kind == .output, previous.kind == .then {
      return
        "for an output that not every picture has, write 'for name in list where condition { output ... }'"
    }
    if previous.kind == .pipe { return "add a step, or delete the '|'" }
    if kind == .plus { return "a positive number has no '+'" }
    if kind == .comma && previous.kind == .comma { return "delete one ','" }
    if kind == .comma && next.kind == .number && next.span.start == span.end {
      return "a decimal mark is '.'"
    }
    // Swift's way to write a choice or a constant.
    if kind == .dot, next.kind == .name, next.span.start == span.end, tokens[index + 2].kind != .dot {
      return "drop the dot: \(quoted(next.span))"
    }
    if kind == .slash || kind == .dot || kind == .range { return "a path needs quotes" }
    return tokens[index].isWord && !startsLine ? "\(quoted(span)) is a reserved word" : nil
  }
}

extension SourceFile {
  /// A hint if two spans read as one number with a decimal comma, as in `0,8`.
  package func decimalCommaHint(between first: Span, and second: Span) -> String? {
    guard second.start == first.end + 1, text(of: Span(first.end, second.start)) == "," else { return nil }
    let (whole, fraction) = (text(of: first), text(of: second))
    guard Int(whole) != nil, fraction.count < 20, fraction.unicodeScalars.first?.isDigit == true,
      !fraction.contains(".")
    else { return nil }
    return "a decimal mark is a point, not a comma: write '\(whole).\(fraction)'"
  }
}
