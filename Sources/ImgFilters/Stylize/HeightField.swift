import ImgGraph

extension FilterDescriptor {
  static let heightField: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "How far in from its edge a shape keeps rising.", default: 10, identity: 0, slider: 0...300,
      key: "inputRadius")
    return FilterDescriptor(
      "height_field", coreImage: "CIHeightFieldFromMask", displayName: "Height field",
      summary: "Raises the white shapes of a mask into rounded hills, ready for `shade`.",
      details: """
        Five times over, blurs and multiplies by the mask. The first sigma is the radius, and each of the others \
        is half of the last. `CIHeightFieldFromMask` treats each channel by itself, and its last step only \
        cuts out the mask's shape.
        """,
      example: "threshold(0.5) | height_field(8)", parameters: [radius]
    ) { image, call in
      guard call[radius] > 0 else { return image }
      let mask = clamp(
        call.spelling == .native ? RGB(gray: image.premultiplied.rgb.luminance) : image.premultiplied.rgb)
      let height = [1, 2, 4, 8, 16].reduce(mask) { (height, divisor: Double) in
        ImageGraph(extent: image.extent, premultiplied: Pixel(height))
          .blurred(sigma: call[radius] / divisor, edges: call.edges).premultiplied.rgb
          * (divisor == 16 && call.spelling == .coreImage ? min(mask * 16, 1) : mask)
      }
      return image.mapPixels(as: .premultiplied) { Pixel(height, alpha: $0.a) }
    }
  }()
}
