import ImgGraph

extension FilterDescriptor {
  static let bump: FilterDescriptor = {
    let (radius, center) = (Parameter.reach(of: "bump"), Parameter.center())
    return FilterDescriptor(
      "bump", coreImage: "CIBumpDistortion", displayName: "Bump",
      summary: "Swells or sinks a round part of the picture.",
      details:
        "Distances from the centre are read at `1 - scale * (1 - smoothstep(distance / radius))` times their length.",
      example: "bump(scale: 0.6)", scaling: .linear, parameters: [radius, swelling, center]
    ) { image, call in
      guard call[swelling] != 0 else { return image }
      return image.distorted(within: call[radius], of: call[center], edges: call.edges) { offset, closeness in
        offset * (1 - closeness * Scalar(call[swelling]))
      }
    }
  }()

  static let linearBump: FilterDescriptor = {
    let radius = Parameter.reach(of: "bump", percent: 35)
    let angle = Parameter.angle(
      "angle", "The direction of the line. At 0 it is level.", default: 0, key: "inputAngle")
    let center = Parameter.center("A point on the line.")
    return FilterDescriptor(
      "linear_bump", coreImage: "CIBumpDistortionLinear", displayName: "Linear bump",
      summary: "Swells or sinks the picture along a line.",
      details: "The curve of `bump`, applied to the distance from the line.",
      example: "linear_bump(scale: 0.7, angle: 90)", parameters: [radius, swelling, angle, center]
    ) { image, call in
      guard call[radius] > 0.01, call[swelling] != 0 else { return image }
      func shift(_ distance: Scalar) -> Scalar {
        distance * (smoothstep(0, Scalar(call[radius]), abs(distance)) - 1) * Scalar(call[swelling])
      }
      let normal = Point(.heading(call[angle] + .pi / 2))
      let shrinkage = ImageGraph.shrinkage(of: { $0 + Point(shift($0.x), 0) }, within: call[radius])
      return image.warpedSmoothly(extent: image.extent, edges: call.edges, shrinkage: shrinkage) {
        $0 + normal * shift(($0 - Point(call[center])).dot(normal))
      }
    }
  }()

  private static let swelling = Parameter.number(
    "scale", "How much the middle swells. Below 0 it sinks.", default: 0.5, identity: 0, limits: -100...100,
    slider: -1...1, key: "inputScale")
}
