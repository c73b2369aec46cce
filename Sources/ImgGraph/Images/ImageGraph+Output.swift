/// How an image becomes stored values.
package struct OutputEncoding: Sendable {
  package var colorSpace: ColorSpace
  /// Whether to add repeatable noise of one level on the way to 8 bits, which hides banding.
  package var dithers: Bool
  /// The sRGB-encoded colour behind the picture where the raster has no alpha.
  package var background: SIMD3<Double>

  package init(colorSpace: ColorSpace = .sRGB, dithers: Bool = false, background: SIMD3<Double> = .one) {
    self.colorSpace = colorSpace
    self.dithers = dithers
    self.background = background
  }
}

extension ImageGraph {
  /// The node that gives the samples of `region` in a raster, from 0 to 1 and with straight alpha.
  package func outputNode(
    region: PixelRect, layout: ChannelLayout, sampleType: SampleType, encoding: OutputEncoding
  ) -> Node {
    var image = framed(by: region)
    if image.layout.hasAlpha, !layout.hasAlpha {
      // On encoded values, as a browser would show the picture on that colour.
      image = image.mapPixels(as: .encoded) { Pixel(mix(RGB(encoding.background), $0.rgb, clamp($0.a))) }
    }
    var pixel: Pixel
    if let stored = image.stored, stored.colorSpace == encoding.colorSpace {
      pixel = Pixel(planesOf: stored.node)
      pixel.rgb = select(pixel.a .== 0, RGB(gray: 0), pixel.rgb)
    } else {
      pixel = image.samples(in: encoding.colorSpace, isClamped: sampleType != .float32)
    }
    if encoding.dithers, sampleType == .uint8 { pixel.rgb = pixel.rgb + Self.ditherNoise }
    if layout.isGray, !image.layout.isGray { pixel.rgb = RGB(gray: pixel.rgb.luma) }
    return Lowering.node(for: pixel, over: region, layout: layout)
  }

  /// The node that ``outputNode(region:layout:sampleType:encoding:)`` gives, without its last step. Nil unless that
  /// step is sRGB's clamped curve on each colour.
  package func outputNodeBeforeCurve(
    region: PixelRect, layout: ChannelLayout, sampleType: SampleType, encoding: OutputEncoding
  ) -> Node? {
    let (image, space) = (framed(by: region), encoding.colorSpace)
    guard sampleType == .uint8, !encoding.dithers, image.form != .encoded, image.stored == nil,
      space.curves.allSatisfy({ $0 == .sRGB }), layout.hasAlpha || !image.layout.hasAlpha,
      !layout.isGray || image.layout.isGray
    else { return nil }
    return Lowering.node(for: image.light(in: space), over: region, layout: layout)
  }

  private func light(in space: ColorSpace) -> Pixel {
    var pixel = linear
    if !layout.isGray, let matrix = space.toLinearSRGB.inverse { pixel.rgb = matrix * pixel.rgb }
    return pixel
  }

  private func samples(in space: ColorSpace, isClamped: Bool) -> Pixel {
    if space == .sRGB, form == .encoded { return encoded }
    let pixel = light(in: space)
    let values = zip(space.curves, pixel.rgb.components).map { curve, light in
      curve == .sRGB && isClamped ? Scalar(.encodeClamped, light) : curve.encode(light)
    }
    return Pixel(RGB(components: values), alpha: pixel.a)
  }

  /// Just under half a level each way, so that a value that is already a whole level keeps it.
  private static var ditherNoise: Scalar {
    (Scalar.random(at: .current, seed: 0) - 0.5) * Scalar(0.99 / 255)
  }
}
