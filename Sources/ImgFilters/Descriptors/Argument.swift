@_exported import ImgGraph

/// What a number is measured in, until a parameter takes it.
package enum Unit: String, Sendable {
  case none = ""
  case pixels = "px"
  case percent = "%"
  case degrees = "deg"
  case radians = "rad"
}

/// A value given to a filter, as it was written.
package enum Argument: Sendable {
  case number(Double, Unit)
  case boolean(Bool)
  case text(String)
  /// A bare word, such as `cover`.
  case choice(String)
  case color(ColorValue)
  case list([Argument])
  case image(ImageGraph)

  package static func percent(_ value: Double) -> Argument { .number(value, .percent) }
  package static func numbers(_ values: [Double]) -> Argument { .list(values.map { .number($0, .none) }) }

  /// What kind of value it is, to follow "not" in a message.
  package var kind: String {
    switch self {
    case .number(_, .none): "a number"
    case .number(_, .pixels): "a length in px"
    case .number(_, .percent): "a percentage"
    case .number: "an angle"
    case .boolean: "true or false"
    case .text: "text"
    case .choice: "a word"
    case .color: "a colour"
    case .list(let items): "a list of \(items.count)"
    case .image: "an image"
    }
  }

  /// The value as a recipe spells it. An image has no spelling of its own, and is `it`.
  package var literal: String {
    switch self {
    case .number(let value, let unit): value.literal + unit.rawValue
    case .boolean(let value): String(value)
    case .text(let text): text.quoted
    case .choice(let word): word
    case .color(let color): color.hex
    case .list(let items): "[" + items.map(\.literal).joined(separator: ", ") + "]"
    case .image: "it"
    }
  }
}

extension Argument: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral,
  ExpressibleByArrayLiteral, ExpressibleByStringLiteral
{
  package init(floatLiteral value: Double) { self = .number(value, .none) }
  package init(integerLiteral value: Int) { self = .number(Double(value), .none) }
  package init(booleanLiteral value: Bool) { self = .boolean(value) }
  package init(arrayLiteral items: Argument...) { self = .list(items) }
  package init(stringLiteral text: String) { self = .text(text) }
}

extension Double {
  /// The shortest spelling that reads back as this number, with no fraction if it is whole.
  package var literal: String {
    magnitude < 1e15 ? Int(exactly: self).map(String.init) ?? description : description
  }
}

extension String {
  /// In double quotes, with JSON's escapes for anything that is not plain text.
  package var quoted: String {
    let escaped = unicodeScalars.map { scalar -> String in
      if scalar == "\"" || scalar == "\\" { return "\\\(scalar)" }
      if scalar == "\n" { return "\\n" }
      guard scalar.properties.generalCategory == .control else { return String(scalar) }
      return "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
    }
    return "\"" + escaped.joined() + "\""
  }
}
