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
  /// limited`, each channel keeps at least `1 / (1 + 3 * intensity)` of its light. Beside a hard edge, it
  /// overshoots by at most `intensity / 2` of the step in light. A pixel that is within `threshold` of the
  /// blur, in sRGB-encoded values, stays as it is, and one twice as far is fully sharpened. That spares noise
  /// and skin.
  ///
  /// - Parameters:
  ///   - radius: The size of the detail to strengthen, as the sigma of a blur.
  ///   - intensity: How much of that detail to add.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  ///   - threshold: The size of the differences to leave alone, where black to white is 1.
  public func unsharp(
    _ radius: any LengthConvertible = 2.5,
    intensity: Double = 0.5,
    ringing: Filter.Ringing = .limited,
    threshold: Double = 0
  ) throws(ImageError) -> Image {
    try applying("unsharp", [radius.parameterValue, .number(intensity), .text(ringing.word), .number(threshold)])
  }

  /// Adds local contrast to the middle tones, without halos.
  ///
  /// A local Laplacian filter of the lightness, which strengthens differences of less than about a fifth of
  /// the range and leaves larger ones, the edges. It spares black, white and fine grain, and keeps hues.
  /// Beside a hard edge, an `amount` of 1 overshoots by no more than 12 levels of 255.
  ///
  /// - Parameters:
  ///   - amount: Above 0 shapes and textures stand out, and below 0 they soften.
  public func clarity(
    _ amount: Double = 0.5
  ) throws(ImageError) -> Image {
    try applying("clarity", [.number(amount)])
  }
}
