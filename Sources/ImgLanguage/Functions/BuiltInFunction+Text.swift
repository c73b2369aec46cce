import ImgFilters
import ImgSystem

extension BuiltInFunction {
  static let texts: [BuiltInFunction] = [
    BuiltInFunction(
      "string", ["value", "decimals"], defaults: [nil], "A number, a boolean, a colour or a choice as text",
      body: string),
    changingCase("upper", "The text in capitals") { $0.uppercased() },
    changingCase("lower", "The text in small letters") { $0.lowercased() },
    BuiltInFunction(
      "replace", ["text", "old", "new"], "The text with each 'old' replaced by 'new'", body: replace
    )
    .walkingText,
    BuiltInFunction(
      "join", ["list", "separator"], "The elements as one text, with the separator between", body: join),
  ]

  private static let decimalCounts: ClosedRange<Int> = 0...15

  private static func string(_ values: [Value]) throws(Problem) -> Value {
    let value = values[0]
    guard !values[1].isOmitted else { return try value.asText(by: "'string'") }
    let places = try values[1].wholeNumber(for: "'decimals'")
    guard value.fits(.number) else { throw .type("'decimals' is for a number, not for \(value.noun)") }
    guard let places, case .number(let number, let unit) = value.argument else {
      _ = try value.asText(by: "'string'")
      return .unknown(.text)
    }
    guard decimalCounts.contains(places) else {
      throw .value("'decimals' must be from 0 to \(decimalCounts.upperBound), not \(places)")
    }
    return .text(number.description(places: places) + unit.rawValue)
  }

  private static func changingCase(
    _ name: String, _ summary: String, _ change: @escaping @Sendable (String) -> String
  )
    -> Self
  {
    BuiltInFunction(
      name, ["text"], summary,
      body: { (values) throws(Problem) in
        guard let text = try text(values[0], for: name) else { return .unknown(.text) }
        return try .joining([.text(change(text), origin: values[0].origin)])
      }
    ).walkingText
  }

  private static func replace(_ values: [Value]) throws(Problem) -> Value {
    let parts = try values.map { (value) throws(Problem) in try text(value, for: "replace") }
    guard let whole = parts[0], let old = parts[1], let new = parts[2] else { return .unknown(.text) }
    guard !old.isEmpty else { throw .value("'replace' cannot look for empty text") }
    let pieces = whole.pieces(between: old).map { Value.text(String($0), origin: values[0].origin) }
    return try .joining(pieces, separator: new)
  }

  private static func join(_ values: [Value]) throws(Problem) -> Value {
    guard values[0].fits(.list) else {
      let hint = values[0].fits(.text) ? "the list comes first: 'join(list, separator)'" : nil
      throw .type("'join' takes a list, not \(values[0].noun)", hint: hint)
    }
    let separator = try text(values[1], for: "join")
    guard case .list(let list) = values[0] else { return .unknown(.text) }
    let pieces = try list.elements.map { (element) throws(Problem) in try element.asText(by: "'join'") }
    guard let separator else { return .unknown(.text) }
    return try .joining(pieces, separator: separator)
  }

  /// Nil if it is not known.
  private static func text(_ value: Value, for name: String) throws(Problem) -> String? {
    switch value {
    case .text(let text, _), .choice(let text): return text
    case _ where value.fits(.text, .choice): return nil
    default:
      let hint = value.fits(.number, .boolean, .color) ? "'string(...)' makes text of it" : nil
      throw .type("'\(name)' takes text, not \(value.noun)", hint: hint)
    }
  }
}

extension String {
  /// Knuth, Morris and Pratt's search. The standard library's can take the product of the two lengths.
  fileprivate func pieces(between separator: String) -> [Substring] {
    let (pattern, characters) = (Array(separator), Array(indices))
    // For each length of a partial match, the length of the next shorter one that ends in the same place.
    var fallbacks = [0, 0]
    func advanced(_ matched: Int, by character: Character) -> Int {
      var matched = matched
      while matched > 0, pattern[matched] != character { matched = fallbacks[matched] }
      return pattern[matched] == character ? matched + 1 : 0
    }
    for character in pattern.dropFirst() {
      fallbacks.append(advanced(fallbacks[fallbacks.count - 1], by: character))
    }
    var (pieces, start, matched) = ([Substring](), startIndex, 0)
    for (position, place) in characters.enumerated() {
      matched = advanced(matched, by: self[place])
      guard matched == pattern.count else { continue }
      pieces.append(self[start..<characters[position + 1 - matched]])
      (start, matched) = (index(after: place), 0)
    }
    return pieces + [self[start...]]
  }
}
