// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Scales the picture to a size, antialiased and in linear light.
  ///
  /// One side alone keeps the aspect ratio. Sizes round to the nearest pixel, and are at least 1. `contain`
  /// does not pad. `cubic` is Catmull-Rom, `mitchell` is softer and rings less, and `box` averages areas.
  /// When a JPEG, HEIC, AVIF or raw picture goes straight into a `resize` to a quarter or less, its decoder
  /// first shrinks it by a power of two that leaves at least a halving. That is much faster, but averages
  /// encoded values. An SVG is drawn at the new size. With `ringing: limited`, no pixel falls more than about
  /// 15 levels of 255 below the darkest of those that it is made from.
  ///
  /// - Parameters:
  ///   - width: The width of the result, or of the box to fit.
  ///   - height: The height of the result, or of the box to fit.
  ///   - fit: With both sides given: fit inside the box, cover it and crop, or stretch to fill it.
  ///   - at: The part that `cover` keeps. A point is kept as near the middle as it can be, and `attention`
  ///     looks for detail, colour and skin.
  ///   - enlarge: Whether a picture may get larger.
  ///   - kernel: How pixels are mixed.
  ///   - exact: Forbids the decoder to change the size first.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func resize(
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil,
    fit: Filter.Fit = .contain,
    at: Placement = .center,
    enlarge: Bool = true,
    kernel: Filter.ResizeKernel = .lanczos,
    exact: Bool = false,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("resize", [width.map { $0.parameterValue }, height.map { $0.parameterValue }, .text(fit.word), at.parameterValue, .boolean(enlarge), .text(kernel.word), .boolean(exact), .text(ringing.word)])
  }

  /// Scales the picture, giving each pixel the greatest value under it.
  ///
  /// Small bright details, such as stars or the lines of a mask, survive any reduction.
  ///
  /// - Parameters:
  ///   - scale: What the height is multiplied by.
  ///   - aspect: How much more the width is multiplied by.
  public func scaleMaximum(
    _ scale: Double = 0.5,
    aspect: Double = 1
  ) throws(ImageError) -> Image {
    try applying("scale_maximum", [.number(scale), .number(aspect)])
  }

  /// Enlarges a small picture, such as a mask or a depth map, to this one's size and along its edges.
  ///
  /// Joint bilateral upsampling. Each pixel is a mean of the five by five nearest small pixels, which favours
  /// those where the piped picture's sRGB-encoded luma is like its own.
  ///
  /// - Parameters:
  ///   - image: The small picture to enlarge.
  ///   - spread: The sigma of the weights by distance, in pixels of the small picture.
  ///   - tolerance: The sigma of the weights by difference in luma.
  public func upsample(
    _ image: Image,
    spread: Double = 1,
    tolerance: Double = 0.08
  ) throws(ImageError) -> Image {
    try applying("upsample", [.image(image), .number(spread), .number(tolerance)])
  }

  /// Smooths or enlarges the picture along the edges of a guide.
  ///
  /// He, Sun and Tang's guided filter, on the guide's luma and with Gaussian windows as wide as a box of that
  /// radius. The result has the guide's size. Natively it works on sRGB-encoded values.
  ///
  /// - Parameters:
  ///   - guide: The picture whose edges to follow. By default, the picture itself.
  ///   - radius: How far the smoothing reaches, in pixels of the picture.
  ///   - epsilon: The variance in the guide below which detail is smoothed away.
  public func guided(
    _ guide: Image? = nil,
    radius: any LengthConvertible = 8,
    epsilon: Double = 0.01
  ) throws(ImageError) -> Image {
    try applying("guided", [guide.map { .image($0) }, radius.parameterValue, .number(epsilon)])
  }

  /// Keeps a rectangle of the picture.
  ///
  /// Each number rounds to the nearest pixel. A rectangle that reaches past the picture is cut to it, and one
  /// that misses the picture is an error. With `at` or `aspect`, the part is placed in what `x` and `y` leave
  /// of the picture: in the centre, unless `at` says otherwise.
  ///
  /// - Parameters:
  ///   - x: The left edge of the part to keep.
  ///   - y: The top edge of the part to keep.
  ///   - width: Its width. By default, up to the right edge.
  ///   - height: Its height. By default, down to the bottom edge.
  ///   - aspect: Width over height, such as `16 / 9`. The largest such part of the rectangle is kept.
  ///   - at: Where the part lies. A point is kept as near the middle as it can be, and `attention` looks for
  ///     detail, colour and skin.
  public func crop(
    x: any LengthConvertible = .percent(0),
    y: any LengthConvertible = .percent(0),
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil,
    aspect: Double? = nil,
    at: Placement? = nil
  ) throws(ImageError) -> Image {
    try applying("crop", [x.parameterValue, y.parameterValue, width.map { $0.parameterValue }, height.map { $0.parameterValue }, aspect.map { .number($0) }, at.map { $0.parameterValue }])
  }

  /// Crops away a plain or transparent border.
  ///
  /// Colours are compared as sRGB-encoded values times alpha. A picture that is all border stays as it is.
  /// The size depends on the pixels, so the steps before `trim` are computed twice.
  ///
  /// - Parameters:
  ///   - tolerance: How far a channel may be from the border's colour and still count as border.
  ///   - color: The border's colour. By default, that of the top left pixel.
  public func trim(
    _ tolerance: Double = 0.04,
    color: Color? = nil
  ) throws(ImageError) -> Image {
    try applying("trim", [.number(tolerance), color.map { .color($0) }])
  }

  /// Adds a border around the picture.
  ///
  /// The colour does not show through transparent parts of the picture; `flatten` does that.
  ///
  /// - Parameters:
  ///   - margin: A length for all sides, or as in CSS `[vertical, horizontal]` or `[top, right, bottom, left]`.
  ///   - color: The colour of the border.
  public func pad(
    _ margin: Margins = .percent(5),
    color: Color = .clear
  ) throws(ImageError) -> Image {
    try applying("pad", [margin.parameterValue, .color(color)])
  }

  /// Turns the picture.
  ///
  /// Right angles are exact. At other angles the picture grows to hold its corners, with transparency around
  /// it, and is sampled with a cubic. `straighten` turns it and keeps the size.
  ///
  /// - Parameters:
  ///   - angle: How far to turn, clockwise. In degrees, clockwise.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func rotate(
    _ angle: Double = 90,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("rotate", [.number(angle), .text(ringing.word)])
  }

  /// Mirrors the picture.
  ///
  /// - Parameters:
  ///   - direction: `horizontal` swaps left and right, and `vertical` top and bottom.
  public func flip(
    _ direction: Filter.FlipDirection = .horizontal
  ) throws(ImageError) -> Image {
    try applying("flip", [.text(direction.word)])
  }

  /// Moves the picture within its frame.
  ///
  /// A move by whole pixels is exact. With `edges: tile`, what leaves on one side comes back on the other.
  ///
  /// - Parameters:
  ///   - x: How far to the right.
  ///   - y: How far down.
  ///   - edges: What fills the part that is uncovered.
  public func translate(
    x: any LengthConvertible = 0,
    y: any LengthConvertible = 0,
    edges: Filter.Uncovered = .transparent
  ) throws(ImageError) -> Image {
    try applying("translate", [x.parameterValue, y.parameterValue, .text(edges.word)])
  }

  /// Turns the picture about its centre, and enlarges it just enough to fill its frame.
  ///
  /// - Parameters:
  ///   - angle: How far to turn. In degrees, clockwise.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func straighten(
    _ angle: Double = 5,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("straighten", [.number(angle), .text(ringing.word)])
  }

  /// Moves, scales, turns and skews the picture by a matrix.
  ///
  /// Natively it is CSS's `matrix()` about the top left corner, and the size stays. Shrinking is antialiased.
  /// Whole-pixel moves, mirrors and right angles are exact.
  ///
  /// - Parameters:
  ///   - matrix: `[a, b, c, d, tx, ty]`, which takes (x, y) to (a x + c y + tx, b x + d y + ty).
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func transform(
    _ matrix: [Double] = [0.8, 0.1, 0.2, 0.8, 0, 0],
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("transform", [.numbers(matrix), .text(ringing.word)])
  }

  /// Pins the picture's corners to four points, as if it were seen from an angle.
  ///
  /// The far side is antialiased. Natively the size stays, and what is uncovered becomes transparent.
  ///
  /// - Parameters:
  ///   - topLeft: Where the top left corner goes.
  ///   - topRight: Where the top right corner goes.
  ///   - bottomRight: Where the bottom right corner goes.
  ///   - bottomLeft: Where the bottom left corner goes.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func perspective(
    topLeft: Position = [.percent(15), .percent(10)],
    topRight: Position = [.percent(90), .percent(0)],
    bottomRight: Position = [.percent(100), .percent(100)],
    bottomLeft: Position = [.percent(5), .percent(80)],
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("perspective", [topLeft.parameterValue, topRight.parameterValue, bottomRight.parameterValue, bottomLeft.parameterValue, .text(ringing.word)])
  }

  /// Flattens a four-sided shape in the picture, such as a photographed page, into a rectangle.
  ///
  /// Each side of the rectangle is the mean of two opposite sides of the shape. Without `crop`, the result
  /// reaches at most twice the picture's longer side beyond the rectangle.
  ///
  /// - Parameters:
  ///   - topLeft: The top left corner of the shape in the picture.
  ///   - topRight: The top right corner of the shape in the picture.
  ///   - bottomRight: The bottom right corner of the shape in the picture.
  ///   - bottomLeft: The bottom left corner of the shape in the picture.
  ///   - crop: Whether to keep only the shape.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func rectify(
    topLeft: Position = [.percent(20), .percent(10)],
    topRight: Position = [.percent(80), .percent(10)],
    bottomRight: Position = [.percent(95), .percent(90)],
    bottomLeft: Position = [.percent(5), .percent(90)],
    crop: Bool = true,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("rectify", [topLeft.parameterValue, topRight.parameterValue, bottomRight.parameterValue, bottomLeft.parameterValue, .boolean(crop), .text(ringing.word)])
  }

  /// Shows the scene as if the camera had pointed another way.
  ///
  /// The middle of the picture keeps its place. Natively the result is enlarged to fill the frame. In the
  /// Core Image spelling all three angles run the other way, and their directions are a guess.
  ///
  /// - Parameters:
  ///   - pitch: Above 0 it widens the top, which makes a building that leans back stand upright. In degrees,
  ///     clockwise.
  ///   - yaw: Above 0 it makes the right side taller. In degrees, clockwise.
  ///   - roll: How far the picture turns. In degrees, clockwise.
  ///   - focalLength: That of the lens, in millimetres on a 35 mm camera.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func tilt(
    pitch: Double = 15,
    yaw: Double = 0,
    roll: Double = 0,
    focalLength: Double = 28,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("tilt", [.number(pitch), .number(yaw), .number(roll), .number(focalLength), .text(ringing.word)])
  }

  /// Makes converging lines upright, level or both.
  ///
  /// Finds where opposite sides of the shape meet, and turns the camera until they no longer do. The focal
  /// length sets the proportions of the result, which is enlarged to fill the frame.
  ///
  /// - Parameters:
  ///   - topLeft: The top left corner of a shape that should be a rectangle.
  ///   - topRight: The top right corner of a shape that should be a rectangle.
  ///   - bottomRight: The bottom right corner of a shape that should be a rectangle.
  ///   - bottomLeft: The bottom left corner of a shape that should be a rectangle.
  ///   - lines: Which sides of the shape to make parallel.
  ///   - focalLength: That of the lens, in millimetres on a 35 mm camera.
  ///   - ringing: `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as
  ///     computed.
  public func keystone(
    topLeft: Position = [.percent(25), .percent(15)],
    topRight: Position = [.percent(75), .percent(15)],
    bottomRight: Position = [.percent(82), .percent(85)],
    bottomLeft: Position = [.percent(18), .percent(85)],
    lines: Filter.KeystoneLines = .both,
    focalLength: Double = 28,
    ringing: Filter.Ringing = .limited
  ) throws(ImageError) -> Image {
    try applying("keystone", [topLeft.parameterValue, topRight.parameterValue, bottomRight.parameterValue, bottomLeft.parameterValue, .text(lines.word), .number(focalLength), .text(ringing.word)])
  }
}
