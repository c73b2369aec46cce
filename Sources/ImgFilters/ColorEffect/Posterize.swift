import ImgGraph

extension FilterDescriptor {
  static let posterize: FilterDescriptor = {
    let levels = Parameter.number(
      "levels", "How many values each channel keeps.", default: 6, limits: 2...65536, slider: 2...30,
      key: "inputLevels")
    return FilterDescriptor(
      "posterize", coreImage: "CIColorPosterize", displayName: "Posterise",
      summary: "Leaves each channel a few values, for flat areas of colour.",
      details: """
        `round(c (levels - 1)) / (levels - 1)` on sRGB-encoded values. `CIColorPosterize` rounds linear light.
        """,
      example: "posterize(4)", parameters: [levels]
    ) { image, call in
      let steps = Scalar(call[levels] - 1)
      return image.mapColors(as: call.toneForm) { round($0 * steps) / steps }
    }
  }()
}
