import ImgGraph

extension FilterDescriptor {
  static let splitTone: FilterDescriptor = {
    let shadows = Parameter.color(
      "shadows", "The tint of the dark tones.", default: ColorValue(hex: 0x008080))
    let highlights = Parameter.color(
      "highlights", "The tint of the light tones.", default: ColorValue(hex: 0xFFA500))
    let balance = Parameter.number(
      "balance", "Above 0 the highlights' tint reaches darker tones, and below 0 the shadows' lighter ones.",
      default: 0, limits: -1...1, slider: -1...1)
    let amount = Parameter.number(
      "amount", "How strong the tints are.", default: 0.5, identity: 0, limits: 0...2, slider: 0...1)
    return FilterDescriptor(
      "split_tone", displayName: "Split tone",
      summary: "Tints the shadows and the highlights, each in its own colour.",
      details: """
        Adds each tint's hue and saturation in OKLab, times its alpha, and keeps the luma. Black and white stay, and \
        a grey tint adds nothing. After `grayscale` it gives a toned print.
        """,
      example: "split_tone(teal, orange, amount: 0.8)", scaling: .smooth,
      synonyms: ["color_grade", "split_toning"],
      parameters: [shadows, highlights, balance, amount]
    ) { image, call in
      guard call[amount] > 0 else { return image }
      let tints = [call[shadows], call[highlights]].map { tint -> Point in
        let lab = OKLab(linear: tint.linear.rgb)
        return lab.color * (Scalar(0.4 * tint.alpha * call[amount]) / max(lab.lightness, 0.4))
      }
      let middle = 0.5 - 0.35 * call[balance]
      return image.mapColors(as: .linear) { light in
        var lab = OKLab(linear: light)
        let level = clamp(light.lightness)
        let tint = mix(tints[0], tints[1], smoothstep(Scalar(middle - 0.35), Scalar(middle + 0.35), level))
        lab.color += tint * (clamp(lab.lightness) * (1 - pow(level, 4)))
        let tinted = lab.linear
        return (tinted + (light.luma - tinted.luma)).fitted(toRangeOf: light)
      }
    }
  }()
}
