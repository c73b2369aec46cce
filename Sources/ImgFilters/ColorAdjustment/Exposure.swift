import ImgGraph

extension FilterDescriptor {
  static let exposure: FilterDescriptor = {
    let stops = Parameter.number(
      "ev", "Stops of light to add. Below 0 the picture gets darker.", default: 0.5, identity: 0,
      limits: -64...64, slider: -4...4, key: "inputEV")
    return FilterDescriptor(
      "exposure", coreImage: "CIExposureAdjust", displayName: "Exposure",
      summary: "Multiplies the light, as a longer exposure would.",
      details: "Multiplies linear light by `2 ^ ev`.", example: "exposure(1)", scaling: .linear,
      parameters: [stops]
    ) { image, call in
      image.mapColors(as: .linear) { $0 * exp2(Scalar(call[stops])) }
    }
  }()
}
