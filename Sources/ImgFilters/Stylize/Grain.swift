import ImgGraph

extension FilterDescriptor {
  static let grain: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "How strong the grain is.", default: 0.2, identity: 0, limits: 0...10, slider: 0...1)
    let size = Parameter.length(
      "size", "The width of a grain.", default: 1.5, limits: 0...1000, slider: 0...10)
    let color = Parameter.number(
      "color", "How much the channels' grains differ.", default: 0, limits: 0...1, slider: 0...1)
    let seed = Parameter.seed
    return FilterDescriptor(
      "grain", displayName: "Film grain", summary: "Adds the grain of film, most of all in the midtones.",
      details: """
        Blurred noise is added to sRGB-encoded values. At mid-grey its standard deviation is `0.15 * amount`, \
        whatever the size. Pure black and white stay clean.
        """,
      example: "grain(0.35)", parameters: [amount, size, color, seed]
    ) { image, call in
      guard call[amount] > 0 else { return image }
      let position = Point.current - Point(image.gridOrigin)
      // Pixel centres are at halves, so these shifts give each channel numbers of its own.
      let layers = [0, 0.25, 0.5, 0.75].map { (shift: Double) in
        Scalar.random(at: position + Scalar(shift), seed: Scalar(call[seed])) - 0.5
      }
      let own = RGB(components: Array(layers[1...])) * Scalar(call[color].squareRoot())
      let white = ImageGraph(
        extent: .infinite, premultiplied: Pixel(own + layers[0] * Scalar((1 - call[color]).squareRoot())))
      let sigma = 0.4 * call[size]
      let deviation = Gaussian.weights(sigma: sigma).reduce(0) { $0 + $1 * $1 } / Double(12).squareRoot()
      let noise = white.blurred(sigma: sigma, edges: .clamp).premultiplied.rgb
      return image.mapColors(as: .encoded) { color in
        let level = clamp(color.luma)
        return noise * (sqrt(level * (1 - level)) * Scalar(0.3 * call[amount] / deviation)) + color
      }
    }
  }()
}
