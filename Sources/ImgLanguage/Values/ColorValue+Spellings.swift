import ImgFilters
import ImgSyntax

extension ColorValue {
  /// The colour that hex digits or a CSS name stand for. Nil for any other expression.
  package init?(spelledBy expression: Expression) {
    let found: UInt32? =
      switch expression.kind {
      case .color(let bits): bits
      case .name(let word): ColorNames.bits(of: word)
      default: nil
      }
    guard let found else { return nil }
    self.init(hex: Int(found >> 8), alpha: Double(found & 0xFF) / 255)
  }

  /// - Parameter hue: In degrees.
  package init(hue: Double, saturation: Double, lightness: Double, alpha: Double) {
    let rgb = ColorModels.rgb(hue: .fixed(hue), saturation: .fixed(saturation), lightness: .fixed(lightness))
    self.init(red: rgb[0].fixed ?? 0, green: rgb[1].fixed ?? 0, blue: rgb[2].fixed ?? 0, alpha: alpha)
  }

  /// With the hue in degrees.
  package var hsl: (hue: Double, saturation: Double, lightness: Double) {
    let rgb = [red, green, blue].map { Magnitude.fixed($0.isFinite ? $0.clamped(to: 0...1) : 0) }
    return (
      ColorModels.hue(of: rgb).fixed ?? 0, ColorModels.saturation(of: rgb).fixed ?? 0,
      ColorModels.lightness(of: rgb).fixed ?? 0
    )
  }
}
