import ImgGraph

extension Parameter<ColorValue> {
  static func paper(default value: ColorValue) -> Self {
    color("paper", "The colour between the lines, which may be transparent.", default: value)
  }
}

extension ImageGraph {
  /// Ink on paper, in the shape of this image.
  func drawing(_ ink: ColorValue, coverage: Scalar, on paper: ColorValue) -> ImageGraph {
    mapPixels(as: .premultiplied) { mix(paper.premultiplied, ink.premultiplied, coverage) * $0.a }
  }
}
