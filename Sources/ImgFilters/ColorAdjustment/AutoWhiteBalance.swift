import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let autoWhiteBalance: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "The share of the cast to take away.", default: 1, identity: 0, limits: 0...1, slider: 0...1)
    return FilterDescriptor(
      "auto_white_balance", displayName: "Automatic white balance",
      summary: "Finds the colour of the light, and makes it white.",
      details: """
        Takes the light to be the commonest colour of the lightest and palest pixels, and scales the channels to make \
        that grey. Burnt-out white stays white. A scene with nothing white or grey in it, such as a sunset, loses its \
        mood: lower `amount`, or pick a grey for `white_balance(neutral:)`.
        """,
      example: "white_balance(11000) | auto_white_balance", scaling: .smooth,
      synonyms: ["awb", "auto_color", "auto_wb"], parameters: [amount]
    ) { image, call in
      guard call[amount] > 0, !image.extent.isEmpty else { return image }
      _ = try call.finiteFrame()
      let light = ImageGraph(
        digesting: [image.averaged(toAtMost: 40_000)], as: .linear, name: "colour of light", count: 1,
        layout: .rgb
      ) { [SIMD4(LightEstimate($0[0]).color, 1)] }
      let cast = pow(light.measurement().rgb, Scalar(call[amount]))
      return image.mapColors(as: .linear) { color in
        let isBurntOut = smoothstep(0.96, 1, color.minimum) * (1 - smoothstep(1, 1.04, color.maximum))
        return mix(color.removing(cast: cast), color, isBurntOut)
      }
    }
  }()
}

/// The colour of a scene's light: a mean shift among the logarithms of its pixels' colours.
private struct LightEstimate {
  /// From blue to amber, and from magenta to green.
  private static let axes: [SIMD3<Double>] = [
    [1, 0, -1] / 2.0.squareRoot(), [-1, 2, -1] / 6.0.squareRoot(),
  ]

  private var samples: [(tint: SIMD2<Double>, weight: Double)] = []

  /// Takes linear light with straight alpha.
  init(_ pixels: [SIMD4<Double>]) {
    for pixel in pixels where pixel.w > 0 {
      let light = SIMD3(pixel.x, pixel.y, pixel.z)
      let logarithms = SIMD3((0..<3).map { log(light[$0] > 1e-3 ? min(light[$0], 4) : 1e-3) })
      let tint = SIMD2(Self.axes.map { ($0 * logarithms).sum() })
      // A full channel has lost part of its colour, and three have lost all.
      let fullCount = (0..<3).count { abs(light[$0] - 1) < 0.02 }
      let trust = [1, 0.15, 0.15, 1e-6][fullCount] * pixel.w
      // Real lights differ more in warmth than in greenness.
      let oddness = (tint.x * tint.x + 4 * tint.y * tint.y) / 2
      samples.append((tint, trust * exp(7 * logarithms.sum() / 3 - oddness)))
    }
  }

  /// In linear light, at no particular brightness.
  var color: SIMD3<Double> {
    var center = SIMD2<Double>.zero
    for width in [Double.infinity, 0.4, 0.25, 0.15, 0.1] {
      var sums = SIMD3<Double>.zero
      for (tint, weight) in samples {
        let distance = (tint - center).distance / width
        sums += SIMD3(tint, 1) * (weight * exp(-distance * distance / 2))
      }
      if sums.z > 0 { center = SIMD2(sums.x, sums.y) / sums.z }
    }
    // Anything stronger is the colour of a thing, and not of a light.
    center = center.clamped(lowerBound: [-1, -0.4], upperBound: [1.6, 0.4])
    let logarithms = Self.axes[0] * center.x + Self.axes[1] * center.y
    return SIMD3((0..<3).map { exp(logarithms[$0]) })
  }
}
