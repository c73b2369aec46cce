import ImgGraph

extension FilterDescriptor {
  static let vibrance: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "Above 0 muted colours get more vivid, and below 0 greyer.", default: 0.7, identity: 0,
      limits: -1...1, slider: -1...1, key: "inputAmount")
    return FilterDescriptor(
      "vibrance", coreImage: "CIVibrance", displayName: "Vibrance",
      summary: "Saturates muted colours, and spares vivid ones and skin.",
      details: """
        Scales the distance from grey of sRGB-encoded values by `1 + amount (1 - s)`, where s is the HSV \
        saturation. Orange hues get 40% of the change. For Core Image, that is a guess.
        """,
      example: "vibrance(1)", scaling: .smooth, parameters: [amount]
    ) { image, call in
      image.mapColors(as: .encoded) { color in
        let chroma = max(color.maximum - color.minimum, 1e-6)
        let room: Scalar = clamp(1 - chroma / max(color.maximum, 1e-6))
        let orangeness: Scalar = clamp(min(color.r - color.g, color.g - color.b) / chroma * 3)
        let change: Scalar = room * (orangeness * -0.6 + 1) * Scalar(call[amount])
        return (color - color.luma) * change + color
      }
    }
  }()
}
