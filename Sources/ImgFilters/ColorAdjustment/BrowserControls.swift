import ImgGraph

// The three controls that CSS has, each with one factor.

extension FilterDescriptor {
  static let brightness = browserControl(
    "Brightness", summary: "Makes the picture brighter or darker.", formula: "`c amount`",
    factor: "0 gives black, 1 changes nothing, and more is brighter.", default: 1.25, example: 1.3
  ) { $0 * Scalar($1) }

  static let contrast = browserControl(
    "Contrast", summary: "Moves tones away from middle grey, or towards it.",
    formula: "`(c - 0.5) amount + 0.5`",
    factor: "0 gives flat grey, 1 changes nothing, and more adds contrast.", default: 1.25, example: 1.5
  ) { $0.contrasted(by: $1) }

  static let saturation = browserControl(
    "Saturation", summary: "Makes colours more vivid or more muted.",
    formula: "`y + (c - y) amount`, with `y = 0.213 r + 0.715 g + 0.072 b`,",
    factor: "0 gives greys, 1 changes nothing, and more is more vivid.", default: 1.5, example: 1.8,
    synonyms: ["saturate"]
  ) { mix(RGB(gray: $0.cssLuma), $0, Scalar($1)) }

  private static func browserControl(
    _ title: String, summary: String, formula: String, factor: String, default usual: Argument,
    example: Double, synonyms: [String] = [],
    change: @escaping @Sendable (RGB, Double) -> RGB
  ) -> FilterDescriptor {
    let amount = Parameter.number(
      "amount", factor, default: usual, identity: 1, limits: 0...1000, slider: 0...3)
    return FilterDescriptor(
      title.lowercased(), displayName: title, summary: summary,
      details: "\(formula) on sRGB-encoded values, as in CSS, but not clamped.",
      example: "\(title.lowercased())(\(example.literal))", scaling: .smooth, synonyms: synonyms,
      parameters: [amount]
    ) { image, call in
      image.mapColors(as: .encoded) { change($0, call[amount]) }
    }
  }
}
