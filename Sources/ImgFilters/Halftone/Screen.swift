import ImgGraph

/// A repeating pattern that turns tones into areas of black and white. Patterns run from 0 to 1.
struct Screen {
  let center: SIMD2<Double>
  let width: Double
  let angle: Double
  let sharpness: Double
  var spelling: Spelling = .native

  /// The pixel's position along the screen's own axes, in periods.
  private var position: Point {
    (Point.current - Point(center)).rotated(by: Scalar(-angle)) * Scalar(1 / width)
  }

  var dots: Scalar {
    let waves = sin(fract(position) * Scalar(2 * Double.pi))
    // Core Image's y runs up.
    guard spelling == .native else { return (waves.x - waves.y) * Scalar(0.2482 * sharpness) + 0.5 }
    // The sum of two waves is mostly near 0. Spreading it makes the area of the dots follow the tone.
    let sum = (waves.x + waves.y) * 0.5
    return sum * (abs(sum) * -0.3 + 0.8) + 0.5
  }

  var lines: Scalar { zigzag(position.x) }
  var rings: Scalar { zigzag(position.length) }

  var hatching: Scalar {
    guard spelling == .native else { return min(zigzag(position.x), zigzag(position.y) * 0.5 + 0.5) }
    // Squared, it is below a tone over just that share of the area.
    let nearest = max(zigzag(position.x), zigzag(position.y))
    return nearest * nearest
  }

  private func zigzag(_ phase: Scalar) -> Scalar {
    let falling = abs(fract(phase) * 2 - 1)
    return spelling == .native ? falling : 1 - falling
  }

  /// White where the level is above the pattern. Natively, levels 0 and 1 stay solid, and no sharpness leaves
  /// all as they are.
  func tone(_ level: Scalar, against pattern: Scalar) -> Scalar {
    guard spelling == .native else {
      return clamp((level - pattern) * Scalar(1 / max(1 - sharpness, 1e-4)) + 0.5)
    }
    // The hardest edge is still a fraction of a pixel wide.
    let softness = 1 - sharpness + sharpness * min(0.5 / width, 0.5)
    return clamp((level - pattern * Scalar(1 - softness)) * Scalar(1 / softness))
  }
}

/// The inputs that all screens have.
struct ScreenParameters {
  let width = Parameter.length(
    "width", "The spacing of the pattern.", default: 6, limits: 1...1e6, slider: 2...50, key: "inputWidth")
  let sharpness = Parameter.number(
    "sharpness", "How hard its edges are. At 0 there is no pattern.", default: 0.85, limits: 0...1,
    slider: 0...1,
    key: "inputSharpness")
  let center = Parameter.center("The point that the pattern is fixed to.")
  let angle: Parameter<Double>?

  /// Without an angle, the screen cannot be turned.
  init(angle: Argument?) {
    self.angle = angle.map {
      .angle("angle", "How far the pattern is turned.", default: $0, key: "inputAngle")
    }
  }

  var all: [any AnyParameter] { [width, angle, sharpness].compactMap { $0 } + [center] }

  func screen(for call: Call, turnedBy turn: Double = 0) -> Screen {
    Screen(
      center: call[center], width: call[width], angle: (angle.map { call[$0] } ?? 0) + turn,
      sharpness: call[sharpness], spelling: call.spelling)
  }
}
