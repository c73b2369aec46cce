import ImgGraph

extension FilterDescriptor {
  static let colorControls: FilterDescriptor = {
    let saturation = Parameter.number(
      "saturation", "0 gives greys, and more than 1 is more vivid.", default: 1, identity: 1,
      limits: 0...1000,
      slider: 0...2, key: "inputSaturation")
    let brightness = Parameter.number(
      "brightness", "Light to add.", default: 0, identity: 0, limits: -1...1000, slider: -1...1,
      key: "inputBrightness")
    let contrast = Parameter.number(
      "contrast", "0 gives flat grey, and more than 1 adds contrast.", default: 1, identity: 1,
      limits: 0...1000,
      slider: 0.25...4, key: "inputContrast")
    return FilterDescriptor(
      nil, coreImage: "CIColorControls", displayName: "Colour controls",
      summary: "Changes saturation, contrast and brightness in linear light.",
      details: """
        `c = y + (c - y) inputSaturation`, where y is luminance, then \
        `(c - 0.5) inputContrast + 0.5 + inputBrightness`. The three native controls work on sRGB-encoded \
        values, so their numbers differ.
        """,
      example: "CIColorControls(inputSaturation: 1.5, inputBrightness: 0.03, inputContrast: 1.1)",
      nativeEquivalent: "saturation(1.5) | contrast(1.2) | brightness(1.05)",
      scaling: .smooth, parameters: [saturation, brightness, contrast]
    ) { image, call in
      image.mapColors(as: .linear) { color in
        let saturated = mix(RGB(gray: color.luminance), color, Scalar(call[saturation]))
        return saturated.contrasted(by: call[contrast]) + Scalar(call[brightness])
      }
    }
  }()
}
