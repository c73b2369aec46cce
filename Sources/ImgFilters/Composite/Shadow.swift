import ImgGraph

extension FilterDescriptor {
  static let shadow: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "How soft the shadow is: the sigma of its blur.", default: 8, limits: 0...1e5, slider: 0...50)
    let offset = Parameter.offset(
      "offset", "How far right and down it falls, in whole pixels.", default: [0, 4])
    let color = Parameter.color("color", "Its colour.", default: ColorValue(hex: 0, alpha: 8.0 / 15))
    return FilterDescriptor(
      "shadow", displayName: "Drop shadow", summary: "Puts a soft shadow of the picture's shape behind it.",
      details: "The picture grows to hold the shadow, which reaches three times `radius` beyond the shape.",
      example: "round_corners(8%) | shadow(radius: 3%, offset: [2%, 4%])", sizing: .changes,
      scaling: .smooth, parameters: [radius, offset, color]
    ) { image, call in
      let (sigma, shade) = (call[radius], call[color])
      let shift = call[offset].rounded(.toNearestOrAwayFromZero)
      return image.shadowed(sigma: sigma, offset: shift, color: shade).redrawable(like: image) { grid in
        guard grid.isUniform, sigma / grid.step.x <= 1e5 else { return nil }
        return image.redrawnWhole(atScaleOf: grid)?
          .shadowed(sigma: sigma / grid.step.x, offset: shift / grid.step, color: shade)
      }
    }
  }()
}

extension ImageGraph {
  fileprivate func shadowed(sigma: Double, offset: SIMD2<Double>, color: ColorValue) -> ImageGraph {
    let shape = mapPixels(as: .premultiplied) { Pixel(RGB(gray: 0), alpha: $0.a) }
      .blurred(sigma: sigma, edges: .transparent)
      .translated(x: Int(saturating: offset.x), y: Int(saturating: offset.y))
    let shade = color.encoded.faded(to: shape.premultiplied.a)
    return ImageGraph(
      extent: extent.union(shape.extent), encoded: BlendMode.mixing(.normal).blended(encoded, onto: shade))
  }
}
