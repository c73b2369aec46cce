import ImgFilters

/// An sRGB-encoded colour with straight alpha. Components run from 0 to 1; others count as the nearest of those.
public struct Color: Hashable, Sendable {
  /// Transparent.
  public static let clear = Color(red: 0, green: 0, blue: 0, alpha: 0)
  /// Opaque black.
  public static let black = Color(red: 0, green: 0, blue: 0)
  /// Opaque white.
  public static let white = Color(red: 1, green: 1, blue: 1)

  /// The red component.
  public var red: Double
  /// The green component.
  public var green: Double
  /// The blue component.
  public var blue: Double
  /// The opacity.
  public var alpha: Double

  /// Makes a colour from its components.
  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  package init(_ color: ColorValue) {
    self.init(red: color.red, green: color.green, blue: color.blue, alpha: color.alpha)
  }

  package var filterColor: ColorValue {
    func bounded(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }
    return ColorValue(
      red: bounded(red), green: bounded(green), blue: bounded(blue), alpha: bounded(alpha))
  }
}
