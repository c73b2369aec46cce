import ImgGraph

extension FilterDescriptor {
  static let twirl: FilterDescriptor = {
    let (radius, center) = (Parameter.reach(of: "twirl"), Parameter.center())
    let angle = Parameter.angle(
      "angle", "How far the middle turns.", default: 180, identity: 0, slider: -720...720, key: "inputAngle")
    return FilterDescriptor(
      "twirl", coreImage: "CITwirlDistortion", displayName: "Twirl",
      summary: "Winds a round part of the picture into a spiral.",
      details:
        "Each ring turns by `angle * (1 - smoothstep(distance / radius))`. The Core Image spelling is not antialiased.",
      example: "twirl(angle: 180)",
      scaling: .linear, parameters: [radius, angle, center]
    ) { image, call in
      guard call[angle] != 0 else { return image }
      return image.distorted(
        within: call[radius], of: call[center], edges: call.edges, antialiases: call.spelling == .native
      ) { offset, closeness in
        offset.rotated(by: closeness * Scalar(-call[angle]))
      }
    }
  }()
}
