import ImgGraph

extension FilterDescriptor {
  static let distanceField: FilterDescriptor = distanceFilter(
    "distance_field", coreImage: "CIDistanceGradientFromRedMask", displayName: "Distance field",
    summary: "Shows how far each pixel is from a mask.",
    range: "Natively it is a grey from black on the mask to white; in Core Image, red from 0 to 1.",
    isSigned: false)

  static let signedDistanceField: FilterDescriptor = distanceFilter(
    "signed_distance_field", coreImage: "CISignedDistanceGradientFromRedMask",
    displayName: "Signed distance field",
    summary: "Shows how far each pixel is inside or outside a mask's outline.",
    range: "Natively it is a grey from black inside to white outside; in Core Image, red from -1 to 1.",
    isSigned: true)

  private static func distanceFilter(
    _ name: String, coreImage: String, displayName: String, summary: String, range: String, isSigned: Bool
  ) -> FilterDescriptor {
    let radius = Parameter.length(
      "radius", "The greatest distance measured.", default: 20, limits: 0...1000, slider: 1...200,
      key: "inputMaximumDistance")
    return FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary,
      details: """
        The mask is where red times alpha is above a half, and distances are exact and Euclidean. \(range) The \
        Core Image scale is a guess.
        """,
      example: "blur(1%) | \(name)(12%)", parameters: [radius]
    ) { image, call in
      let isNative = call.spelling == .native
      let reach = max(call[radius], 1e-3)
      let target = isNative ? image.extent : .infinite
      let isMasked = image.pixel(as: isNative ? .encoded : .linear).timesAlpha.r .> 0.5
      func distance(to marked: Condition, within bounds: PixelRect) -> Scalar {
        let marks = ImageGraph(extent: bounds, linear: Pixel(RGB(gray: marked.indicator)))
        let transform = DistanceTransform(reach: Int(saturating: reach, rounding: .up) + 1, bounds: bounds)
        return ImageGraph(extent: target, layout: .gray, form: .linear, procedure: transform, inputs: [marks])
          .linear.r
      }
      var pixels = distance(to: isMasked, within: image.extent)
      if isSigned {
        // The outline runs between pixels, half a pixel from their centres.
        let depth = distance(to: !isMasked, within: image.extent.outset(by: isNative ? 0 : 1))
        pixels = max(pixels - 0.5, 0) - max(depth - 0.5, 0)
      }
      let share = clamp(pixels * Scalar(1 / reach), -1, 1)
      guard isNative else { return ImageGraph(extent: target, linear: Pixel(RGB(share, 0, 0))) }
      return ImageGraph(extent: target, encoded: Pixel(RGB(gray: isSigned ? share * 0.5 + 0.5 : share)))
    }
  }
}
