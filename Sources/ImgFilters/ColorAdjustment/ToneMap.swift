import ImgGraph

extension FilterDescriptor {
  static let toneMap: FilterDescriptor = {
    let peak = Parameter.number(
      "peak", "The light that becomes white, as a multiple of white. A screen of 1,000 nits shows up to 4.9.",
      default: 16, limits: 1...65_504, slider: 1...64)
    let knee = Parameter.number(
      "knee", "The light up to which nothing changes. Middle grey is 0.18.", default: 0.5, limits: 0...0.99,
      slider: 0...0.99)
    return FilterDescriptor(
      "tone_map", displayName: "Tone Map",
      summary: "Brings HDR highlights into range, keeping hue and the middle tones.",
      details: """
        Bends a pixel's largest channel above `knee` along Reinhard's curve, so that `peak` becomes white, and scales \
        the other channels with it. The brightest colours also fade towards white. A result from a PQ or HLG picture \
        is then written as sRGB.
        """,
      example: "tone_map(4, knee: 0.1)", scaling: .smooth, synonyms: ["hdr", "reinhard", "tonemapping"],
      parameters: [peak, knee]
    ) { image, call in
      let (start, room) = (Scalar(call[knee]), Scalar(1 - call[knee]))
      let top = (call[peak] - call[knee]) / (1 - call[knee])
      return image.mapColors(as: .linear) { color in
        let light = max(color.maximum, 1e-9)
        let excess = clamp((light - start) / room, 0, Scalar(top))
        let bent = start + room * excess * (1 + excess * Scalar(1 / (top * top))) / (1 + excess)
        let mapped = min(light, min(bent, 1))
        // A colour cannot get brighter once a channel is full, except by getting paler.
        let lost = 1 - mapped / light
        return mix(color * (mapped / light), RGB(gray: mapped), lost * lost * lost * lost)
      }.withHighlightsCompressed()
    }
  }()
}
