/// A colour as a point, placed so that distance measures how different two colours look over black and over white.
///
/// The first three coordinates are the colour over middle grey, less that grey, and the last is alpha. All arithmetic
/// on points is in a stated order and needs no maths library, so that every machine gets the same palette.
typealias ColorPoint = SIMD4<Float>

extension ColorPoint {
  @inline(__always) init(color: ColorPalette.Color) {
    let levels = ColorPoint(Float(color.x), Float(color.y), Float(color.z), Float(color.w))
    self = (levels - 127.5) * (levels.w / 255)
    w = levels.w
  }

  /// The nearest colour that has this alpha, which must not be 0.
  func color(alpha: UInt8) -> ColorPalette.Color {
    let levels = self * (255 / Float(alpha)) + 128
    func level(_ value: Float) -> UInt8 { UInt8(value.clamped(to: 0...255)) }
    return ColorPalette.Color(level(levels.x), level(levels.y), level(levels.z), alpha)
  }

  @inline(__always) var squaredLength: Float {
    let squares = self * self
    return (squares.x + squares.z) + (squares.y + squares.w)
  }
}
