import ImgGraph

extension FilterDescriptor {
  static let invert = FilterDescriptor(
    "invert", coreImage: "CIColorInvert", displayName: "Invert", summary: "Makes a negative.",
    details:
      "`1 - c` on sRGB-encoded values, as in CSS. `CIColorInvert` inverts linear light, which is a guess.",
    example: "invert", scaling: .smooth, synonyms: ["negate", "negative"]
  ) { image, call in
    image.mapColors(as: call.toneForm) { 1 - $0 }
  }
}
