import ImgGraph

extension FilterDescriptor {
  static let duotone: FilterDescriptor = {
    let dark = Parameter.color(
      "dark", "What black becomes.", default: ColorValue(hex: 0x0B1340), key: "inputColor0")
    let light = Parameter.color(
      "light", "What white becomes.", default: ColorValue(hex: 0x8FF0E0), key: "inputColor1")
    return FilterDescriptor(
      "duotone", coreImage: "CIFalseColor", displayName: "Duotone",
      summary: "Prints the picture in two colours, one for shadows and one for highlights.",
      details: """
        Mixes the two colours by luma, on sRGB-encoded values. Their alpha multiplies the picture's. \
        `CIFalseColor` mixes in linear light.
        """,
      example: "duotone(#24004a, #ff9e7a)", scaling: .smooth, parameters: [dark, light]
    ) { image, call in
      guard call.spelling == .coreImage else { return image.mapped(through: [call[dark], call[light]]) }
      let color = mix(call[dark].premultiplied, call[light].premultiplied, clamp(image.linear.rgb.luminance))
      return ImageGraph(extent: image.extent, premultiplied: color * image.linear.a)
    }
  }()
}
