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

  /// Applies a step only where a mask is light.
  ///
  /// A middle grey in the mask gives half of each, mixed in linear light. The mask is lined up at the top
  /// left. Where whole tiles of it are black, the step is not computed.
  ///
  /// - Parameters:
  ///   - mask: White where the step applies, and black or transparent where it does not.
  ///   - step: The picture after the step, such as `exposure(-1)`. It keeps the size.
  public func masked(
    _ mask: Image,
    step: Image
  ) throws(ImageError) -> Image {
    try applying("masked", [.image(mask), .image(step)])
  }

  /// Makes a background of one colour transparent.
  ///
  /// A vivid key is compared by hue and saturation, so shadows on a green screen go too, and a grey is about
  /// 1 away. The greyer the key, the more lightness counts: black is 4 from white. Beside what was removed,
  /// the key's hue is also taken out of the subject, which clears the fringe.
  ///
  /// - Parameters:
  ///   - color: The colour of the background.
  ///   - tolerance: How far from it a colour is still wholly removed.
  ///   - softness: Over how much more distance colours become opaque.
  public func chromaKey(
    _ color: Color = Color(red: 0, green: 177 / 255, blue: 64 / 255),
    tolerance: Double = 0.4,
    softness: Double = 0.2
  ) throws(ImageError) -> Image {
    try applying("chroma_key", [.color(color), .number(tolerance), .number(softness)])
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

  /// Puts an even outline around the opaque shape.
  ///
  /// The shape is what is at least half opaque. The outline lies behind it, is round at corners, and follows
  /// antialiased edges to a fraction of a pixel. The picture grows by `width` on every side.
  ///
  /// - Parameters:
  ///   - width: How far the outline reaches from the shape.
  ///   - color: Its colour.
  public func stroke(
    _ width: any LengthConvertible = .percent(2),
    color: Color = .white
  ) throws(ImageError) -> Image {
    try applying("stroke", [width.parameterValue, .color(color)])
  }
}
