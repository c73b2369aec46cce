import ImgGraph

extension FilterDescriptor {
  static let guided: FilterDescriptor = {
    let guide = Parameter.image(
      "guide", "The picture whose edges to follow. By default, the picture itself.", key: "inputGuideImage"
    ).optional
    let radius = Parameter.length(
      "radius", "How far the smoothing reaches, in pixels of the picture.", default: 8, limits: 0...1e4,
      slider: 1...50, key: "inputRadius")
    let epsilon = Parameter.number(
      "epsilon", "The variance in the guide below which detail is smoothed away.", default: 0.01,
      limits: 0...1e3,
      slider: 0...0.1, key: "inputEpsilon")
    return FilterDescriptor(
      "guided", coreImage: "CIGuidedFilter", displayName: "Guided filter",
      summary: "Smooths or enlarges the picture along the edges of a guide.",
      details: """
        He, Sun and Tang's guided filter, on the guide's luma and with Gaussian windows as wide as a box of that \
        radius. The result has the guide's size. Natively it works on sRGB-encoded values.
        """,
      example: "guided(radius: 3%, epsilon: 0.02)", sizing: .changes, parameters: [guide, radius, epsilon]
    ) { image, call in
      let pair = try UpsamplingPair(small: image, guide: call[guide] ?? image, call: call)
      let form: PixelForm = call.spelling == .native ? .encoded : .linear
      let sigma = (call[radius] * (call[radius] + 1) / 3).squareRoot()
      // Numbers are passed as the channels of opaque images, which no conversion touches.
      func mean(_ values: RGB) -> ImageGraph {
        ImageGraph(extent: pair.small.extent, premultiplied: Pixel(values)).blurred(
          sigma: sigma, edges: .clamp)
      }
      let luma = pair.guide.mapPixels(as: form) { Pixel(RGB(gray: $0.rgb.luma * $0.a)) }.pixel(as: form).r
      let detail = ImageGraph(extent: pair.guide.extent, premultiplied: Pixel(RGB(gray: luma)))
      let level = pair.shrunk(detail).premultiplied.r
      let meanLevel = mean(RGB(gray: level)).premultiplied.r
      let variance = max(mean(RGB(gray: level * level)).premultiplied.r - meanLevel * meanLevel, 0)

      func filtered(_ values: RGB) -> RGB {
        let meanValues = mean(values).premultiplied.rgb
        let covariance = mean(values * level).premultiplied.rgb - meanValues * meanLevel
        // The floor keeps rounding error in a flat area from becoming a slope.
        let slope = covariance / (variance + Scalar(max(call[epsilon], 1e-6)))
        let offset = pair.enlarged(mean(meanValues - slope * meanLevel)).premultiplied.rgb
        return pair.enlarged(mean(slope)).premultiplied.rgb * luma + offset
      }
      let pixel = pair.small.pixel(as: form).timesAlpha
      let alpha = image.layout.hasAlpha ? clamp(filtered(RGB(gray: pixel.a)).r) : 1
      let result = Pixel(filtered(pixel.rgb), alpha: alpha)
      return ImageGraph(
        extent: pair.guide.extent, pixel: form == .linear ? result : result.overAlpha,
        form: form == .linear ? .premultiplied : form)
    }
  }()
}
