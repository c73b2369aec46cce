// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Puts another picture on top of this one, in any blend mode.
  ///
  /// Works on sRGB-encoded values by the W3C's formulas, as a browser does, and keeps the size. The modes
  /// from `normal` to `divide` mix colours, and leave an opaque picture opaque. Those from `clear` to `xor`
  /// are Porter and Duff's, with `image` as the source. The rest are arithmetic on colour times alpha: `add`
  /// is `lighter` (or `plus_lighter`) without the limit at white, and `minimum`, `maximum` and `modulate` (a
  /// product) apply to alpha too.
  ///
  /// - Parameters:
  ///   - image: The picture that goes on top.
  ///   - mode: How the two are combined.
  ///   - opacity: What the top picture's alpha is multiplied by.
  ///   - at: Where it goes. A point is the position of its top left corner.
  ///   - margin: Its distance from the edges that `at` names.
  public func blend(
    _ image: Image,
    mode: Filter.BlendMode = .normal,
    opacity: Double = 1,
    at: Placement = .topLeft,
    margin: any LengthConvertible = 0
  ) throws(ImageError) -> Image {
    try applying("blend", [.image(image), .text(mode.word), .number(opacity), at.parameterValue, margin.parameterValue])
  }

  /// Cuts the picture out with another.
  ///
  /// Multiplies alpha by the mask's alpha and its sRGB-encoded luma, so a middle grey halves it. The two are
  /// lined up at the top left, and what the mask does not reach becomes transparent.
  ///
  /// - Parameters:
  ///   - image: White keeps the picture. Black or transparency removes it.
  public func mask(
    _ image: Image
  ) throws(ImageError) -> Image {
    try applying("mask", [.image(image)])
  }

  /// Makes the picture partly transparent.
  ///
  /// - Parameters:
  ///   - amount: What alpha is multiplied by.
  public func opacity(
    _ amount: Double = 0.5
  ) throws(ImageError) -> Image {
    try applying("opacity", [.number(amount)])
  }

  /// Puts a colour behind the transparent parts of the picture.
  ///
  /// Mixes sRGB-encoded values, as a browser does when it shows the picture on that colour.
  ///
  /// - Parameters:
  ///   - color: The colour behind the picture.
  public func flatten(
    _ color: Color = .white
  ) throws(ImageError) -> Image {
    try applying("flatten", [.color(color)])
  }

  /// Rounds the corners off, leaving them transparent.
  ///
  /// - Parameters:
  ///   - radius: The radius of each corner. 50% makes a square picture a circle.
  public func roundCorners(
    _ radius: any LengthConvertible = .percent(8)
  ) throws(ImageError) -> Image {
    try applying("round_corners", [radius.parameterValue])
  }

  /// Puts a soft shadow of the picture's shape behind it.
  ///
  /// The picture grows to hold the shadow, which reaches three times `radius` beyond the shape.
  ///
  /// - Parameters:
  ///   - radius: How soft the shadow is: the sigma of its blur.
  ///   - offset: How far right and down it falls, in whole pixels.
  ///   - color: Its colour.
  public func shadow(
    _ radius: any LengthConvertible = 8,
    offset: Position = [0, 4],
    color: Color = Color(red: 0, green: 0, blue: 0, alpha: 136 / 255)
  ) throws(ImageError) -> Image {
    try applying("shadow", [radius.parameterValue, offset.parameterValue, .color(color)])
  }
}
