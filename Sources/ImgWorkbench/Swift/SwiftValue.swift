import ImgDSL
import ImgFilters

/// Thrown for a part of a recipe that has no plain Swift with the same meaning.
struct Untranslatable: Error {}

/// A value of a recipe, as the Swift that gives it.
enum SwiftValue {
  /// A `Double`, counted in the unit.
  case number(SwiftCode, Unit)
  case boolean(SwiftCode)
  case text(SwiftCode)
  /// A `String`. The word is its value, or for a `param` its default.
  case choice(SwiftCode, word: String)
  case color(SwiftCode)
  case list([SwiftValue])
  case image(SwiftCode)

  /// Longer lists are slow to compile.
  private static let greatestSize: Int = 200

  init(_ argument: Argument) throws(Untranslatable) {
    switch argument {
    case .number(let value, let unit):
      guard value.isFinite else { throw Untranslatable() }
      var code = SwiftCode(value.literal, constant: argument)
      if value < 0 { code.binding = .prefix }
      self = .number(code, unit)
    case .boolean(let value): self = .boolean(SwiftCode(String(value), constant: argument))
    case .text(let text): self = .text(SwiftCode(SwiftLiteral.string(text), constant: argument))
    case .choice(let word):
      self = .choice(SwiftCode(SwiftLiteral.string(word), constant: argument), word: word)
    case .color(let color): self = .color(SwiftCode(SwiftSpelling.literal(color), constant: argument))
    case .list(let items):
      guard items.count <= Self.greatestSize else { throw Untranslatable() }
      try self.init(list: items.map(SwiftValue.init))
    case .image: throw Untranslatable()
    }
  }

  init(list items: [SwiftValue]) throws(Untranslatable) {
    self = .list(items)
    guard size <= Self.greatestSize else { throw Untranslatable() }
  }

  private var size: Int { if case .list(let items) = self { items.reduce(1) { $0 + $1.size } } else { 1 } }

  var code: SwiftCode {
    switch self {
    case .number(let code, _), .boolean(let code), .text(let code), .choice(let code, _), .color(let code),
      .image(let code):
      code
    case .list(let items): "[\(SwiftCode(listing: items.map(\.code)))]"
    }
  }

  /// Nil for a list.
  var typeName: String? {
    switch self {
    case .number: "Double"
    case .boolean: "Bool"
    case .text, .choice: "String"
    case .color: "Color"
    case .image: "Image"
    case .list: nil
    }
  }

  /// A value of the same type and unit. A list stays as it is.
  func with(_ code: SwiftCode) -> SwiftValue {
    switch self {
    case .number(_, let unit): .number(code, unit)
    case .boolean: .boolean(code)
    case .text: .text(code)
    case .choice(_, let word): .choice(code, word: word)
    case .color: .color(code)
    case .image: .image(code)
    case .list: self
    }
  }

  /// As a `ParameterValue`.
  var parameterValue: SwiftCode {
    let isLiteral = code.literal != nil
    switch self {
    case .number(let code, .none), .number(let code, .pixels): return isLiteral ? code : ".number(\(code))"
    case .number(let code, .percent): return ".percent(\(code))"
    case .number(let code, .degrees): return ".degrees(\(code))"
    case .number(let code, .radians): return ".radians(\(code))"
    case .boolean(let code): return isLiteral ? code : ".boolean(\(code))"
    case .text(let code), .choice(let code, _): return isLiteral ? code : ".text(\(code))"
    case .color(let code): return ".color(\(code))"
    case .image(let code): return ".image(\(code))"
    case .list(let items): return "[\(SwiftCode(listing: items.map(\.parameterValue)))]"
    }
  }

  /// A recipe's default for a `param` that is to be given this value.
  var placeholder: String {
    switch self {
    case .number(_, let unit): "0" + unit.rawValue
    case .boolean: "false"
    case .text: #""""#
    case .choice(_, let word): word
    case .color: "#000"
    case .image: "it"
    case .list(let items): "[" + items.map(\.placeholder).joined(separator: ", ") + "]"
    }
  }
}

extension SwiftCode {
  /// Swift would take a whole number by itself for an `Int`, and divide it as one.
  var asDouble: SwiftCode {
    guard Int(text) != nil else { return self }
    var code = SwiftCode(text + ".0", constant: constant)
    code.binding = binding
    return code
  }

  /// The argument that sets a recipe's or a filter's parameters, if there are any.
  static func parameters(_ values: [(name: String, code: SwiftCode)]) -> [SwiftCode] {
    let pairs = values.map { "\(raw: SwiftLiteral.string($0.name)): \($0.code)" as SwiftCode }
    return values.isEmpty ? [] : ["parameters: [\(SwiftCode(listing: pairs))]"]
  }
}
