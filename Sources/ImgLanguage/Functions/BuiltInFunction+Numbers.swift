import ImgGraph
import ImgSystem

extension BuiltInFunction {
  static let ranges: [BuiltInFunction] = [
    extreme("min", "The least of the values, or of one list") { $0.lesser($1) },
    extreme("max", "The greatest of the values, or of one list") { $0.greater($1) },
    BuiltInFunction(
      "clamp", ["value", "low", "high"], defaults: [0, 1], "The value, held within a range",
      each: { (numbers) throws(Problem) in try .combining(numbers) { $0[0].greater($0[1]).lesser($0[2]) } }),
    BuiltInFunction(
      "mix", ["a", "b", "t"], "From a at 0 to b at 1",
      each: { (numbers) throws(Problem) in
        try .combining(numbers.dropLast()) { ($0[1] - $0[0]) * numbers[2].plain + $0[0] }
      }),
    BuiltInFunction(
      "smoothstep", ["low", "high", "value"], "0 up to low, 1 from high, and a cubic curve between",
      each: { (numbers) throws(Problem) in
        let share = try Quantity.combining(numbers) { ($0[2] - $0[0]) / ($0[1] - $0[0]) }
        let position = share.magnitude.greater(.fixed(0)).lesser(.fixed(1))
        let slope: Magnitude = position * .fixed(-2) + .fixed(3)
        return Quantity(position * position * slope)
      }),
    BuiltInFunction(
      "step", ["edge", "value"], "0 below the edge, and 1 from it",
      each: { (numbers) throws(Problem) in
        Quantity(try Quantity.combining(numbers) { $0[0].isAtMost($0[1]) }.magnitude)
      }
    ).abrupt,
  ]

  static let arithmetic: [BuiltInFunction] = [
    keepingUnit("abs", "The value without its sign") { $0.absolute },
    plain("sign", "-1, 0 or 1") { Magnitude.fixed(0).isLess(than: $0) - $0.isLess(than: .fixed(0)) }.abrupt,
    keepingUnit("fract", "What the value has above its floor") { $0 - $0.floored }.abrupt,
    keepingUnit("floor", "The whole number at or below the value") { $0.floored }.abrupt,
    keepingUnit("ceil", "The whole number at or above the value") { $0.negated.floored.negated }.abrupt,
    keepingUnit("round", "The nearest whole number") { $0.rounded }.abrupt,
    BuiltInFunction(
      "mod", ["a", "b"], "The remainder of a over b, with the sign of b",
      each: { (numbers) throws(Problem) in try .combining(numbers) { $0[0].modulo($0[1]) }
      }
    ).abrupt,
    BuiltInFunction(
      "pow", ["base", "exponent"], "The base to a power",
      each: { Quantity($0[0].plain.map(with: $0[1].plain, { pow($0, $1) }, { pow($0, $1) })) }),
    plain("sqrt", "The square root") { $0.squareRoot },
    plain("exp", "e to a power") { $0.map({ exp($0) }, { exp($0) }) },
    plain("log", "The natural logarithm") { $0.map({ log($0) }, { log($0) }) },
    plain("log2", "The logarithm to base 2") { $0.map({ log2($0) }, { log2($0) }) },
    BuiltInFunction(
      "random", ["a", "b", "seed"], defaults: [0, 0],
      "A number from 0 up to 1 that depends on the arguments alone",
      each: { numbers in
        let parts = numbers.map(\.plain.scalar)
        let number = Scalar.random(at: Point(parts[0], parts[1]), seed: parts[2])
        return Quantity(number.constant.map { .fixed(Double($0)) } ?? .varying(number))
      }
    ).abrupt,
  ]

  static let trigonometry: [BuiltInFunction] = [
    ofAngle("sin", "The sine") { $0.sine }.abrupt,
    ofAngle("cos", "The cosine") { $0.cosine }.abrupt,
    ofAngle("tan", "The tangent") { $0.sine / $0.cosine }.abrupt,
    BuiltInFunction(
      "atan2", ["y", "x"], "The angle of a point, in rad",
      each: { (numbers) throws(Problem) in
        Quantity(try Quantity.combining(numbers) { $0[0].arctangent(x: $0[1]) }.magnitude, .radians)
      }),
    angle("asin", of: "sine") { $0.arctangent(x: otherLeg($0)) },
    angle("acos", of: "cosine") { otherLeg($0).arctangent(x: $0) },
    angle("atan", of: "tangent") { $0.clamped(-1e30, 1e30).arctangent(x: .fixed(1)) },
  ]

  private typealias Transform = @Sendable (Magnitude) -> Magnitude

  private static func keepingUnit(_ name: String, _ summary: String, _ transform: @escaping Transform) -> Self
  {
    BuiltInFunction(name, ["value"], summary, each: { Quantity(transform($0[0].magnitude), $0[0].unit) })
  }

  private static func plain(_ name: String, _ summary: String, _ transform: @escaping Transform) -> Self {
    BuiltInFunction(name, ["value"], summary, each: { Quantity(transform($0[0].plain)) })
  }

  private static func ofAngle(_ name: String, _ summary: String, _ transform: @escaping Transform) -> Self {
    BuiltInFunction(
      name, ["angle"], summary + "; a bare number is in radians",
      each: { (numbers) throws(Problem) in Quantity(transform(try numbers[0].radians())) })
  }

  private static func angle(_ name: String, of ratio: String, _ transform: @escaping Transform) -> Self {
    BuiltInFunction(
      name, ["value"], "The angle that has this \(ratio), in rad",
      each: { Quantity(transform($0[0].plain), .radians) })
  }

  /// Of a right triangle whose longest side is 1.
  private static func otherLeg(_ leg: Magnitude) -> Magnitude {
    (leg.inverted * (leg + .fixed(1))).squareRoot
  }

  private static func extreme(
    _ name: String, _ summary: String, _ choose: @escaping @Sendable (Magnitude, Magnitude) -> Magnitude
  ) -> Self {
    BuiltInFunction(
      name, [], summary,
      body: { (arguments) throws(Problem) in
        var values = arguments
        if values.count == 1, case .list(let list) = values[0] {
          values = list.elements
        } else if values.count == 1 {
          guard values[0].fits(.list) else { throw .type("'\(name)' needs two values or more, or one list") }
          return .unknown(nil)
        }
        guard !values.isEmpty else { throw .type("'\(name)' needs some values") }
        let broadcast = Broadcast(name: name) { (numbers) throws(Problem) in
          try .combining(numbers) { $0.dropFirst().reduce($0[0], choose) }
        }
        return try broadcast(values)
      })
  }
}
