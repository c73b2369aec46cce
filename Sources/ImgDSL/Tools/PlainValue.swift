import ImgFilters

/// A value in the types that every data format has. Others, such as `30%` or `#ff8800`, are in a recipe's spelling.
package enum PlainValue: Equatable, Sendable {
  case number(Double)
  case boolean(Bool)
  case text(String)
  case list([PlainValue])

  init(_ argument: Argument) {
    self =
      switch argument {
      case .number(let number, .none), .number(let number, .pixels): .number(number)
      case .number(let number, _) where !number.isFinite: .number(number)
      case .boolean(let flag): .boolean(flag)
      case .text(let text): .text(text)
      case .list(let items): .list(items.map(PlainValue.init))
      default: .text(argument.literal)
      }
  }
}

/// As the bare value. JSON has no infinity and no NaN, so both are stored as null.
extension PlainValue: Codable {
  package init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    self =
      try container.decodeNil()
      ? .number(.nan)
      : (try? container.decode(String.self)).map(Self.text) ?? (try? container.decode(Double.self)).map(
        Self.number)
        ?? (try? container.decode(Bool.self)).map(Self.boolean) ?? .list(container.decode([PlainValue].self))
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .number(let number): try number.isFinite ? container.encode(number) : container.encodeNil()
    case .boolean(let flag): try container.encode(flag)
    case .text(let text): try container.encode(text)
    case .list(let items): try container.encode(items)
    }
  }
}
