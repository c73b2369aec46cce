import ImgGraph

extension FilterDescriptor {
  static let vignette: FilterDescriptor = {
    let intensity = Parameter.number(
      "intensity", "How dark the corners get. Below 0 they get lighter.", default: 1, identity: 0,
      limits: -10...100, slider: 0...3, key: "inputIntensity")
    let radius = Parameter.number(
      "radius", "How far in from the corners the darkening reaches.", default: 1, limits: 0...100,
      slider: 0...4,
      key: "inputRadius")
    return FilterDescriptor(
      "vignette", coreImage: "CIVignette", displayName: "Vignette", summary: "Darkens towards the corners.",
      details: """
        Multiplies light by `max(0, 1 - k q) ^ (2 intensity)`, where q is the squared distance from the centre \
        over the squared half-diagonal. k is `2 / (4 - radius)^2` up to radius 2, and `1 - 1 / radius` above. \
        `CIVignette` is the same on a square picture, but measures distance by the shorter side and stops at \
        radius 2.
        """,
      example: "vignette(1.2, r: 3)", scaling: .linear, parameters: [intensity, radius]
    ) { image, call in
      let frame = try call.finiteFrame()
      let isNative = call.spelling == .native
      let reach = isNative ? call[radius] : min(call[radius], 2)
      let strength = reach <= 2 ? 2 / ((4 - reach) * (4 - reach)) : 1 - 1 / reach
      let size = isNative ? frame.size : SIMD2(repeating: frame.size.min())
      let offset = Point.current - Point(frame.center)
      let falloff: Scalar = offset.dot(offset) * Scalar(-4 * strength / max((size * size).sum(), 1)) + 1
      // A floor above 0 keeps a negative intensity from making light infinite.
      let gain = pow(max(falloff, call[intensity] < 0 ? 0.02 : 0), Scalar(2 * call[intensity]))
      return image.mapColors(as: .linear) { $0 * gain }
    }
  }()
}
