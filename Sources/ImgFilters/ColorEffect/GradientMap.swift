import ImgGraph

extension FilterDescriptor {
  static let gradientMap: FilterDescriptor = {
    let stops = Parameter.ramp(default: [0x10002B, 0x7B2CBF, 0xFF6B6B, 0xFFE66D].map { ColorValue(hex: $0) })
    let gradient = Parameter<ToneGradient>(
      "gradient",
      "From dark to light: colours as `gradient` takes them, or an image read along its middle row.",
      type: .mixed("image or list of colours"), default: stops.info.defaultValue, key: "inputGradientImage"
    ) { argument, binder in
      if case .list = argument { return .ramp(try stops.read(argument, binder)) }
      return .image(try binder.swatchImage(argument))
    }
    return FilterDescriptor(
      "gradient_map", coreImage: "CIColorMap", displayName: "Gradient map",
      summary: "Replaces each tone by a colour from a gradient.",
      details: """
        The position along the gradient is the luma of sRGB-encoded values, and in `CIColorMap`'s image of linear light. \
        The gradient's alpha multiplies the picture's.
        """,
      example: "gradient_map([#001219, #0a9396, #e9d8a6, #ee9b00])", parameters: [gradient]
    ) { image, call in
      switch call[gradient] {
      case .ramp(let ramp):
        return image.mapped(through: ramp)
      case .image(let ramp):
        let (bounds, pixel) = (Rectangle(ramp.extent), image.pixel(as: call.toneForm))
        let x: Scalar = clamp(pixel.rgb.luma) * Scalar(bounds.size.x - 1) + Scalar(bounds.topLeft.x + 0.5)
        let color = ramp.sample(at: Point(x, Scalar(bounds.center.y)), within: image.extent, edges: .clamp)
        return ImageGraph(extent: image.extent, premultiplied: color * pixel.a)
      }
    }
  }()

  static let thermal = falseColor(
    "thermal", coreImage: "CIThermal", displayName: "Thermal",
    summary: "Colours tones as a thermal camera does heat, from blue through green and yellow to red.",
    ramp: [0x05003C, 0x1414D2, 0x00A0F0, 0x14D264, 0xE6F014, 0xFF8C00, 0xE61414, 0xFFDCDC])

  static let xRay = falseColor(
    "xray", coreImage: "CIXRay", displayName: "X-ray",
    summary: "Makes a cold blue negative, like an X-ray film.",
    ramp: [0xF2FBFF, 0xB4D7EB, 0x5F8CAA, 0x23415A, 0x02070F])

  private static func falseColor(
    _ name: String, coreImage: String, displayName: String, summary: String, ramp: [Int]
  ) -> FilterDescriptor {
    FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary,
      details: "A `gradient_map` with fixed colours. They are a guess at Core Image's.", example: name
    ) { image, _ in
      image.mapped(through: ramp.map { ColorValue(hex: $0) })
    }
  }
}

private enum ToneGradient {
  case ramp(ColorRamp)
  case image(ImageGraph)
}
