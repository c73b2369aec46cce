import ImgGraph

extension ImageGraph {
  /// Replaces each colour by the one at its luma along a ramp, whose alpha multiplies the picture's.
  func mapped(through ramp: ColorRamp) -> ImageGraph {
    mapPixels(as: .encoded) { pixel in
      let color = ramp.pixel(at: pixel.rgb.luma)
      return Pixel(color.rgb, alpha: color.a * pixel.a)
    }
  }

  func mapped(through colors: [ColorValue]) -> ImageGraph {
    mapped(through: ColorRamp(colors.map { ($0, nil) }))
  }
}
