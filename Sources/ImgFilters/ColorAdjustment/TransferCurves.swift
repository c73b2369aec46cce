import ImgGraph

extension FilterDescriptor {
  static let applySRGBCurve = FilterDescriptor(
    "srgb_encode", coreImage: "CILinearToSRGBToneCurve", displayName: "Apply the sRGB curve",
    summary: "Puts light through sRGB's curve, so that later steps work on encoded values.",
    details: "Files are decoded and encoded without being asked. Follow this with `srgb_decode` to undo it.",
    example: "srgb_encode", scaling: .smooth
  ) { image, _ in
    ImageGraph(extent: image.extent, linear: image.encoded)
  }

  static let removeSRGBCurve = FilterDescriptor(
    "srgb_decode", coreImage: "CISRGBToneCurveToLinear", displayName: "Remove the sRGB curve",
    summary: "Undoes `srgb_encode`.",
    details: "`srgb_encode | blur(5) | srgb_decode` blurs encoded values, as a browser does.",
    example: "srgb_decode", scaling: .smooth
  ) { image, _ in
    ImageGraph(extent: image.extent, encoded: image.linear)
  }
}
