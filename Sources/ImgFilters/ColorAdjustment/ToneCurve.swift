import ImgGraph

extension FilterDescriptor {
  static let toneCurve: FilterDescriptor = {
    let points = (0..<5).map { index -> Parameter<[Double]> in
      let neutral = Argument.numbers([Double(index) / 4, Double(index) / 4])
      return Parameter.numbers(
        "point\(index)", "A point of the curve, as `[input, output]`.", count: 2...2, default: neutral,
        identity: neutral, key: "inputPoint\(index)")
    }
    let extrapolate = Parameter.extrapolate
    return FilterDescriptor(
      nil, coreImage: "CIToneCurve", displayName: "Tone curve",
      summary: "Changes tones along a curve through five points.",
      details: """
        A natural cubic spline on sRGB-encoded values. Beyond its ends it is level, or with `inputExtrapolate` \
        goes straight on. Of points with the same input, the first counts.
        """,
      example: "CIToneCurve(inputPoint1: [0.25, 0.15], inputPoint3: [0.75, 0.85])",
      nativeEquivalent: "curves([0, 0.15, 0.5, 0.85, 1])", scaling: .smooth,
      parameters: points + [extrapolate]
    ) { image, call in
      var knots: [SIMD2<Double>] = []
      for point in points.map({ SIMD2(call[$0].map { $0.clamped(to: -100...100) }) }) {
        if knots.allSatisfy({ abs($0.x - point.x) > 1e-4 }) { knots.append(point) }
      }
      if knots.count == 1 { knots.append(knots[0] + [1, 0]) }
      let curve = Spline(naturalThrough: knots.sorted { $0.x < $1.x }).kernel(
        extrapolating: call[extrapolate])
      return image.mapColors(as: .encoded) { $0.map(curve) }
    }
  }()
}
