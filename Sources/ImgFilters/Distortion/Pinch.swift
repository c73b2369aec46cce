import ImgGraph

extension FilterDescriptor {
  static let pinch: FilterDescriptor = {
    let (radius, center) = (Parameter.reach(of: "pinch"), Parameter.center())
    let scale = Parameter.number(
      "scale", "How hard the picture is pulled in.", default: 0.5, identity: 0, limits: 0...100,
      slider: 0...2,
      key: "inputScale")
    return FilterDescriptor(
      "pinch", coreImage: "CIPinchDistortion", displayName: "Pinch",
      summary: "Pulls a round part of the picture in towards a point.",
      details:
        "A distance `d` from the centre moves towards `sqrt(d * radius)`, by `scale` at the centre and not at all at the rim.",
      example: "pinch(60%, scale: 0.8)", scaling: .smooth, parameters: [radius, scale, center]
    ) { image, call in
      guard call[scale] != 0 else { return image }
      return image.distorted(within: call[radius], of: call[center], edges: call.edges) { offset, closeness in
        offset
          * mix(1, sqrt(Scalar(call[radius]) / max(offset.length, 1e-3)), closeness * Scalar(call[scale]))
      }
    }
  }()
}
