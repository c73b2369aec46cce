/// A number that may differ at every pixel. Arithmetic on it builds an expression and computes nothing.
package struct Scalar: Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
  let term: Term

  init(_ kind: Term.Kind, _ operands: [Scalar] = []) {
    term = Term(kind, operands.map(\.term))
  }

  init(_ operation: Operator, _ operands: Scalar...) {
    guard let first = operands[0].constant, let second = operands[min(1, operands.count - 1)].constant,
      let last = operands[operands.count - 1].constant
    else {
      self.init(.operation(operation), operands)
      return
    }
    self.init(.constant(operation.apply(first, second, last)))
  }

  package init(_ value: Double) { self.init(.constant(Float(value))) }
  package init(_ value: Int) { self.init(Double(value)) }
  package init(floatLiteral value: Double) { self.init(value) }
  package init(integerLiteral value: Int) { self.init(value) }

  /// The value, if it is made of constants alone.
  package var constant: Float? {
    if case .constant(let value) = term.kind { value } else { nil }
  }

  /// How far it lies from the pixel's own x or y, if it is that with constants added.
  package func offset(along axis: Axis) -> Double? {
    var (term, offset) = (term, 0.0)
    // A formula can be very deep, and asks at every sample.
    for _ in 0..<64 {
      switch term.kind {
      case .x: return axis == .horizontal ? offset : nil
      case .y: return axis == .vertical ? offset : nil
      case .operation(let operation) where term.operands.count == 2:
        let constants = term.operands.map { operand -> Double? in
          if case .constant(let value) = operand.kind { Double(value) } else { nil }
        }
        switch (operation, constants[0], constants[1]) {
        case (.add, _, let value?): (term, offset) = (term.operands[0], offset + value)
        case (.add, let value?, _): (term, offset) = (term.operands[1], offset + value)
        case (.subtract, _, let value?): (term, offset) = (term.operands[0], offset - value)
        case (.multiply, _, 1?): term = term.operands[0]
        default: return nil
        }
      default: return nil
      }
    }
    return nil
  }

  package static prefix func - (value: Scalar) -> Scalar { value * Scalar(-1) }
  package static func + (left: Scalar, right: Scalar) -> Scalar { Scalar(.add, left, right) }
  package static func - (left: Scalar, right: Scalar) -> Scalar { Scalar(.subtract, left, right) }
  package static func * (left: Scalar, right: Scalar) -> Scalar { Scalar(.multiply, left, right) }
  package static func / (left: Scalar, right: Scalar) -> Scalar { Scalar(.divide, left, right) }
  package static func += (left: inout Scalar, right: Scalar) { left = left + right }
  package static func -= (left: inout Scalar, right: Scalar) { left = left - right }
  package static func *= (left: inout Scalar, right: Scalar) { left = left * right }

  package static func .< (left: Scalar, right: Scalar) -> Condition { Condition(Scalar(.less, left, right)) }
  package static func .> (left: Scalar, right: Scalar) -> Condition { right .< left }
  package static func .>= (left: Scalar, right: Scalar) -> Condition { right .<= left }
  package static func .!= (left: Scalar, right: Scalar) -> Condition { !(left .== right) }

  package static func .<= (left: Scalar, right: Scalar) -> Condition {
    Condition(Scalar(.lessOrEqual, left, right))
  }

  package static func .== (left: Scalar, right: Scalar) -> Condition {
    Condition(Scalar(.equal, left, right))
  }

  /// A number from 0 up to 1 that depends on the point and the seed alone.
  package static func random(at point: Point, seed: Scalar) -> Scalar {
    Scalar(.random, point.x, point.y, seed)
  }

  /// The polynomial in this value with the given coefficients, the constant first.
  package func polynomial(_ coefficients: [Double]) -> Scalar {
    coefficients.reversed().reduce(0) { $0 * self + Scalar($1) }
  }
}

/// Something that is true at some pixels and false at others.
package struct Condition: Sendable {
  /// 1 where the condition holds, and 0 elsewhere.
  package let indicator: Scalar

  init(_ indicator: Scalar) { self.indicator = indicator }
  package init(_ value: Bool) { indicator = value ? 1 : 0 }

  package static prefix func ! (condition: Condition) -> Condition { Condition(1 - condition.indicator) }

  package static func .& (left: Condition, right: Condition) -> Condition {
    Condition(left.indicator * right.indicator)
  }

  package static func .| (left: Condition, right: Condition) -> Condition {
    Condition(max(left.indicator, right.indicator))
  }
}
