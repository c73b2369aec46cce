import ImgGraph
import ImgSystem

/// A number without its unit: the same everywhere, or an expression of the pixel.
enum Magnitude: Sendable {
  case fixed(Double)
  case varying(Scalar)

  var fixed: Double? { if case .fixed(let value) = self { value } else { nil } }

  var scalar: Scalar {
    switch self {
    case .fixed(let value): Scalar(value)
    case .varying(let scalar): scalar
    }
  }

  func map(_ onFixed: (Double) -> Double, _ onVarying: (Scalar) -> Scalar) -> Magnitude {
    fixed.map { .fixed(onFixed($0)) } ?? .varying(onVarying(scalar))
  }

  func map(
    with other: Magnitude, _ onFixed: (Double, Double) -> Double, _ onVarying: (Scalar, Scalar) -> Scalar
  ) -> Magnitude {
    if let left = fixed, let right = other.fixed { return .fixed(onFixed(left, right)) }
    return .varying(onVarying(scalar, other.scalar))
  }

  static func + (left: Magnitude, right: Magnitude) -> Magnitude { left.map(with: right, +, +) }
  static func - (left: Magnitude, right: Magnitude) -> Magnitude { left.map(with: right, -, -) }
  static func * (left: Magnitude, right: Magnitude) -> Magnitude { left.map(with: right, *, *) }
  static func / (left: Magnitude, right: Magnitude) -> Magnitude { left.map(with: right, /, /) }

  var negated: Magnitude { map(-, -) }
  var floored: Magnitude { map({ $0.rounded(.down) }, { floor($0) }) }
  var absolute: Magnitude { map({ abs($0) }, { abs($0) }) }
  var squareRoot: Magnitude { map({ $0.squareRoot() }, { sqrt($0) }) }
  var sine: Magnitude { map({ sin($0) }, { sin($0) }) }
  var cosine: Magnitude { map({ cos($0) }, { cos($0) }) }

  /// Halves round away from zero.
  var rounded: Magnitude { map({ $0.rounded() }, { ImgGraph.select($0 .< 0, -round(-$0), round($0)) }) }

  // These two give `other` if either is NaN, as the kernels do.
  func lesser(_ other: Magnitude) -> Magnitude { map(with: other, { $0 < $1 ? $0 : $1 }, { min($0, $1) }) }
  func greater(_ other: Magnitude) -> Magnitude { map(with: other, { $0 > $1 ? $0 : $1 }, { max($0, $1) }) }

  // Comparisons give 1 or 0.
  func isLess(than other: Magnitude) -> Magnitude {
    map(with: other, { $0 < $1 ? 1 : 0 }, { ($0 .< $1).indicator })
  }

  func isAtMost(_ other: Magnitude) -> Magnitude {
    map(with: other, { $0 <= $1 ? 1 : 0 }, { ($0 .<= $1).indicator })
  }

  func isEqual(to other: Magnitude) -> Magnitude {
    map(with: other, { $0 == $1 ? 1 : 0 }, { ($0 .== $1).indicator })
  }

  /// The remainder, with the sign of the divisor.
  func modulo(_ divisor: Magnitude) -> Magnitude { self - (self / divisor).floored * divisor }
  func clamped(_ low: Double = 0, _ high: Double = 1) -> Magnitude {
    greater(.fixed(low)).lesser(.fixed(high))
  }

  /// The angle of the point that has this y, in radians.
  func arctangent(x: Magnitude) -> Magnitude { map(with: x, { atan2($0, $1) }, { atan2($0, $1) }) }

  var inverted: Magnitude { .fixed(1) - self }

  /// `then` where this is 1, and `otherwise` where it is 0.
  func select(_ then: Magnitude, _ otherwise: Magnitude) -> Magnitude {
    if let fixed { return fixed != 0 ? then : otherwise }
    return .varying(ImgGraph.select(Scalar(0) .< scalar, then.scalar, otherwise.scalar))
  }
}
