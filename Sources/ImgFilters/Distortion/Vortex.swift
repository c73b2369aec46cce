import ImgGraph

extension FilterDescriptor {
  static let vortex: FilterDescriptor = {
    let (radius, center) = (Parameter.reach(of: "vortex", percent: 50), Parameter.center())
    let angle = Parameter.angle(
      "angle", "How far the very middle turns.", default: 1440, identity: 0, slider: -5400...5400,
      key: "inputAngle")
    return FilterDescriptor(
      "vortex", coreImage: "CIVortexDistortion", displayName: "Vortex",
      summary: "Spins the picture like water round a drain, ever faster towards the middle.",
      details: """
        As `twirl`, with each ring's turn divided by `1 + 30 * distance / radius`. In `CIVortexDistortion` a ring \
        turns by `angle * (1 - distance / radius)^2 / distance`, with the distance in pixels.
        """,
      example: "vortex(70%)", parameters: [radius, angle, center]
    ) { image, call in
      guard call[angle] != 0 else { return image }
      guard call.spelling == .native else {
        return image.distorted(within: call[radius], of: call[center], edges: call.edges, antialiases: false)
        { offset, _ in
          let closeness: Scalar = 1 - offset.length * Scalar(1 / call[radius])
          return offset.rotated(
            by: closeness * closeness * Scalar(-call[angle] * call.pixelScale) / max(offset.length, 1e-3))
        }
      }
      return image.distorted(within: call[radius], of: call[center], edges: call.edges) { offset, closeness in
        let drag: Scalar = offset.length * Scalar(30 / call[radius]) + 1
        return offset.rotated(by: closeness * Scalar(-call[angle]) / drag)
      }
    }
  }()
}
