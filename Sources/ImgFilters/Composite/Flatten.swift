import ImgGraph

extension FilterDescriptor {
  static let flatten: FilterDescriptor = {
    let color = Parameter.color("color", "The colour behind the picture.", default: .white, identity: .clear)
    return FilterDescriptor(
      "flatten", displayName: "Flatten",
      summary: "Puts a colour behind the transparent parts of the picture.",
      details: "Mixes sRGB-encoded values, as a browser does when it shows the picture on that colour.",
      example: "round_corners(30%) | flatten(gold)", scaling: .smooth, parameters: [color]
    ) { image, call in
      guard image.layout.hasAlpha else { return image }
      return image.mapPixels(as: .encoded) {
        BlendMode.mixing(.normal).blended($0, onto: call[color].encoded)
      }
    }
  }()
}
