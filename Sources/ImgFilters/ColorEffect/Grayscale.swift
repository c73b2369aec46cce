import ImgGraph

extension FilterDescriptor {
  static let grayscale = FilterDescriptor(
    "grayscale", displayName: "Greyscale", summary: "Takes the colour out.",
    details: "`0.2126 r + 0.7152 g + 0.0722 b` on sRGB-encoded values, as in CSS.", example: "grayscale",
    scaling: .smooth, synonyms: ["desaturate"]
  ) { image, _ in
    image.mapColors(as: .encoded) { RGB(gray: $0.luma) }
  }
}
