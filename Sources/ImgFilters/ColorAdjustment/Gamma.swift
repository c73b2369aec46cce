import ImgGraph

extension FilterDescriptor {
  static let gamma: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "Above 1 the middle tones get lighter, and below 1 darker.", default: 1.4, identity: 1,
      limits: 0.01...100, slider: 0.25...4)
    return FilterDescriptor(
      "gamma", displayName: "Gamma",
      summary: "Lightens or darkens the middle tones, and keeps black and white.",
      details: "`c ^ (1 / amount)` on sRGB-encoded values. A negative value keeps its sign.",
      example: "gamma(1.6)", scaling: .smooth, parameters: [amount]
    ) { image, call in
      image.mapColors(as: .encoded) { color in color.map { $0.signedPower(1 / call[amount]) } }
    }
  }()

  static let coreImageGamma: FilterDescriptor = {
    let power = Parameter.number(
      "power", "Above 1 the middle tones get darker, and below 1 lighter.", default: 1, identity: 1,
      limits: 0...100, slider: 0.25...4, key: "inputPower")
    return FilterDescriptor(
      nil, coreImage: "CIGammaAdjust", displayName: "Gamma in linear light",
      summary: "Raises linear light to a power.",
      details: "`c ^ inputPower` on linear light. A negative value keeps its sign.",
      example: "CIGammaAdjust(inputPower: 1.6)", nativeEquivalent: "gamma(1 / 1.6)", scaling: .smooth,
      parameters: [power]
    ) { image, call in
      image.mapColors(as: .linear) { color in color.map { $0.signedPower(call[power]) } }
    }
  }()
}
