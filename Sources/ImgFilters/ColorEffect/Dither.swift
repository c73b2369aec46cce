import ImgGraph

extension FilterDescriptor {
  static let dither: FilterDescriptor = {
    let intensity = Parameter.number(
      "intensity", "The range of the noise, where 1 is from black to white.", default: 0.1, identity: 0,
      limits: 0...5, slider: 0...1, key: "inputIntensity")
    let seed = Parameter.seed
    return FilterDescriptor(
      "dither", coreImage: "CIDither", displayName: "Dither",
      summary: "Adds fine noise, which breaks up bands when tones are rounded.",
      details: """
        Adds the same uniform noise to the three sRGB-encoded values. Before `posterize(n)`, an intensity of \
        `1 / (n - 1)` keeps the mean of every tone. `CIDither` adds it to linear light, which is a guess.
        """,
      example: "dither(1 / 3) | posterize(4)", scaling: .harsh, parameters: [intensity, seed]
    ) { image, call in
      let position = Point.current - Point(call.spelling == .native ? image.gridOrigin : .zero)
      let noise = Scalar.random(at: position, seed: Scalar(call[seed])) - 0.5
      return image.mapColors(as: call.toneForm) { $0 + noise * Scalar(call[intensity]) }
    }
  }()
}
