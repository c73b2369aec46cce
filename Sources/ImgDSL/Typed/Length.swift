/// What a filter takes as a distance: a number of pixels, or a ``Length``.
public protocol LengthConvertible: Sendable {
  /// The value as a length.
  var asLength: Length { get }
}

/// A distance in pixels, or as a share of the picture.
public struct Length: Hashable, LengthConvertible {
  /// The number of pixels, or of hundredths.
  public let amount: Double
  /// Whether it is a share of the picture's width, height or shorter side. Each parameter's reference says which.
  public let isPercentage: Bool

  /// Itself.
  public var asLength: Length { self }
}

extension LengthConvertible where Self == Length {
  /// A number of pixels.
  public static func pixels(_ count: Double) -> Length { Length(amount: count, isPercentage: false) }
  /// Hundredths of the picture's size.
  public static func percent(_ share: Double) -> Length { Length(amount: share, isPercentage: true) }
}

extension LengthConvertible {
  var parameterValue: ParameterValue {
    asLength.isPercentage ? .percent(asLength.amount) : .number(asLength.amount)
  }
}

extension Double: LengthConvertible {
  /// This many pixels.
  public var asLength: Length { .pixels(self) }
}

extension Int: LengthConvertible {
  /// This many pixels.
  public var asLength: Length { .pixels(Double(self)) }
}
