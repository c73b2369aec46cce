import ImgGraph

extension FilterDescriptor {
  static let monochrome: FilterDescriptor = {
    let color = Parameter.color(
      "color", "The colour of the middle tones.", default: ColorValue(hex: 0x99734D), key: "inputColor")
    let intensity = Parameter.number(
      "intensity", "How far to go from the original towards the one colour.", default: 1, identity: 0,
      limits: 0...100, slider: 0...1, key: "inputIntensity")
    return FilterDescriptor(
      "monochrome", coreImage: "CIColorMonochrome", displayName: "Monochrome",
      summary: "Renders the picture in shades of one colour.",
      details: "In linear light, a ramp from black through the colour, at luminance 0.5, to white.",
      example: "monochrome(#5fa8d3)", scaling: .smooth, parameters: [color, intensity]
    ) { image, call in
      let tint = call[color].linear.rgb
      return image.mapColors(as: .linear) { original in
        let level = original.luminance * 2
        let toned = select(level .< 1, tint * level, 1 - (1 - tint) * (2 - level))
        return mix(original, toned, Scalar(call[intensity]))
      }
    }
  }()
}
