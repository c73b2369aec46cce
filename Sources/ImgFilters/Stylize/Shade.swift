import ImgGraph

extension FilterDescriptor {
  static let shade: FilterDescriptor = {
    let material = Parameter.image(
      "material", "A picture of a ball of the material, which fills it.", key: "inputShadingImage")
    let scale = Parameter.length(
      "scale", "The height of white, where black is at 0.", default: 10, slider: 0...200, key: "inputScale")
    return FilterDescriptor(
      "shade", coreImage: "CIShadedMaterial", displayName: "Shaded material",
      summary: "Lights a height field as if it were made of a material.",
      details: """
        Luminance is height. Each pixel takes the colour of the point on the ball that faces the same way. A ball \
        larger than 256 pixels is shrunk to that.
        """,
      example: """
        threshold(0.5) | height_field(6) | shade(radial_gradient([white, goldenrod, black], [35%, 30%], 80%), 30)
        """,
      parameters: [material, scale]
    ) { image, call in
      guard !call[material].extent.isInfinite else {
        throw call.error(material, "is infinite", hint: "crop it to the ball")
      }
      // Every tile reads from all over the ball, so it has to be small.
      var small = call[material]
      if max(small.extent.width, small.extent.height) > 256 { small = small.resized(width: 256, height: 256) }
      let ball = Rectangle(small.extent)
      let downhill = Slope.sobel.of(image.luminances) * Scalar(-call[scale] / 2)
      let normal = downhill / sqrt(downhill.dot(downhill) + 1)
      let color = small.sample(
        at: normal * Point(ball.size / 2) + Point(ball.center), within: image.extent, edges: .clamp)
      return image.mapPixels(as: .premultiplied) { color * $0.a }
    }
  }()
}
