import ImgGraph

extension FilterDescriptor {
  static let reduceNoise: FilterDescriptor = {
    let level = Parameter.noiseLevel(default: 0.02, identity: 0, key: "inputNoiseLevel")
    let sharpness = Parameter.edgeSharpness(default: 0.4, identity: 0, key: "inputSharpness")
    return FilterDescriptor(
      "reduce_noise", coreImage: "CINoiseReduction", displayName: "Noise reduction",
      summary: "Smooths faint detail and sharpens the rest.",
      details: """
        Detail is the difference from a 5 x 5 blur, in linear light. The blur is measured from Core Image; the \
        gradual change from smoothing to sharpening around `level` is a guess. `denoise` keeps more in shadows.
        """,
      example: "reduce_noise(0.04, 0.8)", parameters: [level, sharpness]
    ) { image, call in
      image.reducingNoise(below: call[level], sharpness: call[sharpness])
    }
  }()
}

extension Parameter<Double> {
  static func noiseLevel(default value: Argument, identity: Argument?, key: String) -> Self {
    number(
      "level", "Differences of light below this count as noise.", default: value, identity: identity,
      limits: 0...100,
      slider: 0...0.1, key: key)
  }

  static func edgeSharpness(default value: Argument, identity: Argument?, key: String) -> Self {
    number(
      "sharpness", "How much larger differences are strengthened.", default: value, identity: identity,
      limits: 0...100, slider: 0...2, key: key)
  }
}

extension ImageGraph {
  func reducingNoise(below level: Double, sharpness: Double) -> ImageGraph {
    guard level > 0 || sharpness > 0 else { return self }
    let weights = [0.1, 0.24, 0.32, 0.24, 0.1]
    let soft = convolved(.horizontal, weights: weights, edges: .clamp)
      .convolved(.vertical, weights: weights, edges: .clamp).premultiplied
    return mapPixels(as: .premultiplied) { pixel in
      let detail = pixel - soft
      let size = max(abs(detail.rgb).maximum, abs(detail.a))
      let kept = level > 1e-9 ? smoothstep(Scalar(level / 2), Scalar(level * 1.5), size) : 1
      return (detail * (kept * Scalar(1 + sharpness)) + soft).withBoundedAlpha
    }
  }
}
