import ImgSystem

/// The shape of the weights with which an image is scaled.
package enum ResamplingFilter: Hashable, Sendable {
  /// One pixel, never an average.
  case nearest
  /// The mean over the area of the output pixel.
  case box
  case linear
  /// Mitchell and Netravali's family.
  case cubic(b: Double, c: Double)
  /// Three lobes.
  case lanczos
  /// Not a sum, but the least of the pixels that `linear` would mix.
  case least

  package static let catmullRom: ResamplingFilter = .cubic(b: 0, c: 0.5)
  package static let bSpline: ResamplingFilter = .cubic(b: 1, c: 0)

  var radius: Double {
    switch self {
    case .nearest, .box: 0.5
    case .linear, .least: 1
    case .cubic: 2
    case .lanczos: 3
    }
  }

  var hasNegativeLobes: Bool {
    if case .cubic(_, let c) = self { c > 0 } else { self == .lanczos }
  }

  /// The weight of an input pixel `distance` away, with the filter stretched to `scale` input pixels a unit.
  func weight(at distance: Double, scale: Double) -> Double {
    let x = Swift.abs(distance) / scale
    switch self {
    case .nearest:
      return 1
    case .box:
      return (scale / 2 + 0.5 - Swift.abs(distance)).clamped(to: 0...1)
    case .linear, .least:
      return Swift.max(1 - x, 0)
    case .cubic(let b, let c) where x < 1:
      let (cubic, square): (Double, Double) = (12 - 9 * b - 6 * c, 12 * b + 6 * c - 18)
      return ((cubic * x + square) * x * x + 6 - 2 * b) / 6
    case .cubic(let b, let c):
      let rest = Swift.max(2 - x, 0)
      return rest * rest * ((b / 6 + c) * rest - c)
    case .lanczos:
      guard x < 3, x != x.rounded() else { return x == 0 ? 1 : 0 }
      let angle = x * .pi
      return 3 * sin(angle) * sin(angle / 3) / (angle * angle)
    }
  }

  func add(to fingerprint: inout Fingerprint) {
    fingerprint.combine(radius)
    fingerprint.combine(self == .nearest)
    if self == .least { fingerprint.combine("least") }
    if case .cubic(let b, let c) = self {
      fingerprint.combine(b)
      fingerprint.combine(c)
    }
  }
}
