import ImgGraph

extension FilterDescriptor {
  static let canny: FilterDescriptor = {
    func threshold(_ name: String, _ summary: String, default value: Argument, key: String) -> Parameter<
      Double
    > {
      .number(name, summary, default: value, limits: 0...1e6, slider: 0...0.3, key: key)
    }
    let radius = Parameter.length(
      "radius", "The sigma of the blur that hides finer detail.", default: 1.6, slider: 0...10,
      key: "inputGaussianSigma")
    let low = threshold(
      "low", "The least slope that continues an edge.", default: 0.02, key: "inputThresholdLow")
    let high = threshold(
      "high", "The least slope that starts an edge.", default: 0.05, key: "inputThresholdHigh")
    let passes = Parameter.integer(
      "passes", "How many pixels an edge can be continued.", default: 10, limits: 0...20,
      key: "inputHysteresisPasses")
    let meaning = "Whether to measure sRGB-encoded values, and not light."
    let perceptual = Parameter.boolean("perceptual", meaning, default: true)
    let encoded = Parameter.boolean("encoded", meaning, default: false, key: "inputPerceptual").coreImageOnly
    return FilterDescriptor(
      "canny", coreImage: "CICannyEdgeDetector", displayName: "Canny edges",
      summary: "Traces edges as thin white lines on black.",
      details: "A slope is the change over two pixels, by Sobel's weights, where black to white is 1.",
      example: "canny(1.2)", scaling: .harsh, parameters: [radius, low, high, passes, perceptual, encoded]
    ) { image, call in
      let gray =
        call[call.spelling == .native ? perceptual : encoded]
        ? image.lightness : ImageGraph(extent: image.extent, field: image.premultiplied.rgb.luminance)
      let crest = gray.blurred(sigma: call[radius], edges: .clamp).steepestSlopes.field
      var lines = ImageGraph(extent: image.extent, field: (crest .> Scalar(call[high])).indicator)
      let faint = (crest .> Scalar(min(call[low], call[high]))).indicator
      for _ in 0..<call[passes] {
        let near = Extremum.greatest.inDisc(of: lines, radius: 1.5, edges: .clamp)
        lines = ImageGraph(extent: image.extent, field: near.field * faint)
      }
      return image.mapColors(as: .linear) { _ in RGB(gray: lines.field) }
    }
  }()
}

extension ImageGraph {
  /// The steepness of a field where it is greater than just uphill and downhill, and 0 elsewhere.
  fileprivate var steepestSlopes: ImageGraph {
    let slope = Slope.sobel.of(self)
    let steepness = ImageGraph(extent: extent, field: slope.length).extended(.clamp)
    func isCrest(_ x: Int, _ y: Int) -> Scalar {
      // One side may tie, so that a step exactly between two pixels gives one line.
      let (before, after) = (
        steepness.pixel(as: .premultiplied, x: -x, y: -y), steepness.pixel(as: .premultiplied, x: x, y: y)
      )
      return ((steepness.field .> before.r) .& (steepness.field .>= after.r)).indicator
    }
    let (size, tangent): (Point, Scalar) = (abs(slope), 0.414_213_56)
    let diagonal = select(slope.x * slope.y .> 0, isCrest(1, 1), isCrest(-1, 1))
    let steep = select(size.x .< size.y * tangent, isCrest(0, 1), diagonal)
    return ImageGraph(
      extent: extent, field: select(size.y .<= size.x * tangent, isCrest(1, 0), steep) * steepness.field)
  }
}
