import ImgFilters
import ImgSyntax

/// The operators and functions that Swift has without Foundation, where they give the same bits as a recipe's.
extension SwiftValue {
  init(function name: String, of arguments: [SwiftValue]) throws(Untranslatable) {
    let (numbers, unit) = try Self.inOneUnit(arguments)
    let methods = [
      "round": "rounded()", "floor": "rounded(.down)", "ceil": "rounded(.up)", "sqrt": "squareRoot()",
    ]
    var code: SwiftCode
    switch (name, numbers.count) {
    case ("min", 2...), ("max", 2...), ("abs", 1):
      code = "\(raw: name)(\(SwiftCode(listing: [numbers[0].asDouble] + numbers.dropFirst())))"
    case ("clamp", 1): code = "min(max(\(numbers[0].asDouble), 0), 1)"
    case ("clamp", 3): code = "min(max(\(numbers[0].asDouble), \(numbers[1])), \(numbers[2]))"
    default:
      guard numbers.count == 1, let method = methods[name], name != "sqrt" || unit == .none else {
        throw Untranslatable()
      }
      // Swift cannot always parse a method of a literal.
      let receiver: SwiftCode =
        numbers[0].literal == nil ? numbers[0].bound(.postfix) : "Double(\(numbers[0]))"
      code = "\(receiver).\(raw: method)"
    }
    code.operatorCount += 1
    self = .number(code, unit)
  }

  func negated() throws(Untranslatable) -> SwiftValue {
    switch self {
    case .number(let code, let unit):
      if case .number(let value, _) = code.literal { return try SwiftValue(.number(-value, unit)) }
      return .number(("-\(code.bound(.postfix))" as SwiftCode).operation(.prefix), unit)
    case .boolean(let code): return .boolean(("!\(code.bound(.postfix))" as SwiftCode).operation(.prefix))
    default: throw Untranslatable()
    }
  }

  func applying(_ operation: BinaryOperator, _ other: SwiftValue) throws(Untranslatable) -> SwiftValue {
    func joined(_ binding: SwiftCode.Binding, right least: SwiftCode.Binding) -> SwiftCode {
      let symbol = [.and: "&&", .or: "||"][operation] ?? operation.rawValue
      let left = Int(other.code.text) == nil ? code : code.asDouble
      let code: SwiftCode =
        "\(left.bound(binding == .comparison ? .sum : binding)) \(raw: symbol) \(other.code.bound(least))"
      return code.operation(binding)
    }
    switch (operation, self, other) {
    case (.and, .boolean, .boolean): return .boolean(joined(.and, right: .comparison))
    case (.or, .boolean, .boolean): return .boolean(joined(.or, right: .and))
    case (.add, .text, .text): return .text(joined(.sum, right: .product))
    case (.multiply, .number(_, let unit), .number(_, .none)),
      (.multiply, .number(_, .none), .number(_, let unit)),
      (.divide, .number(_, let unit), .number(_, .none)):
      return .number(joined(.product, right: .prefix), unit)
    case (.add, _, _), (.subtract, _, _):
      return .number(joined(.sum, right: .product), try Self.inOneUnit([self, other]).unit)
    case _ where operation.precedence == .comparison:
      _ = try Self.inOneUnit([self, other])
      return .boolean(joined(.comparison, right: .sum))
    default: throw Untranslatable()
    }
  }

  /// With this as the condition.
  func choosing(_ first: SwiftValue, else second: SwiftValue) throws(Untranslatable) -> SwiftValue {
    switch (first, second) {
    case (.number(_, let unit), .number(_, let other)) where unit == other: break
    case (.boolean, .boolean), (.text, .text), (.color, .color), (.image, .image): break
    default: throw Untranslatable()
    }
    let chosen: SwiftCode = "\(code.bound(.or)) ? \(first.code.asDouble.bound(.or)) : \(second.code.asDouble)"
    return first.with(chosen.operation(.conditional))
  }

  func accessing(_ accessor: Expression.Accessor) throws(Untranslatable) -> SwiftValue {
    switch (self, accessor) {
    case (.image(let code), .member(let name)) where name.text == "width" || name.text == "height":
      return .number("Double(\(code.bound(.postfix)).\(raw: name.text))", .none)
    case (.list(let items), .index(let expression)):
      guard case .number(let number, nil) = expression.kind, let index = Int(exactly: number),
        items.indices.contains(index)
      else { throw Untranslatable() }
      return items[index]
    default: throw Untranslatable()
    }
  }

  /// A bare number goes with any unit but `%`. Degrees beside radians would need converting.
  private static func inOneUnit(_ values: [SwiftValue]) throws(Untranslatable) -> (
    numbers: [SwiftCode], unit: Unit
  ) {
    var units: Set<Unit> = []
    for value in values {
      guard case .number(_, let unit) = value else { throw Untranslatable() }
      units.insert(unit)
    }
    if !units.contains(.percent) { units.remove(.none) }
    guard units.count <= 1 else { throw Untranslatable() }
    return (values.map(\.code), units.first ?? .none)
  }
}
