import ImgGraph

extension FilterDescriptor {
  static let colorWheel: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the wheel.", default: .percent(50), limits: 0...1e5, slider: 0...100,
      key: "inputRadius")
    let value = Parameter.number(
      "value", "Its brightness.", default: 1, limits: 0...100, slider: 0...1, key: "inputValue")
    let softness = Parameter.length(
      "softness", "The width over which its rim fades.", default: 1, slider: 0...20, key: "inputSoftness")
    let dither = Parameter.number(
      "dither", "Noise against banding, in 8-bit levels.", default: 0, limits: 0...255, slider: 0...3,
      key: "inputDither")
    let space = Parameter<WheelSpace>.choice(
      "space", "The colour space whose values the wheel runs through.", default: .sRGB, key: "inputColorSpace"
    )
    return FilterDescriptor(
      "color_wheel", coreImage: "CIHueSaturationValueGradient", displayName: "Colour wheel",
      summary: "Makes a disc with hue around it and saturation outwards.",
      details: "Red is on the right, and the hues follow anticlockwise.", example: "color_wheel",
      sizing: .changes,
      parameters: [radius, value, softness, dither, space]
    ) { _, call in
      let side = max(Int(saturating: 2 * call[radius], rounding: .up), 1)
      let extent = PixelRect(width: side, height: side)
      let offset = Point.current - Point(Rectangle(extent).center)
      let sixths = offset.angle * Scalar(-3 / .pi)
      let hue = clamp(abs(mod(RGB(0, 4, 2) + sixths, 6) - Scalar(3)) - Scalar(1))
      let saturation = min(offset.length * Scalar(1 / max(call[radius], 1e-6)), 1)
      let noise = (Scalar.random(at: .current, seed: 0) - 0.5) * Scalar(call[dither] / 255)
      let color = max(mix(RGB(gray: 1), hue, saturation) * Scalar(call[value]) + noise, 0)
      let alpha = smoothstep(0, Scalar(max(call[softness], 1e-6)), Scalar(call[radius]) - offset.length)
      return ImageGraph(extent: extent, linear: Pixel(call[space].light(of: color), alpha: alpha))
    }
  }()
}

private enum WheelSpace: String, CaseIterable {
  case sRGB = "srgb"
  case linear
  case displayP3 = "display_p3"

  func light(of color: RGB) -> RGB {
    switch self {
    case .sRGB: sRGBDecoded(color)
    case .linear: color
    case .displayP3:
      Matrix3([1.22494, -0.22494, 0], [-0.04206, 1.04206, 0], [-0.01964, -0.07864, 1.09828])
        * sRGBDecoded(color)
    }
  }
}
