import ImgGraph

extension FilterDescriptor {
  static let tone: FilterDescriptor = {
    func control(_ name: String, _ summary: String) -> Parameter<Double> {
      Parameter.number(name, summary, default: 0, identity: 0, limits: -1...1, slider: -1...1)
    }
    let highlights = control("highlights", "Below 0 the light areas darken and show their detail.")
    let shadows = control("shadows", "Above 0 the dark areas lighten and show their detail.")
    let whites = control(
      "whites", "Above 0 more of the picture becomes white, and below 0 white becomes grey.")
    let blacks = control(
      "blacks", "Below 0 more of the picture becomes black, and above 0 black becomes grey.")
    return FilterDescriptor(
      "tone", displayName: "Tone", summary: "Sets the highlights, shadows, whites and blacks, without halos.",
      details: """
        `highlights` and `shadows` change the exposure of whole areas, by up to 1.5 and 2.5 stops, so detail keeps its \
        contrast and colours their hue. A local Laplacian filter finds the areas. `whites` and `blacks` bend the \
        ends of the tone curve, and leave a middle grey alone. Beside a hard edge, no control at its end \
        overshoots by more than 6 levels of 255.
        """,
      example: "tone(highlights: -0.7, shadows: 0.7, blacks: -0.2)", scaling: .smooth, isShownByExample: true,
      synonyms: ["whites", "blacks", "recovery", "fill_light"],
      parameters: [highlights, shadows, whites, blacks]
    ) { image, call in
      var result = image
      if call[highlights] != 0 || call[shadows] != 0, !image.extent.isEmpty {
        _ = try call.finiteFrame()
        let (level, base) = (image.linear.rgb.lightness, LocalDetail(of: image).base)
        let dark = pow(clamp(1 - base * Scalar(1 / 0.7)), 2) * Scalar(2.5 * call[shadows])
        // Darkening gives the detail more contrast than it had, or the highlights would only turn grey.
        let light =
          call[highlights] > 0
          ? smoothstep(0.35, 1.05, base) * Scalar(1.5 * call[highlights])
          : smoothstep(0.35, 1.4, base - (level - base) * 0.5) * Scalar(call[highlights])
        result = image.mapColors(as: .linear) {
          $0.brightened(by: exp2(dark + light), fullness: clamp($0.maximum))
        }
      }
      guard call[whites] != 0 || call[blacks] != 0 else { return result }
      return result.mapColors(as: .linear) { color in
        let level = color.lightness
        let top = pow(clamp(level * 2 - 1), 2) * Scalar(0.15 * call[whites])
        let bottom = pow(clamp(1 - level * 2), 3) * Scalar(0.1 * call[blacks])
        return color.withLuma(sRGBDecoded(max(level + top + bottom, 0)))
      }
    }
  }()
}

extension RGB {
  /// Linear light times a gain. One above 1 falls off as `fullness` nears 1, so that no channel clips and hue stays.
  func brightened(by gain: Scalar, fullness: Scalar) -> RGB {
    self * (gain / (max(gain - 1, 0) * fullness + 1))
  }

  /// The same linear colour at another luma. Near black, where a colour is mostly noise, grey is added.
  fileprivate func withLuma(_ target: Scalar) -> RGB {
    let own = max(luma, 0)
    let gain = select(target .< own, target / own, (target + 0.02) / (own + 0.02))
    return (self * gain + (target - own * gain)).fitted(toRangeOf: self)
  }
}
