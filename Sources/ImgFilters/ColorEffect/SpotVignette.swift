import ImgGraph

extension FilterDescriptor {
  static let spotVignette: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The distance at which half of the darkening is reached.", default: .percent(60),
      slider: 0...150, key: "inputRadius")
    let intensity = Parameter.number(
      "intensity", "How dark the outside gets. Below 0 it gets lighter.", default: 0.8, identity: 0,
      limits: -1...1, slider: -1...1, key: "inputIntensity")
    let falloff = Parameter.number(
      "falloff", "How gradual the change is.", default: 0.5, limits: 0...1, slider: 0...1, key: "inputFalloff"
    )
    let center = Parameter.center("The middle of the part that stays as it is.")
    return FilterDescriptor(
      "spot_vignette", coreImage: "CIVignetteEffect", displayName: "Spot vignette",
      summary: "Darkens everything outside a circle.",
      details: """
        Multiplies light by the sRGB-decoded `1 - intensity s`, where s rises along a quintic step from 0 to 1 \
        over the distances within `radius (0.5 + falloff)` of the radius.
        """,
      example: "spot_vignette(45%, center: [60%, 45%])", scaling: .smooth,
      parameters: [radius, intensity, falloff, center]
    ) { image, call in
      let distance = (Point.current - Point(call[center])).length / Scalar(max(call[radius], 1e-6))
      let position: Scalar = clamp((distance - 1) / Scalar(1 + 2 * call[falloff]) + 0.5)
      let gain = sRGBDecoded(1 - position.polynomial([0, 0, 0, 10, -15, 6]) * Scalar(call[intensity]))
      return image.mapColors(as: .linear) { $0 * gain }
    }
  }()
}
