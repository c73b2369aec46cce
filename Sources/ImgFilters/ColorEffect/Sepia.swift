import ImgGraph

extension FilterDescriptor {
  static let sepia: FilterDescriptor = {
    let intensity = Parameter.number(
      "intensity", "How far to go from the original towards sepia.", default: 1, identity: 0, limits: 0...100,
      slider: 0...1, key: "inputIntensity")
    return FilterDescriptor(
      "sepia", coreImage: "CISepiaTone", displayName: "Sepia",
      summary: "Tones the picture in warm browns, like an old print.",
      details: """
        Each channel is a curve of luminance, fitted to Core Image's output. Light brighter than white scales \
        the tone of white.
        """,
      example: "sepia(0.8)", scaling: .smooth, parameters: [intensity]
    ) { image, call in
      image.mapColors(as: .linear) { color in
        let luminance = color.luminance
        let level = clamp(luminance)
        let red = select(
          level .< 0.08, level.polynomial([0.00096, 3.10949, -50.6726, 704.949, -3586.13]),
          level.polynomial([0.03276, 1.41195, -0.90721, 0.66245, -0.19930]))
        let green = level.polynomial([-0.00109, 0.78469, 0.46092, -0.38654, 0.13105])
        let blue = level.polynomial([-0.00056, 0.02962, 0.94536, -0.05386])
        // The fit misses the origin by a thousandth, which would tint pure black.
        let toned = RGB(min(red, level * 8), max(green, 0), max(blue, 0)) * max(luminance, 1)
        return mix(color, toned, Scalar(call[intensity]))
      }
    }
  }()
}
