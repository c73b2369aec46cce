import ImgGraph

extension FilterDescriptor {
  static let levels: FilterDescriptor = {
    func level(_ name: String, _ summary: String, neutral: Argument) -> Parameter<Double> {
      Parameter.number(name, summary, default: neutral, identity: neutral, limits: 0...1, slider: 0...1)
    }
    let black = level("black", "The value that becomes black.", neutral: 0)
    let white = level("white", "The value that becomes white.", neutral: 1)
    let gamma = Parameter.number(
      "gamma", "Above 1 the middle tones get lighter.", default: 1, identity: 1, limits: 0.01...100,
      slider: 0.25...4)
    let outputBlack = level("output_black", "What black then becomes.", neutral: 0)
    let outputWhite = level("output_white", "What white then becomes.", neutral: 1)
    let channel = Parameter<ChannelChoice>.choice("channel", "The channel to change.", default: .all)
    return FilterDescriptor(
      "levels", displayName: "Levels", summary: "Sets the black point, the white point and the middle tones.",
      details: """
        On sRGB-encoded values from 0 to 1: stretches `black` to `white` over the whole range, clips what falls \
        outside, applies `c ^ (1 / gamma)`, and fits the result between the two output levels. For a photo \
        editor's numbers, write `levels(20 / 255, 235 / 255)`.
        """,
      example: "levels(0.15, 0.85, gamma: 1.2)",
      scaling: .smooth, parameters: [black, white, gamma, outputBlack, outputWhite, channel]
    ) { image, call in
      guard call[white] > call[black] else {
        throw call.error(
          white, "must be above 'black', which is \(call[black].literal)",
          hint: "to reverse the tones, swap output_black and output_white")
      }
      let gain = Scalar(1 / max(call[white] - call[black], 1e-9))
      return image.mapColors(as: .encoded) { color in
        call[channel].applying(to: color) { value in
          let stretched = clamp((value - Scalar(call[black])) * gain).signedPower(1 / call[gamma])
          return mix(Scalar(call[outputBlack]), Scalar(call[outputWhite]), stretched)
        }
      }
    }
  }()
}

private enum ChannelChoice: String, CaseIterable {
  case all, red, green, blue

  func applying(to color: RGB, _ curve: (Scalar) -> Scalar) -> RGB {
    let channels = zip([Self.red, .green, .blue], color.components)
    return RGB(components: channels.map { self == .all || self == $0 ? curve($1) : $1 })
  }
}
