// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Reads a picture from a file, upright and in the working colour space.
  ///
  /// Without `frame`, an animation follows the recipe's `time`, and loops.
  ///
  /// - Parameters:
  ///   - path: The file, relative to the recipe that names it.
  ///   - frame: The frame of an animation or the page of a TIFF, from 0.
  public func load(
    _ path: String,
    frame: Int? = nil
  ) throws(ImageError) -> Image {
    try applying("load", [.text(path), frame.map { .integer($0) }])
  }

  /// Makes a picture of one colour.
  ///
  /// - Parameters:
  ///   - color: The colour.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func solid(
    _ color: Color = .white,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("solid", [.color(color), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a board of squares in two colours.
  ///
  /// The profile at a sharpness below 1 is a guess.
  ///
  /// - Parameters:
  ///   - size: The width of each square or stripe.
  ///   - color0: The first colour.
  ///   - color1: The second colour.
  ///   - sharpness: At 0 the colours fade into each other all the way.
  ///   - center: A point where the colours meet.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func checkerboard(
    _ size: any LengthConvertible = 32,
    color0: Color = .white,
    color1: Color = .black,
    sharpness: Double = 1,
    center: Position = [0, 0],
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("checkerboard", [size.parameterValue, .color(color0), .color(color1), .number(sharpness), center.parameterValue, width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes upright stripes in two colours.
  ///
  /// The profile at a sharpness below 1 is a guess.
  ///
  /// - Parameters:
  ///   - size: The width of each square or stripe.
  ///   - color0: The first colour.
  ///   - color1: The second colour.
  ///   - sharpness: At 0 the colours fade into each other all the way.
  ///   - center: A point where the colours meet.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func stripes(
    _ size: any LengthConvertible = 32,
    color0: Color = .white,
    color1: Color = .black,
    sharpness: Double = 1,
    center: Position = [0, 0],
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("stripes", [size.parameterValue, .color(color0), .color(color1), .number(sharpness), center.parameterValue, width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes smooth, cloudy noise around a middle grey.
  ///
  /// Perlin's gradient noise, summed over octaves. To add noise to a photograph, use `grain`.
  ///
  /// - Parameters:
  ///   - scale: The size of the largest features.
  ///   - octaves: How many layers are added, each half the size of the last.
  ///   - roughness: The strength of each layer beside the last.
  ///   - seed: Another seed gives another pattern.
  ///   - colored: Whether each channel has its own noise.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func noise(
    _ scale: any LengthConvertible = .percent(25),
    octaves: Int = 4,
    roughness: Double = 0.5,
    seed: Int = 0,
    colored: Bool = false,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("noise", [scale.parameterValue, .integer(octaves), .number(roughness), .integer(seed), .boolean(colored), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a picture in which every pixel is random.
  ///
  /// Natively it is opaque, and its sRGB-encoded values are evenly spread. `CIRandomGenerator` has four
  /// independent channels in linear light, alpha among them. The numbers are not Core Image's own.
  ///
  /// - Parameters:
  ///   - seed: Another seed gives another pattern.
  ///   - colored: Whether each channel has its own noise.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func whiteNoise(
    _ seed: Int = 0,
    colored: Bool = false,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("white_noise", [.integer(seed), .boolean(colored), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a glowing star with four spikes.
  ///
  /// At distance d the glow is `color (radius / d)^2`. The spikes are white: `10^strength (1 - d / (length
  /// radius))^2` times, along each axis u, `(radius / (|u| / thickness + 10^epsilon))^3`.
  ///
  /// - Parameters:
  ///   - radius: The radius of the bright core.
  ///   - center: Where the star is.
  ///   - color: The colour of its glow.
  ///   - length: How far the spikes reach, in radii.
  ///   - angle: How far the spikes are turned. In degrees, clockwise.
  ///   - strength: The brightness of the spikes, as a power of ten.
  ///   - thickness: How wide the spikes are.
  ///   - epsilon: How blunt the ridge of each spike is, as a power of ten.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func star(
    _ radius: any LengthConvertible = .percent(4),
    center: Position = [.percent(50), .percent(50)],
    color: Color = Color(red: 1, green: 204 / 255, blue: 153 / 255),
    length: Double = 12,
    angle: Double = 35,
    strength: Double = -2,
    thickness: Double = 1.5,
    epsilon: Double = -2,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("star", [radius.parameterValue, center.parameterValue, .color(color), .number(length), .number(angle), .number(strength), .number(thickness), .number(epsilon), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a sun with white beams.
  ///
  /// At distance d it is `(color (radius / d)^2 + strength beams) (1 - d / (length radius))`. That fits Core
  /// Image's mean at every distance, but the beams are random, and are not the same ones.
  ///
  /// - Parameters:
  ///   - radius: The radius of the sun.
  ///   - center: Where the sun is.
  ///   - color: The colour of its glow.
  ///   - length: How far the beams reach, in radii.
  ///   - strength: How much the streaks show.
  ///   - contrast: How much they differ from each other.
  ///   - time: Changes the streaks gradually, for animation.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func sunbeams(
    _ radius: any LengthConvertible = .percent(10),
    center: Position = [.percent(50), .percent(50)],
    color: Color = Color(red: 1, green: 176 / 255, blue: 64 / 255),
    length: Double = 5,
    strength: Double = 0.5,
    contrast: Double = 1.375,
    time: Double = 0,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("sunbeams", [radius.parameterValue, center.parameterValue, .color(color), .number(length), .number(strength), .number(contrast), .number(time), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Makes a streaked, rainbow-edged ring, like that around a light seen through a lens.
  ///
  /// Each band rises and falls by a smoothstep, which fits Core Image's mean at full overlap. How the bands
  /// part is a guess, and the streaks are random, and are not the same ones.
  ///
  /// - Parameters:
  ///   - radius: The radius of the hole.
  ///   - center: The centre of the ring.
  ///   - color: Its colour.
  ///   - thickness: The width of each colour's band.
  ///   - overlap: How much the blue, green and red bands overlap. At 1 there is no rainbow.
  ///   - strength: How much the streaks show.
  ///   - contrast: How much they differ from each other.
  ///   - time: Changes the streaks gradually, for animation.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func halo(
    _ radius: any LengthConvertible = .percent(20),
    center: Position = [.percent(50), .percent(50)],
    color: Color = Color(red: 1, green: 230 / 255, blue: 204 / 255),
    thickness: any LengthConvertible = .percent(20),
    overlap: Double = 0.77,
    strength: Double = 0.5,
    contrast: Double = 1,
    time: Double = 0,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("halo", [radius.parameterValue, center.parameterValue, .color(color), thickness.parameterValue, .number(overlap), .number(strength), .number(contrast), .number(time), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Draws a rectangle: filled or outlined, rounded or blurred.
  ///
  /// The rest of the picture is transparent, ready for `blend`.
  ///
  /// - Parameters:
  ///   - bounds: Its position and size.
  ///   - color: Its colour.
  ///   - radius: The radius of its corners.
  ///   - stroke: The width of an outline, just inside its edge, to draw in place of a fill.
  ///   - blur: The sigma of a Gaussian blur.
  ///   - smoothness: From 0 for circular corners to 1 for ones that ease into the sides.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func rectangle(
    _ bounds: Area = [.percent(10), .percent(10), .percent(80), .percent(80)],
    color: Color = .white,
    radius: any LengthConvertible = 0,
    stroke: (any LengthConvertible)? = nil,
    blur: any LengthConvertible = 0,
    smoothness: Double = 0,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("rectangle", [bounds.parameterValue, .color(color), radius.parameterValue, stroke.map { $0.parameterValue }, blur.parameterValue, .number(smoothness), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Draws a circle or an ellipse on a transparent picture that is just large enough.
  ///
  /// One side alone gives a circle, and with neither it has the size of the current image.
  ///
  /// - Parameters:
  ///   - width: Its width.
  ///   - height: Its height.
  ///   - color: Its colour.
  public func ellipse(
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil,
    color: Color = .white
  ) throws(ImageError) -> Image {
    try applying("ellipse", [width.map { $0.parameterValue }, height.map { $0.parameterValue }, .color(color)])
  }

  /// Draws a filled shape with straight sides.
  ///
  /// The rest of the picture is transparent, ready for `blend` or `mask`. Where the sides cross, all that
  /// they wind around is filled, as in SVG. The limit is 2000 points.
  ///
  /// - Parameters:
  ///   - points: Its corners, each as `[x, y]`.
  ///   - color: Its colour.
  ///   - width: The width of the result. By default, that of the current image.
  ///   - height: The height of the result. By default, that of the current image.
  public func polygon(
    _ points: [Position],
    color: Color = .white,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil
  ) throws(ImageError) -> Image {
    try applying("polygon", [.list(points.map(\.parameterValue)), .color(color), width.map { $0.parameterValue }, height.map { $0.parameterValue }])
  }

  /// Draws a line through two or more points.
  ///
  /// The picture has the size of the current image, and the rest of it is transparent. Corners are round, and
  /// a translucent line is no darker where it crosses itself. The limit is 2000 points.
  ///
  /// - Parameters:
  ///   - points: The points that it runs through, each as `[x, y]`.
  ///   - width: How thick it is.
  ///   - color: Its colour.
  ///   - closed: Whether it goes back to the first point.
  ///   - roundEnds: Whether each end has a half circle. If not, it is cut off at its point.
  public func line(
    _ points: [Position],
    width: any LengthConvertible = .percent(1),
    color: Color = .white,
    closed: Bool = false,
    roundEnds: Bool = false
  ) throws(ImageError) -> Image {
    try applying("line", [.list(points.map(\.parameterValue)), width.parameterValue, .color(color), .boolean(closed), .boolean(roundEnds)])
  }

  /// Puts pictures side by side, or one below another.
  ///
  /// No picture is scaled, and the rest is transparent: `flatten` gives it a colour. The limit is 1024
  /// pictures.
  ///
  /// - Parameters:
  ///   - images: The pictures, in a list. Write `it` for the current one.
  ///   - direction: From left to right, or from top to bottom.
  ///   - gap: The room between them, in whole pixels.
  ///   - align: Where smaller pictures go: `top` or `bottom` in a row, and `left` or `right` in a column.
  public func stack(
    _ images: [Image],
    direction: Filter.StackDirection = .horizontal,
    gap: any LengthConvertible = 0,
    align: Filter.StackAlignment = .center
  ) throws(ImageError) -> Image {
    try applying("stack", [.list(images.map(ParameterValue.image)), .text(direction.word), gap.parameterValue, .text(align.word)])
  }

  /// Puts pictures in rows and columns.
  ///
  /// Every cell is large enough for any of them, and has its picture in the centre. No picture is scaled, and
  /// the rest is transparent: `flatten` gives it a colour. The limit is 1024 pictures.
  ///
  /// - Parameters:
  ///   - images: The pictures, in a list. Write `it` for the current one.
  ///   - columns: How many go in a row. By default, as many as make the grid about square.
  ///   - gap: The room between them, in whole pixels.
  public func grid(
    _ images: [Image],
    columns: Int? = nil,
    gap: any LengthConvertible = 0
  ) throws(ImageError) -> Image {
    try applying("grid", [.list(images.map(ParameterValue.image)), columns.map { .integer($0) }, gap.parameterValue])
  }
}
