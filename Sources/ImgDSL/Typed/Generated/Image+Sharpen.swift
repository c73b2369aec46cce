// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Sharpens light and dark, without fringes of colour.
  ///
  /// Adds `amount * (Y - blur(Y))` to each channel, where Y is the luminance. The blur's sigma is 0.65 of the
  /// radius, which is fitted to Core Image's output. With `ringing: limited`, a pixel keeps at least `1 / (1
  /// + 3 * amount)` of its luminance.
  ///
  /// - Parameters:
  ///   - amount: How much detail to add. Below 0 it softens.
  ///   - radius: The size of the detail to strengthen.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func sharpen(
    _ amount: Double = 0.8,
    radius: any LengthConvertible = 1.69,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("sharpen", [.number(amount), radius.parameterValue, .text(ringing.word)])
  }

  /// Sharpens by adding the difference from a blurred copy.
  ///
  /// `in + intensity * (in - blur(radius))`, in linear light. Alpha stays from 0 to 1. With `ringing:
  /// limited`, each channel keeps at least `1 / (1 + 3 * intensity)` of its light.
  ///
  /// - Parameters:
  ///   - radius: The size of the detail to strengthen, as the sigma of a blur.
  ///   - intensity: How much of that detail to add.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func unsharp(
    _ radius: any LengthConvertible = 2.5,
    intensity: Double = 0.5,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("unsharp", [radius.parameterValue, .number(intensity), .text(ringing.word)])
  }
}
