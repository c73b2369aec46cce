// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Prints the picture in dots of cyan, magenta, yellow and black.
  ///
  /// The four screens are turned by a further 15, 75, 0 and 45 degrees. Black ink is `black * min(c, m,
  /// y)^2`. With full removal the picture keeps its tones, and with less its shadows are deeper. The inks
  /// follow sRGB-encoded values. `CICMYKHalftone` works in linear light, turns its screens the other way by
  /// 75, 15, 0 and 45 degrees, and adds `removal` times the black ink to each channel.
  ///
  /// - Parameters:
  ///   - width: The spacing of the pattern.
  ///   - angle: How far the pattern is turned. In degrees, clockwise.
  ///   - sharpness: How hard its edges are. At 0 there is no pattern.
  ///   - center: The point that the pattern is fixed to.
  ///   - black: How much black ink is used for the grey part of a colour.
  ///   - removal: How much coloured ink is left out under the black.
  public func halftone(
    _ width: any LengthConvertible = 6,
    angle: Double = 0,
    sharpness: Double = 0.85,
    center: Position = [.percent(50), .percent(50)],
    black: Double = 1,
    removal: Double = 1
  ) throws(ImageError) -> Image {
    try applying("halftone", [width.parameterValue, .number(angle), .number(sharpness), center.parameterValue, .number(black), .number(removal)])
  }

  /// Prints the picture in black dots, like a newspaper.
  ///
  /// The share of white follows the sRGB-encoded luma. `CIDotScreen` gives `(luminance - pattern) / (1 -
  /// sharpness) + 0.5` in linear light.
  ///
  /// - Parameters:
  ///   - width: The spacing of the pattern.
  ///   - angle: How far the pattern is turned. In degrees, clockwise.
  ///   - sharpness: How hard its edges are. At 0 there is no pattern.
  ///   - center: The point that the pattern is fixed to.
  public func dotScreen(
    _ width: any LengthConvertible = 6,
    angle: Double = 45,
    sharpness: Double = 0.85,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("dot_screen", [width.parameterValue, .number(angle), .number(sharpness), center.parameterValue])
  }

  /// Prints the picture in black lines, like an engraving.
  ///
  /// The share of white follows the sRGB-encoded luma. `CILineScreen` gives `(luminance - pattern) / (1 -
  /// sharpness) + 0.5` in linear light.
  ///
  /// - Parameters:
  ///   - width: The spacing of the pattern.
  ///   - angle: How far the pattern is turned. In degrees, clockwise.
  ///   - sharpness: How hard its edges are. At 0 there is no pattern.
  ///   - center: The point that the pattern is fixed to.
  public func lineScreen(
    _ width: any LengthConvertible = 6,
    angle: Double = 45,
    sharpness: Double = 0.85,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("line_screen", [width.parameterValue, .number(angle), .number(sharpness), center.parameterValue])
  }

  /// Prints the picture in black crossed lines.
  ///
  /// The share of white follows the sRGB-encoded luma. `CIHatchedScreen` gives `(luminance - pattern) / (1 -
  /// sharpness) + 0.5` in linear light.
  ///
  /// - Parameters:
  ///   - width: The spacing of the pattern.
  ///   - angle: How far the pattern is turned. In degrees, clockwise.
  ///   - sharpness: How hard its edges are. At 0 there is no pattern.
  ///   - center: The point that the pattern is fixed to.
  public func hatchedScreen(
    _ width: any LengthConvertible = 6,
    angle: Double = 45,
    sharpness: Double = 0.85,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("hatched_screen", [width.parameterValue, .number(angle), .number(sharpness), center.parameterValue])
  }

  /// Prints the picture in black rings around a point.
  ///
  /// The share of white follows the sRGB-encoded luma. `CICircularScreen` gives `(luminance - pattern) / (1 -
  /// sharpness) + 0.5` in linear light.
  ///
  /// - Parameters:
  ///   - width: The spacing of the pattern.
  ///   - sharpness: How hard its edges are. At 0 there is no pattern.
  ///   - center: The point that the pattern is fixed to.
  public func circularScreen(
    _ width: any LengthConvertible = 6,
    sharpness: Double = 0.85,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("circular_screen", [width.parameterValue, .number(sharpness), center.parameterValue])
  }
}
