// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Makes a straight gradient through any number of colours.
  ///
  /// As in CSS, it mixes sRGB-encoded colours, a fade to `transparent` does not darken, and at any angle the
  /// first and the last colour fall on opposite corners.
  ///
  /// - Parameters:
  ///   - colors: Two or more colours, evenly spaced. Write one as `[red, 30%]` to give it a position.
  ///   - angle: Its direction: 0 runs left to right, and 90 downwards. In degrees, clockwise.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func gradient(
    _ colors: ColorList = [.black, .white],
    angle: Double = 0,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("gradient", [colors.parameterValue, .number(angle), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a straight gradient between two points that eases in and out.
  ///
  /// Mixes in linear light along a smoothstep, so no line shows where the gradient starts or ends.
  ///
  /// - Parameters:
  ///   - start: Where the first colour is.
  ///   - end: Where the second colour is.
  ///   - color0: The first colour.
  ///   - color1: The second colour.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func smoothGradient(
    start: Position = [0, .percent(50)],
    end: Position = [.percent(100), .percent(50)],
    color0: Color = .white,
    color1: Color = .black,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("smooth_gradient", [start.parameterValue, end.parameterValue, .color(color0), .color(color1), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a round gradient through any number of colours.
  ///
  /// Colours mix as they do in `gradient`.
  ///
  /// - Parameters:
  ///   - colors: Two or more colours, evenly spaced. Write one as `[red, 30%]` to give it a position.
  ///   - center: Where the first colour is.
  ///   - radius: How far away the last colour is. By default, at the farthest corner.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func radialGradient(
    _ colors: ColorList = [.white, .black],
    center: Position = [.percent(50), .percent(50)],
    radius: (any LengthConvertible)? = nil,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("radial_gradient", [colors.parameterValue, center.parameterValue, radius.map { $0.parameterValue }, width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a round gradient with a bell-shaped profile.
  ///
  /// Mixes in linear light. The bell is a smoothstep, which ends at the radius; that is a guess.
  ///
  /// - Parameters:
  ///   - radius: Where the second colour is reached.
  ///   - center: The middle of the spot.
  ///   - color0: The first colour.
  ///   - color1: The second colour.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func softSpot(
    _ radius: any LengthConvertible = .percent(50),
    center: Position = [.percent(50), .percent(50)],
    color0: Color = .white,
    color1: Color = .clear,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("soft_spot", [radius.parameterValue, center.parameterValue, .color(color0), .color(color1), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a disc with hue around it and saturation outwards.
  ///
  /// Red is on the right, and the hues follow anticlockwise.
  ///
  /// - Parameters:
  ///   - radius: The radius of the wheel.
  ///   - value: Its brightness.
  ///   - softness: The width over which its rim fades.
  ///   - dither: Noise against banding, in 8-bit levels.
  ///   - space: The colour space whose values the wheel runs through.
  public func colorWheel(
    _ radius: any LengthConvertible = .percent(50),
    value: Double = 1,
    softness: any LengthConvertible = 1,
    dither: Double = 0,
    space: Filter.WheelSpace = .srgb
  ) throws(ImageError) -> Image {
    try applying("color_wheel", [radius.parameterValue, .number(value), softness.parameterValue, .number(dither), .text(space.word)])
  }

  /// Shows how far each pixel is from a mask.
  ///
  /// The mask is where red times alpha is above a half, and distances are exact and Euclidean. Natively it is
  /// a grey from black on the mask to white; in Core Image, red from 0 to 1. The Core Image scale is a guess.
  ///
  /// - Parameters:
  ///   - radius: The greatest distance measured.
  public func distanceField(
    _ radius: any LengthConvertible = 20
  ) throws(ImageError) -> Image {
    try applying("distance_field", [radius.parameterValue])
  }

  /// Shows how far each pixel is inside or outside a mask's outline.
  ///
  /// The mask is where red times alpha is above a half, and distances are exact and Euclidean. Natively it is
  /// a grey from black inside to white outside; in Core Image, red from -1 to 1. The Core Image scale is a
  /// guess.
  ///
  /// - Parameters:
  ///   - radius: The greatest distance measured.
  public func signedDistanceField(
    _ radius: any LengthConvertible = 20
  ) throws(ImageError) -> Image {
    try applying("signed_distance_field", [radius.parameterValue])
  }
}
