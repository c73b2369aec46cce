import ImgGraph

extension FilterDescriptor {
  static let trim: FilterDescriptor = {
    let tolerance = Parameter.number(
      "tolerance", "How far a channel may be from the border's colour and still count as border.",
      default: 0.04, limits: 0...1, slider: 0...0.5)
    let color = Parameter.color("color", "The border's colour. By default, that of the top left pixel.")
      .optional
    return FilterDescriptor(
      "trim", displayName: "Trim", summary: "Crops away a plain or transparent border.",
      details: """
        Colours are compared as sRGB-encoded values times alpha. A picture that is all border stays as it is. The \
        size depends on the pixels, so the steps before `trim` are computed twice.
        """,
      example: "pad(20%, color: white) | trim", sizing: .changes, measuresPixels: true,
      parameters: [tolerance, color]
    ) { image, call in
      _ = try call.occupiedFrame()
      let frame = call.frame
      let corner = image.cropped(to: PixelRect(x: frame.minX, y: frame.minY, width: 1, height: 1))
      let border = call[color]?.encoded ?? corner.extended(.clamp).encoded
      let difference = abs(clamp(image.encoded).timesAlpha - clamp(border).timesAlpha)
      // The allowance is for rounding in the conversions, and is below a 16-bit level.
      let isContent = max(difference.rgb.maximum, difference.a) .> Scalar(call[tolerance] + 4e-6)
      let measure = image.edges(ofPixelsWhere: isContent)
      guard let edges = try call.environment.pixels(of: measure)?.map({ Int(saturating: Double($0.x)) }),
        edges.count == 4, edges[0] < edges[2]
      else { return image }
      let bounds = PixelRect(minX: edges[0], minY: edges[1], maxX: edges[2], maxY: edges[3])
      return image.cropped(to: bounds.offset(x: frame.minX, y: frame.minY))
    }
  }()
}
