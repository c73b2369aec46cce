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
        The position along the gradient is the luma of sRGB-encoded values. The gradient's alpha multiplies the \
        picture's. `CIColorMap` goes by linear light, along its image's bottom row.
        """,
      example: "gradient_map([#001219, #0a9396, #e9d8a6, #ee9b00])", parameters: [gradient]
    ) { image, call in
      switch call[gradient] {
      case .ramp(let ramp):
        return image.mapped(through: ramp)
      case .image(let ramp):
        let (bounds, pixel) = (Rectangle(ramp.extent), image.pixel(as: call.toneForm))
        let position =
          call.spelling == .native
          ? Point(
            clamp(pixel.rgb.luma) * Scalar(bounds.size.x - 1) + Scalar(bounds.topLeft.x + 0.5),
            Scalar(bounds.center.y))
          : Point(
            clamp(pixel.rgb.luma) * Scalar(bounds.size.x) + Scalar(bounds.topLeft.x),
            Scalar(bounds.bottomRight.y - 0.5))
        let color = ramp.sample(at: position, within: image.extent, edges: .clamp)
        return ImageGraph(extent: image.extent, premultiplied: color * pixel.a)
      }
    }
  }()

  static let thermal = falseColor(
    "thermal", coreImage: "CIThermal", displayName: "Thermal",
    summary: "Colours tones as a thermal camera does heat, from blue through green and yellow to red.",
    ramp: [0x05003C, 0x1414D2, 0x00A0F0, 0x14D264, 0xE6F014, 0xFF8C00, 0xE61414, 0xFFDCDC],
    inCoreImage: [
      0x560050, 0xB10085, 0xEA0090, 0xFF6E7C, 0xFFC786, 0xFFE890, 0xF8FF98, 0xDFFF91, 0xBCFF8A, 0x92FF8A,
      0x5AFF89,
      0x50FF98, 0x55FFB8, 0x5CFFDB, 0x64FFF2, 0x66FCFF, 0x5FE6FF, 0x5AC8FF, 0x55A5FF, 0x5082FF, 0x4B5FFF,
    ])

  static let xRay = falseColor(
    "xray", coreImage: "CIXRay", displayName: "X-ray",
    summary: "Makes a cold blue negative, like an X-ray film.",
    ramp: [0xF2FBFF, 0xB4D7EB, 0x5F8CAA, 0x23415A, 0x02070F],
    inCoreImage: [
      0xF9FCEA, 0xF3F4E1, 0xECEDD9, 0xE3E4CE, 0xD9DBC3, 0xCECFB6, 0xC1C3A8, 0xB4B698, 0xA4A785, 0x979971,
      0x848759,
      0x747736, 0x5D601A, 0x373913, 0x000000,
    ])

  /// - Parameter inCoreImage: The colours at each twentieth of linear luma, from 0.
  private static func falseColor(
    _ name: String, coreImage: String, displayName: String, summary: String, ramp: [Int], inCoreImage: [Int]
  ) -> FilterDescriptor {
    FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary,
      details: """
        A `gradient_map` with fixed colours. `\(coreImage)` has others, by Rec. 601's luma of linear light. They are \
        measured up to 0.8, and continued by a guess.
        """,
      example: name
    ) { image, call in
      guard call.spelling == .coreImage else {
        return image.mapped(through: ramp.map { ColorValue(hex: $0) })
      }
      let measured = ColorRamp(inCoreImage.enumerated().map { (ColorValue(hex: $1), Double($0) / 20) })
      let level = image.linear.rgb.videoLuma
      return image.mapColors(as: .encoded) { _ in measured.pixel(at: level).rgb }
    }
  }
}

private enum ToneGradient {
  case ramp(ColorRamp)
  case image(ImageGraph)
}
