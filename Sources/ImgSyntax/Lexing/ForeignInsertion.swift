/// How other languages put a value into text: `${name}` and `{name}`.
package enum ForeignInsertion {
  /// The text with each of them in a recipe's spelling.
  ///
  /// - Parameters:
  ///   - text: Without its quotes.
  ///   - marks: What opens one, the longer first.
  ///   - isMeant: Is asked about the code in each.
  package static func rewriting(
    _ text: String, marks: [String],
    where isMeant: (_ mark: String, _ code: Substring) -> Bool = { _, _ in true }
  ) -> String {
    var (rest, result) = (text[...], "")
    while let first = rest.first {
      if let mark = marks.first(where: rest.hasPrefix), let end = rest.firstIndex(of: "}"),
        case let code = rest[..<end].dropFirst(mark.count), !code.isEmpty, isMeant(mark, code)
      {
        result += "\\(\(spelling(of: code)))"
        rest = rest[end...].dropFirst()
      } else {
        result.append(first)
        rest = rest.dropFirst()
      }
    }
    return result
  }

  /// Python's `x:.2f` asks for two decimals.
  private static func spelling(of code: Substring) -> String {
    let parts = code.split(separator: ":")
    guard parts.count == 2, parts[1].hasPrefix("."), let decimals = Int(parts[1].dropFirst().dropLast())
    else {
      return String(code)
    }
    return "string(\(parts[0]), decimals: \(decimals))"
  }
}
