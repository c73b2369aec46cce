import ImgFilters

extension KnownValue {
  static let composites: [KnownValue] = blendModes + operators + mixes

  private static let source: SIMD3<Double> = [0.2, 0.6, 0.9]
  private static let backdrop: SIMD3<Double> = [0.9, 0.3, 0.05]

  /// The W3C's formulas and their usual extensions, in linear light.
  private static let blendModes: [KnownValue] = {
    let results: [String: [Double]] = [
      "Multiply": [0.18, 0.18, 0.045], "Screen": [0.92, 0.72, 0.905], "Darken": [0.2, 0.3, 0.05],
      "Lighten": [0.9, 0.6, 0.9], "Difference": [0.7, 0.3, 0.85], "Exclusion": [0.74, 0.54, 0.86],
      "Overlay": [0.84, 0.36, 0.09], "HardLight": [0.36, 0.44, 0.81], "SoftLight": [0.846, 0.3495, 0.1476],
      "ColorDodge": [1, 0.75, 0.5], "ColorBurn": [0.5, 0, 0], "LinearBurn": [0.1, 0, 0],
      "LinearDodge": [1, 0.9, 0.95], "LinearLight": [0.3, 0.5, 0.85], "VividLight": [0.75, 0.375, 0.25],
      "PinLight": [0.4, 0.3, 0.8], "Subtract": [0.7, 0, 0], "Divide": [1, 0.5, 0.0556],
      "Color": [0.1395, 0.5395, 0.8395], "Luminosity": [0.9605, 0.3605, 0.1105],
      "Hue": [0.0724, 0.5581, 0.9224], "Saturation": [0.8210, 0.3269, 0.1210],
    ]
    return results.map { mode, color in
      KnownValue(
        "CI\(mode)BlendMode", ["inputBackgroundImage": .image(.flat(backdrop))], on: .flat(source), is: color)
    }
  }()

  /// Premultiplied, the source is (0.1, 0.3, 0.45, 0.5) and the backdrop (0.36, 0.12, 0.02, 0.4).
  private static let operators: [KnownValue] = {
    let results: [String: [Double]] = [
      "Addition": [0.46, 0.42, 0.47, 0.9], "Maximum": [0.36, 0.3, 0.45, 0.5],
      "Minimum": [0.1, 0.12, 0.02, 0.4],
      "Multiply": [0.036, 0.036, 0.009, 0.2], "SourceAtop": [0.22, 0.18, 0.19, 0.4],
      "SourceIn": [0.04, 0.12, 0.18, 0.2], "SourceOut": [0.06, 0.18, 0.27, 0.3],
    ]
    return results.map { operation, pixel in
      KnownValue(
        "CI\(operation)Compositing", ["inputBackgroundImage": .image(.flat(backdrop, alpha: 0.4))],
        on: .flat(source, alpha: 0.5), is: pixel)
    }
  }()

  private static let mixes: [KnownValue] = [
    KnownValue(
      "masked", ["mask": .image(.gray(0.25, as: .encoded)), "step": .image(.gray(1))],
      is: [0.625, 0.4375, 0.3438]),
    KnownValue("opacity", ["amount": 0.4], is: [0.2, 0.1, 0.05, 0.4]),
    KnownValue(
      "mix_with", ["background": .image(.flat(backdrop)), "amount": 0.25], on: .flat(source),
      is: [0.725, 0.375, 0.2625]),
    KnownValue(
      "CIMix", ["inputBackgroundImage": .image(.flat(backdrop)), "inputAmount": 0.25], on: .flat(source),
      is: [0.725, 0.375, 0.2625]),
  ]
}
