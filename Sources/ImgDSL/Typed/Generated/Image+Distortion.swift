// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Adds or corrects a lens's barrel, pincushion and colour fringes.
  ///
  /// A pixel at `r` half-diagonals from the centre comes from `r (1 + distortion r² / 4)`, and the picture is
  /// scaled to just fill the frame. To correct a fault, give the opposite sign. A fringe is at most a quarter
  /// of the diagonal.
  ///
  /// - Parameters:
  ///   - distortion: Above 0 straight lines bow out like a barrel, and below 0 in like a pincushion.
  ///   - fringe: How far red moves outwards at the corners, and blue inwards. Below 0 it is the other way
  ///     round.
  public func lens(
    distortion: Double = 0,
    fringe: any LengthConvertible = 0
  ) throws(ImageError) -> Image {
    try applying("lens", [.number(distortion), fringe.parameterValue])
  }

  /// Swells or sinks a round part of the picture.
  ///
  /// Distances from the centre are read at `1 - scale * (1 - smoothstep(distance / radius))` times their
  /// length.
  ///
  /// - Parameters:
  ///   - radius: How far the bump reaches.
  ///   - scale: How much the middle swells. Below 0 it sinks.
  ///   - center: The centre of the effect.
  public func bump(
    _ radius: any LengthConvertible = .percent(45),
    scale: Double = 0.5,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("bump", [radius.parameterValue, .number(scale), center.parameterValue])
  }

  /// Swells or sinks the picture along a line.
  ///
  /// The curve of `bump`, applied to the distance from the line.
  ///
  /// - Parameters:
  ///   - radius: How far the bump reaches.
  ///   - scale: How much the middle swells. Below 0 it sinks.
  ///   - angle: The direction of the line. At 0 it is level. In degrees, clockwise.
  ///   - center: A point on the line.
  public func linearBump(
    _ radius: any LengthConvertible = .percent(35),
    scale: Double = 0.5,
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("linear_bump", [radius.parameterValue, .number(scale), .number(angle), center.parameterValue])
  }

  /// Pulls a round part of the picture in towards a point.
  ///
  /// A distance `d` from the centre moves towards `sqrt(d * radius)`, by `scale` at the centre and not at all
  /// at the rim. `CIPinchDistortion` moves every distance by `scale`, so beyond the rim it pushes the picture
  /// out.
  ///
  /// - Parameters:
  ///   - radius: How far the pinch reaches.
  ///   - scale: How hard the picture is pulled in.
  ///   - center: The centre of the effect.
  public func pinch(
    _ radius: any LengthConvertible = .percent(45),
    scale: Double = 0.5,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("pinch", [radius.parameterValue, .number(scale), center.parameterValue])
  }

  /// Opens a transparent hole, and pushes the picture out of its way.
  ///
  /// A pixel at a distance `d` from the centre shows what was at `d - radius^2 / d`.
  ///
  /// - Parameters:
  ///   - radius: The radius of the hole.
  ///   - center: The centre of the effect.
  public func hole(
    _ radius: any LengthConvertible = .percent(20),
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("hole", [radius.parameterValue, center.parameterValue])
  }

  /// Winds a round part of the picture into a spiral.
  ///
  /// Each ring turns by `angle * (1 - smoothstep(distance / radius))`. The Core Image spelling is not
  /// antialiased.
  ///
  /// - Parameters:
  ///   - radius: How far the twirl reaches.
  ///   - angle: How far the middle turns. In degrees, clockwise.
  ///   - center: The centre of the effect.
  public func twirl(
    _ radius: any LengthConvertible = .percent(45),
    angle: Double = 180,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("twirl", [radius.parameterValue, .number(angle), center.parameterValue])
  }

  /// Spins the picture like water round a drain, ever faster towards the middle.
  ///
  /// As `twirl`, with each ring's turn divided by `1 + 30 * distance / radius`. In `CIVortexDistortion` a
  /// ring turns by `angle * (1 - distance / radius)^2 / distance`, with the distance in pixels.
  ///
  /// - Parameters:
  ///   - radius: How far the vortex reaches.
  ///   - angle: How far the very middle turns. In degrees, clockwise.
  ///   - center: The centre of the effect.
  public func vortex(
    _ radius: any LengthConvertible = .percent(50),
    angle: Double = 1440,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("vortex", [radius.parameterValue, .number(angle), center.parameterValue])
  }

  /// Keeps a circle, and draws the pixels on its rim outwards in straight rays.
  ///
  /// - Parameters:
  ///   - radius: The radius of the part that stays.
  ///   - center: The centre of the effect.
  public func circleSplash(
    _ radius: any LengthConvertible = .percent(30),
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("circle_splash", [radius.parameterValue, center.parameterValue])
  }

  /// Keeps a circle, and draws the pixels on its rim outwards in spirals.
  ///
  /// The rays are logarithmic spirals: each has turned by `angle * log(distance / radius)`. `CILightTunnel`
  /// turns them the other way, by `1 / (2 pi)` of that.
  ///
  /// - Parameters:
  ///   - radius: The radius of the part that stays.
  ///   - angle: How far the rays turn while their distance grows 2.7 times. In degrees, clockwise.
  ///   - center: The centre of the effect.
  public func lightTunnel(
    _ radius: any LengthConvertible = .percent(30),
    angle: Double = 90,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("light_tunnel", [radius.parameterValue, .number(angle), center.parameterValue])
  }

  /// Bends the picture round a transparent circle.
  ///
  /// Natively it makes a whole ring that just fits the frame, and a radius of 0 gives a little planet. In the
  /// Core Image spelling the picture keeps its height and the length of its bottom edge, up to one turn, and
  /// runs clockwise from the right.
  ///
  /// - Parameters:
  ///   - radius: The radius of the circle that the bottom edge lies on.
  ///   - angle: Where the middle of the picture goes. At 0 it is on top. In degrees, clockwise.
  ///   - center: The centre of the effect.
  public func circularWrap(
    _ radius: any LengthConvertible = .percent(15),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("circular_wrap", [radius.parameterValue, .number(angle), center.parameterValue])
  }

  /// Repeats the picture inside itself without end, in a spiral.
  ///
  /// The conformal map of Escher's Print Gallery. If the inset is not the shape of the picture, each copy is
  /// cropped to the shape of the inset.
  ///
  /// - Parameters:
  ///   - from: A corner of the inset, where the picture repeats.
  ///   - to: The opposite corner.
  ///   - strands: The arms of the spiral. With none, the copies nest.
  ///   - periodicity: The copies of the picture in one turn.
  ///   - angle: How far the result turns. In degrees, clockwise.
  ///   - zoom: How much the result is enlarged.
  public func droste(
    from: Position = [.percent(30), .percent(30)],
    to: Position = [.percent(70), .percent(70)],
    strands: Int = 1,
    periodicity: Int = 1,
    angle: Double = 0,
    zoom: Double = 1
  ) throws(ImageError) -> Image {
    try applying("droste", [from.parameterValue, to.parameterValue, .integer(strands), .integer(periodicity), .number(angle), .number(zoom)])
  }

  /// Lays a glass rod with round ends on the picture.
  ///
  /// Light bends by Snell's law at a half-round surface, whose flat side lies on the picture. In
  /// `CIGlassLozenge` it lies two radii above.
  ///
  /// - Parameters:
  ///   - from: The centre of one end.
  ///   - to: The centre of the other.
  ///   - radius: Half the thickness of the lens.
  ///   - refraction: The refractive index of the glass.
  public func lozengeLens(
    from: Position = [.percent(35), .percent(50)],
    to: Position = [.percent(65), .percent(50)],
    radius: any LengthConvertible = .percent(25),
    refraction: Double = 1.7
  ) throws(ImageError) -> Image {
    try applying("lozenge_lens", [from.parameterValue, to.parameterValue, radius.parameterValue, .number(refraction)])
  }

  /// Lays a glass ring on the picture.
  ///
  /// Light bends by Snell's law at a half-round surface, whose flat side lies on the picture.
  ///
  /// - Parameters:
  ///   - radius: The outer radius of the ring.
  ///   - width: The thickness of the ring.
  ///   - refraction: The refractive index of the glass.
  ///   - center: The centre of the effect.
  public func torusLens(
    _ radius: any LengthConvertible = .percent(42),
    width: any LengthConvertible = .percent(22),
    refraction: Double = 1.7,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("torus_lens", [radius.parameterValue, width.parameterValue, .number(refraction), center.parameterValue])
  }

  /// Moves each pixel as a second image says.
  ///
  /// By `slope`, a pixel is read `scale` times the map's rise in a pixel further uphill. By `color`, it is
  /// read `scale * (red - 0.5)` to the right and `scale * (green - 0.5)` down, on sRGB-encoded values, as in
  /// SVG. Natively the map is scaled to cover the picture.
  ///
  /// - Parameters:
  ///   - image: The map that says how far each pixel moves.
  ///   - scale: The size of the moves.
  ///   - by: What counts: how fast the map gets lighter, or its red and green.
  public func displace(
    _ image: Image,
    scale: any LengthConvertible = 50,
    by: Filter.Displacement = .slope
  ) throws(ImageError) -> Image {
    try applying("displace", [.image(image), scale.parameterValue, .text(by.word)])
  }

  /// Shows the picture through a pane of uneven glass.
  ///
  /// A pixel is read `scale` times the texture's rise in a pixel further uphill.
  ///
  /// - Parameters:
  ///   - texture: The height of the glass, repeated. By default it is hammered.
  ///   - scale: How strongly the glass bends light.
  ///   - center: Where the middle of the texture goes.
  public func glass(
    _ texture: Image? = nil,
    scale: any LengthConvertible = .percent(25),
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("glass", [texture.map { .image($0) }, scale.parameterValue, center.parameterValue])
  }

  /// Changes the size by stretching the middle, so that the corners keep their shape.
  ///
  /// - Parameters:
  ///   - from: A corner of the middle part.
  ///   - to: The opposite corner.
  ///   - grow: What is added to the width and the height. The middle can shrink to nothing.
  public func nineSlice(
    from: Position = [.percent(33), .percent(33)],
    to: Position = [.percent(67), .percent(67)],
    grow: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("nine_slice", [from.parameterValue, to.parameterValue, grow.parameterValue])
  }

  /// Changes the size by repeating the middle, so that the corners keep their shape.
  ///
  /// - Parameters:
  ///   - from: A corner of the middle part.
  ///   - to: The opposite corner.
  ///   - grow: What is added to the width and the height. The middle can shrink to nothing.
  ///   - flip: Whether every other row of copies is upside down.
  public func nineTile(
    from: Position = [.percent(33), .percent(33)],
    to: Position = [.percent(67), .percent(67)],
    grow: Position = [.percent(50), .percent(50)],
    flip: Bool = true
  ) throws(ImageError) -> Image {
    try applying("nine_tile", [from.parameterValue, to.parameterValue, grow.parameterValue, .boolean(flip)])
  }

  /// Fits the picture to another shape by cropping a little and stretching its sides.
  ///
  /// - Parameters:
  ///   - size: The width and the height of the result.
  ///   - crop: How much of the change of shape comes from cropping, and not from stretching.
  ///   - centerStretch: At 0 the middle keeps its proportions, and at 1 all parts stretch alike.
  public func stretchCrop(
    _ size: Position = [.percent(130), .percent(100)],
    crop: Double = 0.25,
    centerStretch: Double = 0.25
  ) throws(ImageError) -> Image {
    try applying("stretch_crop", [size.parameterValue, .number(crop), .number(centerStretch)])
  }
}
