import ImgGraph

extension FilterDescriptor {
  static let whitePoint: FilterDescriptor = {
    let color = Parameter.color(
      "color", "What white becomes.", default: ColorValue(hex: 0xFFE4C4), identity: .white, key: "inputColor")
    return FilterDescriptor(
      "white_point", coreImage: "CIWhitePointAdjust", displayName: "White point",
      summary: "Tints the picture, as a coloured light would.",
      details: "Multiplies linear light by the colour, and alpha by its alpha.",
      example: "white_point(#ffd9b0)",
      scaling: .smooth, parameters: [color]
    ) { image, call in
      image.mapPixels(as: .linear) { $0 * call[color].linear }
    }
  }()
}
