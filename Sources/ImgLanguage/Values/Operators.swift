import ImgSyntax

extension BinaryOperator {
  /// Both sides are evaluated already; the evaluator sees to `and` and `or` stopping early.
  func apply(_ left: Value, _ right: Value) throws(Problem) -> Value {
    switch self {
    case .and, .or: return try logic(left, right)
    case .equal, .notEqual:
      guard let equal = try Self.equality(left, right) else { return .unknown(.boolean) }
      return .truth(self == .equal ? equal : equal.inverted)
    case .less, .lessOrEqual, .greater, .greaterOrEqual: return try order(left, right)
    case .add where left.type == .text || right.type == .text: return try Self.joined(left, right)
    case .add, .subtract, .multiply, .divide:
      if case .number(let first) = left, case .number(let second) = right {
        return .number(try arithmetic(first, second))
      }
      return try Broadcast(name: rawValue) { (pair) throws(Problem) in try arithmetic(pair[0], pair[1]) }([
        left, right,
      ])
    }
  }

  private func arithmetic(_ left: Quantity, _ right: Quantity) throws(Problem) -> Quantity {
    switch self {
    case .multiply: try left.multiplied(by: right)
    case .divide: try left.divided(by: right)
    case _ where left.unit == right.unit:
      Quantity(self == .add ? left.magnitude + right.magnitude : left.magnitude - right.magnitude, left.unit)
    default: try Quantity.combining([left, right]) { self == .add ? $0[0] + $0[1] : $0[0] - $0[1] }
    }
  }

  private func logic(_ left: Value, _ right: Value) throws(Problem) -> Value {
    for side in [left, right] where !side.fits(.boolean) {
      throw .type("'\(rawValue)' works on true and false, not on \(side.noun)")
    }
    guard case .truth(let first) = left, case .truth(let second) = right else { return .unknown(.boolean) }
    return .truth(self == .and ? first * second : first.greater(second))
  }

  private func order(_ left: Value, _ right: Value) throws(Problem) -> Value {
    for side in [left, right] where !side.fits(.number) {
      let hint =
        side.fits(.text, .choice, .boolean) ? nil : "compare one number of it, such as '.luma' or '[0]'"
      throw .type("'\(rawValue)' compares numbers, not \(side.noun)", hint: hint)
    }
    guard case .number(let first) = left, case .number(let second) = right else { return .unknown(.boolean) }
    let ascending = self == .less || self == .lessOrEqual ? [first, second] : [second, first]
    let isStrict = self == .less || self == .greater
    return .truth(
      try Quantity.combining(ascending) { isStrict ? $0[0].isLess(than: $0[1]) : $0[0].isAtMost($0[1]) }
        .magnitude)
  }

  private static func joined(_ left: Value, _ right: Value) throws(Problem) -> Value {
    for side in [left, right] where !side.fits(.text) {
      let hint = side.fits(.number, .boolean) ? #"insert it, as in "width \(w)""# : nil
      throw .type("'+' cannot join text and \(side.noun)", hint: hint)
    }
    guard case .text(let first, let origin) = left, case .text(let second, _) = right else {
      return .unknown(.text)
    }
    guard first.utf8.count + second.utf8.count <= EvaluationLimits.textBytes else { throw .longText }
    return .text(first + second, origin: origin)
  }

  /// Nil if it is not known.
  private static func equality(_ left: Value, _ right: Value) throws(Problem) -> Magnitude? {
    guard left.type != .image, right.type != .image else { throw .type("images cannot be compared") }
    switch (left, right) {
    case (.number(let first), .number(let second)):
      return try Quantity.combining([first, second]) { $0[0].isEqual(to: $0[1]) }.magnitude
    case (.truth(let first), .truth(let second)): return first.isEqual(to: second)
    case (.text(let first, _), .text(let second, _)), (.text(let first, _), .choice(let second)),
      (.choice(let first), .text(let second, _)), (.choice(let first), .choice(let second)):
      return .fixed(first == second ? 1 : 0)
    case (.color(let first, _), .color(let second, _)):
      return try equality(Value(channels: first), Value(channels: second))
    case (.list(let first), .list(let second)):
      guard first.elements.count == second.elements.count else { return .fixed(0) }
      var all = Magnitude.fixed(1)
      for (one, other) in zip(first.elements, second.elements) {
        guard let equal = try equality(one, other) else { return nil }
        all = all * equal
      }
      return all
    default:
      let types = Set([left.type, right.type].map { $0 == .choice ? .text : $0 })
      if types.count == 1 || types.contains(nil) { return nil }
      throw .type("\(left.noun) cannot be compared with \(right.noun)")
    }
  }
}
