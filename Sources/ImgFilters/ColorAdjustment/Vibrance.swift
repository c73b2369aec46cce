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
        saturation. Orange hues get 40% of the change. `CIVibrance` scales the distance from the mean of the \
        channels in linear light, and gives skin a sixth of the change. It is measured below 0 only.
        """,
      example: "vibrance(1)", scaling: .smooth, parameters: [amount]
    ) { image, call in
      guard call.spelling == .native else {
        return image.mapColors(as: .linear) { coreImageVibrance(of: $0, amount: call[amount]) }
      }
      return image.mapColors(as: .encoded) { color in
        let chroma = max(color.maximum - color.minimum, 1e-6)
        let room: Scalar = clamp(1 - chroma / max(color.maximum, 1e-6))
        let orangeness: Scalar = clamp(min(color.r - color.g, color.g - color.b) / chroma * 3)
        let change: Scalar = room * (orangeness * -0.6 + 1) * Scalar(call[amount])
        return (color - color.luma) * change + color
      }
    }
  }()

  private static func coreImageVibrance(of original: RGB, amount: Double) -> RGB {
    guard amount != 0 else { return original }
    let color = clamp(original, 0.0001, 0.9999)
    let gray = color.dot(RGB(gray: Scalar(1.0 / 3)))
    // How far each channel has gone from the grey towards its own end of the range.
    let reaches = max((color - gray) / (1 - gray), (color - gray) / -gray)
    let saturation = reaches.maximum
    let orangeness: Scalar = min(color.r - color.g, color.g * 2 - color.b) * (1 - reaches.r) * 4 / gray
    let share: Scalar = clamp(orangeness) * -0.7 + 0.85
    let (square, cube) = (4.5 * amount * amount, 4.5 * amount * amount * amount)
    // A polynomial in the saturation. Above 0 it falls to nothing for a colour that is already full.
    let terms =
      amount < 0
      ? [amount, -amount, amount]
      : [3 * amount, -square - 1.5 * amount, cube - 0.5 * amount, square - cube - amount]
    let change = saturation.polynomial(terms)
    return clamp((color - gray) * (change * share) + color) + (original - color)
  }
}
