import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let clarity: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "Above 0 shapes and textures stand out, and below 0 they soften.", default: 0.5, identity: 0,
      limits: -1...1, slider: -1...1)
    return FilterDescriptor(
      "clarity", displayName: "Clarity", summary: "Adds local contrast to the middle tones, without halos.",
      details: """
        A local Laplacian filter of the lightness, which strengthens differences of less than about a fifth of the \
        range and leaves larger ones, the edges. It spares black, white and fine grain, and keeps hues. Beside a \
        hard edge, an `amount` of 1 overshoots by no more than 12 levels of 255.
        """,
      example: "clarity(1)", scaling: .smooth, synonyms: ["local_contrast", "structure", "texture"],
      parameters: [amount]
    ) { image, call in
      guard call[amount] != 0, !image.extent.isEmpty else { return image }
      _ = try call.finiteFrame()
      // The broadest differences are the picture's lighting, and not its detail.
      let detail = LocalDetail(of: image).amount { size in (log2(0.4 / size) / 3.5).clamped(to: 0...1) }
      let strength = call[amount] * (call[amount] > 0 ? 1.3 : 0.9)
      return image.mapColors(as: .linear) { color in
        let level = clamp(color.lightness, 1e-4, 1)
        let room = clamp(level * (1 - level) * 6)
        let change = clamp(detail * Scalar(strength), -0.15, 0.15) * room
        let gain: Scalar = sRGBDecoded(level + change) / sRGBDecoded(level)
        // A channel that is nearly full holds the others back, or a vivid colour would turn pale.
        return color.brightened(by: gain, fullness: pow(clamp(color.maximum), 3)).fitted(toRangeOf: color)
      }
    }
  }()
}
