import ImgGraph

extension FilterDescriptor {
  static let sketch: FilterDescriptor = {
    let intensity = Parameter.number(
      "intensity", "What the strength of each edge is multiplied by.", default: 1, limits: 0...1e4,
      slider: 0...10,
      key: "inputEdgeIntensity")
    let threshold = Parameter.number(
      "threshold", "The strength from which an edge is drawn.", default: 0.1, limits: 0...1e4, slider: 0...1,
      key: "inputThreshold")
    let contrast = Parameter.number(
      "contrast", "How quickly the lines reach full black.", default: 8, limits: 0.25...1e4,
      slider: 0.25...200,
      key: "inputContrast")
    let level = Parameter.noiseLevel(default: 0.07, identity: nil, key: "inputNRNoiseLevel")
    let sharpness = Parameter.edgeSharpness(default: 0.71, identity: nil, key: "inputNRSharpness")
    let paper = Parameter.paper(default: .white)
    return FilterDescriptor(
      "sketch", coreImage: "CILineOverlay", displayName: "Sketch", summary: "Draws the edges in black ink.",
      details: """
        Runs `reduce_noise`, then measures the slope of luma with Sobel's weights. The ink is \
        `(intensity * slope - threshold) * contrast`. In `CILineOverlay` the paper is transparent.
        """,
      example: "sketch(contrast: 3)", scaling: .harsh,
      parameters: [intensity, threshold, contrast, level, sharpness, paper]
    ) { image, call in
      let coverage = image.reducingNoise(below: call[level], sharpness: call[sharpness])
        .inkCoverage(intensity: call[intensity], threshold: call[threshold], contrast: call[contrast])
      return image.drawing(.black, coverage: coverage, on: call.spelling == .native ? call[paper] : .clear)
    }
  }()
}

extension ImageGraph {
  /// The share of light that black lines along the edges take away.
  func inkCoverage(intensity: Double, threshold: Double, contrast: Double) -> Scalar {
    let strength = Slope.sobel.of(lightness).length * Scalar(intensity)
    let ink = clamp((strength - Scalar(threshold)) * Scalar(contrast))
    // Half of the ink should look mid-grey, which takes more than half of the light away.
    return 1 - sRGBDecoded(1 - ink)
  }
}
