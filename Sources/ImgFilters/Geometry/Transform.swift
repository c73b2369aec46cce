import ImgGraph

extension FilterDescriptor {
  static let transform = FilterDescriptor(
    "transform", coreImage: "CIAffineTransform", displayName: "Affine transform",
    summary: "Moves, scales, turns and skews the picture by a matrix.",
    details: """
      Natively it is CSS's `matrix()` about the top left corner, and the size stays. Shrinking is antialiased. \
      Whole-pixel moves, mirrors and right angles are exact.
      """,
    example: "transform([0.7, 0.1, -0.2, 0.7, 100, 20])",
    parameters: [AffineMatrix.parameter, Parameter.ringing]
  ) { image, call in
    try image.projected(
      by: AffineMatrix.projection(in: call), outline: call.outline, ringing: call.ringing, within: call.window
    )
  }
}
