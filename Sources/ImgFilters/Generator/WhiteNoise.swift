import ImgGraph

extension FilterDescriptor {
  static let whiteNoise: FilterDescriptor = {
    let seed = Parameter.seed
    let isColored = Parameter.boolean("colored", "Whether each channel has its own noise.", default: false)
    return FilterDescriptor(
      "white_noise", coreImage: "CIRandomGenerator", displayName: "White noise",
      summary: "Makes a picture in which every pixel is random.",
      details: """
        Natively it is opaque, and its sRGB-encoded values are evenly spread. `CIRandomGenerator` has four \
        independent channels in linear light, alpha among them. The numbers are not Core Image's own.
        """,
      example: "white_noise(colored: true)", sizing: .generates, scaling: .harsh,
      parameters: [seed, isColored]
    ) { _, call in
      guard call.spelling == .native else {
        return ImageGraph(
          extent: .infinite,
          linear: Pixel(components: (0..<4).map { .random(at: .current, seed: Scalar($0)) }))
      }
      let position = Point.current - Point(try call.finiteFrame().topLeft)
      let color = RGB(isColored: call[isColored]) { channel in
        .random(at: position + Scalar(Double(channel) / 8), seed: Scalar(call[seed]))
      }
      return ImageGraph(extent: call.frame, encoded: Pixel(color))
    }
  }()
}

extension RGB {
  /// A value for each of the three channels, or the first one's as a grey.
  init(isColored: Bool, channel: (Int) -> Scalar) {
    self = isColored ? RGB(components: (0..<3).map(channel)) : RGB(gray: channel(0))
  }
}
