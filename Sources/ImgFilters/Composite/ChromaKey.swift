import ImgGraph

extension FilterDescriptor {
  static let chromaKey: FilterDescriptor = {
    let color = Parameter.color("color", "The colour of the background.", default: ColorValue(hex: 0x00B140))
    let tolerance = Parameter.number(
      "tolerance", "How far from it a colour is still wholly removed.", default: 0.4, limits: 0...2,
      slider: 0...1)
    let softness = Parameter.number(
      "softness", "Over how much more distance colours become opaque.", default: 0.2, limits: 0...2,
      slider: 0...1)
    return FilterDescriptor(
      "chroma_key", displayName: "Chroma key", summary: "Makes a background of one colour transparent.",
      details: """
        A vivid key is compared by hue and saturation, so shadows on a green screen go too, and a grey is about 1 \
        away. The greyer the key, the more lightness counts: black is 4 from white. Beside what was removed, the \
        key's hue is also taken out of the subject, which clears the fringe.
        """,
      example: "chroma_key(#5a8fd0, tolerance: 0.2)", scaling: .fullSize,
      synonyms: ["green_screen", "color_key", "colorkey", "color_to_alpha"],
      parameters: [color, tolerance, softness]
    ) { image, call in
      let key = call[color].encoded.rgb
      let vividness = smoothstep(0.05, 0.4, key.tint.length)
      let pixel = image.encoded
      let lightnessGap = (pixel.rgb.maximum - key.maximum) * mix(4, 0.25, vividness)
      let gap = pixel.rgb.tint - key.tint
      let distance = RGB(gap.x, gap.y, lightnessGap).length
      // The allowance is for rounding in the conversions.
      let start = call[tolerance] + 1e-4
      let kept = smoothstep(Scalar(start), Scalar(start + max(call[softness], 1e-4)), distance)
      let removed = ImageGraph(extent: image.extent, field: (1 - kept) * pixel.a)
      let side = image.extent.isInfinite ? 0 : Double(min(image.extent.width, image.extent.height))
      let nearness = clamp(removed.blurred(sigma: max(side / 300, 1.5), edges: .clamp).field * 12)
      let clean = mix(pixel.rgb, pixel.rgb.without(hueOf: key), nearness * vividness)
      return ImageGraph(extent: image.extent, encoded: Pixel(clean, alpha: pixel.a * kept))
    }
  }()
}

extension RGB {
  /// The way from grey, on a plane where red is 1 along the first axis.
  private var chroma: Point { Point(r - (g + b) * 0.5, (g - b) * 0.866_025_4) }

  /// The chroma for its brightness, which a shadow does not change. It fades in the darks, where it would be noise.
  fileprivate var tint: Point { chroma / max(maximum, 0.2) }

  /// With its chroma moved to the nearer side of the third of the colour wheel around the key's hue.
  fileprivate func without(hueOf key: RGB) -> RGB {
    let direction = key.chroma / max(key.chroma.length, 1e-6)
    let across = abs(chroma.x * direction.y - chroma.y * direction.x)
    let excess = max(chroma.dot(direction) - across * 0.577_350_3, 0)
    return self - (key - key.minimum) * (excess / max(key.chroma.length, 1e-6))
  }
}
