import ImgGraph

extension FilterDescriptor {
  static let checkerboard: FilterDescriptor = pattern(
    "checkerboard", coreImage: "CICheckerboardGenerator", displayName: "Checkerboard",
    summary: "Makes a board of squares in two colours.", example: "checkerboard(12%, ivory, sienna)"
  ) { $0.x * $0.y }

  static let stripes: FilterDescriptor = pattern(
    "stripes", coreImage: "CIStripesGenerator", displayName: "Stripes",
    summary: "Makes upright stripes in two colours.", example: "stripes(8%, ivory, teal, sharpness: 0.8)"
  ) { $0.x }

  /// - Parameter wave: From a square wave along each axis, 1 in the first cell after the centre and -1 in the
  ///   next, to 1 for the second colour and -1 for the first.
  private static func pattern(
    _ name: String, coreImage: String, displayName: String, summary: String, example: String,
    wave: @escaping @Sendable (Point) -> Scalar
  ) -> FilterDescriptor {
    let size = Parameter.length(
      "size", "The width of each square or stripe.", default: 32, limits: 0.01...1e6, slider: 1...200,
      key: "inputWidth")
    let colors = ColorPair(.white, .black)
    let sharpness = Parameter.number(
      "sharpness", "At 0 the colours fade into each other all the way.", default: 1, limits: 0...1,
      slider: 0...1,
      key: "inputSharpness")
    let center = Parameter.point(
      "center", "A point where the colours meet.", default: [0, 0], key: "inputCenter")
    return FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary,
      details: "The profile at a sharpness below 1 is a guess.", example: example, sizing: .generates,
      scaling: .harsh,
      parameters: [size] + colors.parameters + [sharpness, center]
    ) { _, call in
      let width = call[size]
      let fade = max(width * (1 - call[sharpness]), 1)
      let waves = (Point.current - Point(call[center])).map { offset in
        let fromEdge: Scalar =
          Scalar(width / 2) - abs(mod(offset + Scalar(width / 2), Scalar(2 * width)) - Scalar(width))
        return clamp(fromEdge * Scalar(2 / fade), -1, 1)
      }
      // Natively the first colour comes first, and in Core Image second.
      let side = call.spelling == .native ? -wave(waves) : wave(waves)
      let share = side * 0.5 + 0.5
      return colors.image(at: call[sharpness] < 1 ? smoothstep(0, 1, share) : share, in: call)
    }
  }
}
