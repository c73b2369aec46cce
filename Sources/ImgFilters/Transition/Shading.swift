import ImgGraph

extension Parameter<ImageGraph?> {
  static let shading = Parameter<ImageGraph>.image(
    "shading", "A picture of a lit sphere, laid over the surface by its slope. Natively there is a default.",
    key: "inputShadingImage"
  ).optional
}

extension Call {
  /// What to lay over a surface that leans by `tilt`, which is at most 1 long.
  func shading(at tilt: Point, within extent: PixelRect) throws(FilterError) -> Pixel {
    guard let sphere = self[Parameter.shading] else {
      guard spelling == .native else { return .clear }
      let facing = tilt.dot(Point([-0.6, -0.8]))
      let (highlight, shade) = (pow(max(facing, 0), 4) * 0.35, pow(min(facing, 0), 2) * 0.55)
      return Pixel(RGB(gray: highlight), alpha: highlight + shade)
    }
    guard !sphere.extent.isInfinite else { throw .infinite(needing: "the shading is looked up by its size") }
    let bounds = Rectangle(sphere.extent)
    return sphere.sample(
      at: tilt * Point(bounds.size / 2) + Point(bounds.center), within: extent, edges: .clamp)
  }
}
