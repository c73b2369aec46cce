/// An arithmetic operation of the kernel language. Comparisons give 1 or 0.
package enum Operator: UInt8, CaseIterable, Sendable {
  case copy, absolute, floor, squareRoot, log2, exp2, sine, cosine, encode, decode, encodeClamped
  case add, subtract, multiply, divide, minimum, maximum, less, lessOrEqual, equal, power, arctangent
  /// The second operand where the first is not 0, else the third.
  case select
  /// `a * b + c` with both roundings: a fused one would give other bits on processors without it.
  case multiplyAdd
  case random

  package var operandCount: Int {
    rawValue < Operator.add.rawValue ? 1 : (rawValue < Operator.select.rawValue ? 2 : 3)
  }

  /// The definition of each operation. The hot loops give the same bits.
  package func apply(_ a: Float, _ b: Float, _ c: Float) -> Float {
    switch self {
    case .copy: a
    case .absolute: abs(a)
    case .floor: a.rounded(.down)
    case .squareRoot: a.squareRoot()
    case .log2: PixelMath.log2(a)
    case .exp2: PixelMath.exp2(a)
    case .sine: PixelMath.sine(a)
    case .cosine: PixelMath.cosine(a)
    case .encode: PixelMath.encode(a)
    case .decode: PixelMath.decode(a)
    case .encodeClamped: PixelMath.encodeClamped(a)
    case .add: a + b
    case .subtract: a - b
    case .multiply: a * b
    case .divide: a / b
    case .minimum: PixelMath.minimum(a, b)
    case .maximum: PixelMath.maximum(a, b)
    case .less: a < b ? 1 : 0
    case .lessOrEqual: a <= b ? 1 : 0
    case .equal: a == b ? 1 : 0
    case .power: PixelMath.power(a, b)
    case .arctangent: PixelMath.arctangent(a, b)
    case .select: a != 0 ? b : c
    case .multiplyAdd: a * b + c
    case .random: PixelMath.random(a, b, c)
    }
  }
}

extension Operator {
  /// Roughly, in additions.
  package var cost: Int {
    switch self {
    case .log2, .exp2, .sine, .cosine, .encodeClamped, .random: 8
    case .encode, .decode, .power, .arctangent: 16
    case .divide, .squareRoot: 3
    default: 1
    }
  }
}
