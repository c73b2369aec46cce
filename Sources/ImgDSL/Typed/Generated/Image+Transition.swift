// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Fades one picture into another.
  ///
  /// The two are mixed in linear light.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  public func dissolve(
    _ image: Image,
    time: Double = 0.5
  ) throws(ImageError) -> Image {
    try applying("dissolve", [.image(image), .number(time)])
  }

  /// Wipes to another picture behind a soft edge.
  ///
  /// The pictures mix linearly across the edge, and the colour is strongest in its middle.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - angle: The direction of travel. At 0 it is to the right. In degrees, clockwise.
  ///   - width: The width of the soft edge.
  ///   - color: The colour of the edge.
  ///   - opacity: How much that colour shows.
  ///   - area: The part that is crossed between times 0 and 1.
  public func swipe(
    _ image: Image,
    time: Double = 0.5,
    angle: Double = 0,
    width: any LengthConvertible = .percent(30),
    color: Color = .white,
    opacity: Double = 0,
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("swipe", [.image(image), .number(time), .number(angle), width.parameterValue, .color(color), .number(opacity), area.parameterValue])
  }

  /// Slides the picture away in bars, one after another.
  ///
  /// A bar that set out `n` bars ago has moved `offset * n^2` pixels, and the last clears the picture at time
  /// 1. That was measured at an offset of 1.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - angle: The direction from the first bar to the last. At 0 they stand upright and slide down. In
  ///     degrees, clockwise.
  ///   - width: The width of a bar.
  ///   - offset: How far each bar runs ahead of the next.
  public func barsSwipe(
    _ image: Image,
    time: Double = 0.5,
    angle: Double = 0,
    width: any LengthConvertible = .percent(10),
    offset: Double = 10
  ) throws(ImageError) -> Image {
    try applying("bars_swipe", [.image(image), .number(time), .number(angle), width.parameterValue, .number(offset)])
  }

  /// Scans to another picture with a bar of light.
  ///
  /// The bar crosses by time 0.65, which is a fit to one Core Image picture. That it then runs back is a
  /// guess.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - angle: The direction of travel. At 0 it is to the right. In degrees, clockwise.
  ///   - width: The width of the light.
  ///   - color: The colour of the light.
  ///   - opacity: The strength of the light.
  ///   - area: The part that is crossed between times 0 and 1.
  public func copyMachine(
    _ image: Image,
    time: Double = 0.5,
    angle: Double = 0,
    width: any LengthConvertible = .percent(35),
    color: Color = Color(red: 153 / 255, green: 1, blue: 204 / 255),
    opacity: Double = 0.6,
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("copy_machine", [.image(image), .number(time), .number(angle), width.parameterValue, .color(color), .number(opacity), area.parameterValue])
  }

  /// Drowns the picture in a burst of light, which clears to show another.
  ///
  /// The fade is measured. How the light grows is a guess, and its streaks are not Core Image's own.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - color: The colour of the light.
  ///   - reach: How far the streaks go, in half-diagonals of the area.
  ///   - strength: How much the streaks show.
  ///   - contrast: How much they differ from each other.
  ///   - fade: The time from which the light gives way to the second picture.
  ///   - center: The centre of the effect.
  ///   - area: The part that is crossed between times 0 and 1.
  public func flash(
    _ image: Image,
    time: Double = 0.5,
    color: Color = Color(red: 1, green: 204 / 255, blue: 153 / 255),
    reach: Double = 2.58,
    strength: Double = 0.5,
    contrast: Double = 1.375,
    fade: Double = 0.85,
    center: Position = [.percent(50), .percent(50)],
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("flash", [.image(image), .number(time), .color(color), .number(reach), .number(strength), .number(contrast), .number(fade), center.parameterValue, area.parameterValue])
  }

  /// Shows another picture through a turning grid of growing holes.
  ///
  /// The rate of turning and the stretch are fits to one Core Image picture, and may differ at other
  /// settings.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - radius: The distance between holes.
  ///   - angle: How fast the pattern turns. In degrees, clockwise.
  ///   - compression: The less it is, the more the holes stretch towards the sides.
  ///   - center: The centre of the effect.
  public func modWipe(
    _ image: Image,
    time: Double = 0.5,
    radius: any LengthConvertible = .percent(25),
    angle: Double = 115,
    compression: any LengthConvertible = .percent(60),
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("mod_wipe", [.image(image), .number(time), radius.parameterValue, .number(angle), compression.parameterValue, center.parameterValue])
  }

  /// Eats the picture away in the order that a mask gives, to show another beneath.
  ///
  /// A pixel gives way when the time passes the mask's linear luminance. The upper picture brightens a
  /// little, and the lower one starts a little dark. The shape of the shadow is a fit.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - mask: The order in which parts give way: the darkest first.
  ///   - shadowRadius: How far the shadow spreads.
  ///   - shadowDensity: How dark the shadow is.
  ///   - shadowOffset: How far the shadow is moved.
  public func disintegrate(
    _ image: Image,
    time: Double = 0.5,
    mask: Image,
    shadowRadius: any LengthConvertible = .percent(2),
    shadowDensity: Double = 0.65,
    shadowOffset: Position = [0, .percent(2)]
  ) throws(ImageError) -> Image {
    try applying("disintegrate", [.image(image), .number(time), .image(mask), shadowRadius.parameterValue, .number(shadowDensity), shadowOffset.parameterValue])
  }

  /// Spreads a round wave that leaves another picture behind it.
  ///
  /// The wave's slope is three smooth steps, each three quarters of `width` long. The middle one changes the
  /// picture.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - width: The width of the wave.
  ///   - scale: How far the wave moves the pictures. Below 0 it is a trough.
  ///   - shading: A picture of a lit sphere, laid over the surface by its slope. Natively there is a default.
  ///   - center: The centre of the effect.
  ///   - area: The part that is crossed between times 0 and 1.
  public func ripple(
    _ image: Image,
    time: Double = 0.5,
    width: any LengthConvertible = .percent(20),
    scale: any LengthConvertible = .percent(5),
    shading: Image? = nil,
    center: Position = [.percent(50), .percent(50)],
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("ripple", [.image(image), .number(time), width.parameterValue, scale.parameterValue, shading.map { .image($0) }, center.parameterValue, area.parameterValue])
  }

  /// Unfolds another picture like a folded map.
  ///
  /// Natively the second picture unfolds upwards over the first. In the Core Image spelling the height goes
  /// from one picture's to the other's while they dissolve, and the folds hold the difference.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - folds: How many folds there are.
  ///   - shadow: How dark the folds are.
  ///   - bottom: The height of the part below the folds.
  public func accordion(
    _ image: Image,
    time: Double = 0.5,
    folds: Int = 3,
    shadow: Double = 0.8,
    bottom: any LengthConvertible = 0
  ) throws(ImageError) -> Image {
    try applying("accordion", [.image(image), .number(time), .integer(folds), .number(shadow), bottom.parameterValue])
  }

  /// Rolls the picture back like a page, which casts a shadow on another beneath.
  ///
  /// The page rolls over a half cylinder. Its sheen and its shadow are fits to one Core Image picture. An
  /// empty area stands for the whole picture.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - angle: The direction of travel. At 0 it is to the right. In degrees, clockwise.
  ///   - radius: The radius of the roll.
  ///   - back: What is on the back of the page. By default the front shows through it.
  ///   - shadowSize: How far the shadow spreads, as a share of the radius.
  ///   - shadowAmount: How dark the shadow is.
  ///   - shadowArea: The part of the page that casts it.
  ///   - area: The part that is crossed between times 0 and 1.
  public func pageCurl(
    _ image: Image,
    time: Double = 0.5,
    angle: Double = -150,
    radius: any LengthConvertible = .percent(18),
    back: Image? = nil,
    shadowSize: Double = 1,
    shadowAmount: Double = 1,
    shadowArea: Area = [0, 0, .percent(100), .percent(100)],
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("page_curl", [.image(image), .number(time), .number(angle), radius.parameterValue, back.map { .image($0) }, .number(shadowSize), .number(shadowAmount), shadowArea.parameterValue, area.parameterValue])
  }

  /// Rolls the picture back like a glossy page, to show another beneath.
  ///
  /// The page rolls over a half cylinder. The shading is laid on its back, and it casts no shadow.
  ///
  /// - Parameters:
  ///   - image: The picture to end on. Natively it is scaled to cover the frame.
  ///   - time: How far the transition has got.
  ///   - angle: The direction of travel. At 0 it is to the right. In degrees, clockwise.
  ///   - radius: The radius of the roll.
  ///   - back: What is on the back of the page. By default the front shows through it.
  ///   - shading: A picture of a lit sphere, laid over the surface by its slope. Natively there is a default.
  ///   - area: The part that is crossed between times 0 and 1.
  public func pageTurn(
    _ image: Image,
    time: Double = 0.5,
    angle: Double = -150,
    radius: any LengthConvertible = .percent(18),
    back: Image? = nil,
    shading: Image? = nil,
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("page_turn", [.image(image), .number(time), .number(angle), radius.parameterValue, back.map { .image($0) }, shading.map { .image($0) }, area.parameterValue])
  }
}
