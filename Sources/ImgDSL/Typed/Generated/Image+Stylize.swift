// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Turns the picture into squares, each with the colour at its middle.
  ///
  /// - Parameters:
  ///   - scale: The side of a square.
  ///   - center: A point where four squares meet.
  public func pixellate(
    _ scale: any LengthConvertible = 8,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("pixellate", [scale.parameterValue, center.parameterValue])
  }

  /// Turns the picture into hexagons, each with the colour at its middle.
  ///
  /// - Parameters:
  ///   - scale: The distance between the centres of two hexagons.
  ///   - center: The centre of one hexagon.
  public func hexagons(
    _ scale: any LengthConvertible = 16,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("hexagons", [scale.parameterValue, center.parameterValue])
  }

  /// Breaks the picture into irregular polygons of one colour each.
  ///
  /// The polygons are the Voronoi cells of a jittered grid, and take the colour at their seeds.
  /// `CICrystallize` antialiases their borders. Its seeds are random, and are not Core Image's.
  ///
  /// - Parameters:
  ///   - radius: The spacing of the crystals.
  ///   - center: The point that the pattern is fixed to.
  public func crystallize(
    _ radius: any LengthConvertible = 20,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("crystallize", [radius.parameterValue, center.parameterValue])
  }

  /// Paints the picture in overlapping round dots.
  ///
  /// Four layers of scattered dots lie over a paler, blurred copy. Each dot has the colour at its centre, a
  /// little lighter or darker.
  ///
  /// - Parameters:
  ///   - radius: The width of a dot.
  ///   - center: The point that the pattern is fixed to.
  public func pointillize(
    _ radius: any LengthConvertible = .percent(2.5),
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("pointillize", [radius.parameterValue, center.parameterValue])
  }

  /// Adds the grain of film, most of all in the midtones.
  ///
  /// Blurred noise is added to sRGB-encoded values. At mid-grey its standard deviation is `0.15 * amount`,
  /// whatever the size. Pure black and white stay clean.
  ///
  /// - Parameters:
  ///   - amount: How strong the grain is.
  ///   - size: The width of a grain.
  ///   - color: How much the channels' grains differ.
  ///   - seed: Another seed gives another pattern.
  public func grain(
    _ amount: Double = 0.2,
    size: any LengthConvertible = 1.5,
    color: Double = 0,
    seed: Int = 0
  ) throws(ImageError) -> Image {
    try applying("grain", [.number(amount), size.parameterValue, .number(color), .integer(seed)])
  }

  /// Makes the light parts glow.
  ///
  /// `in + intensity * (max(in, blur(radius)) - in)`, in linear light.
  ///
  /// - Parameters:
  ///   - radius: How far it spreads, as the sigma of a blur.
  ///   - intensity: How strong it is.
  public func bloom(
    _ radius: any LengthConvertible = .percent(2),
    intensity: Double = 0.8
  ) throws(ImageError) -> Image {
    try applying("bloom", [radius.parameterValue, .number(intensity)])
  }

  /// Lets the dark parts bleed into the highlights.
  ///
  /// `in + intensity * (min(in, blur(radius)) - in)`, in linear light.
  ///
  /// - Parameters:
  ///   - radius: How far it spreads, as the sigma of a blur.
  ///   - intensity: How strong it is.
  public func gloom(
    _ radius: any LengthConvertible = .percent(2),
    intensity: Double = 0.8
  ) throws(ImageError) -> Image {
    try applying("gloom", [radius.parameterValue, .number(intensity)])
  }

  /// Brings out detail in the darkest and the lightest parts.
  ///
  /// Multiplies light by up to three stops in the shadows, and takes up to one from the highlights. Which is
  /// which comes from a guided filter of the luma, which does not blur across edges and so leaves no halos.
  /// `CIHighlightShadowAdjust` has other curves, which go by the brightest channel. They are fitted at one
  /// setting.
  ///
  /// - Parameters:
  ///   - shadows: How much to lift the shadows. Below 0 they deepen.
  ///   - highlights: How much of the highlights to keep.
  ///   - radius: The size of the detail that keeps its contrast.
  public func shadowsHighlights(
    _ shadows: Double = 0.5,
    highlights: Double = 0.8,
    radius: any LengthConvertible = .percent(1)
  ) throws(ImageError) -> Image {
    try applying("shadows_highlights", [.number(shadows), .number(highlights), radius.parameterValue])
  }

  /// Keeps a band in focus and blurs the rest, so that a scene looks like a model.
  ///
  /// The blur grows smoothly away from the line, and is full at a third of the line's length from it.
  ///
  /// - Parameters:
  ///   - radius: The sigma of the blur far from the line.
  ///   - from: One end of the line that is in focus.
  ///   - to: The other end. A longer line has a wider band in focus.
  ///   - saturation: The saturation of the part in focus.
  ///   - sharpness: The intensity of an unsharp mask on that part.
  ///   - sharpRadius: The radius of that unsharp mask.
  public func tiltShift(
    _ radius: any LengthConvertible = .percent(1.5),
    from: Position = [0, .percent(55)],
    to: Position = [.percent(100), .percent(55)],
    saturation: Double = 1.3,
    sharpness: Double = 0.5,
    sharpRadius: any LengthConvertible = 2.5
  ) throws(ImageError) -> Image {
    try applying("tilt_shift", [radius.parameterValue, from.parameterValue, to.parameterValue, .number(saturation), .number(sharpness), sharpRadius.parameterValue])
  }

  /// Lights the picture with one lamp, and leaves the rest dark.
  ///
  /// Multiplies light by `color * brightness * cos(a) ^ (1 / spread) * cos(b)`, where a is a ray's angle from
  /// the beam's axis, and b its angle from straight down. `CISpotLight` takes the two cosines from alpha, so
  /// what is unlit is transparent.
  ///
  /// - Parameters:
  ///   - from: Where the lamp is: `[x, y, height above the picture]`.
  ///   - to: What it points at: `[x, y, height above the picture]`.
  ///   - brightness: What the light on the beam's axis is multiplied by.
  ///   - spread: How wide the beam is.
  ///   - color: The colour of the light.
  public func spotlight(
    from: [any LengthConvertible] = [.percent(30), .percent(10), .percent(100)],
    to: [any LengthConvertible] = [.percent(50), .percent(50), 0],
    brightness: Double = 2,
    spread: Double = 0.05,
    color: Color = .white
  ) throws(ImageError) -> Image {
    try applying("spotlight", [.lengths(from), .lengths(to), .number(brightness), .number(spread), .color(color)])
  }

  /// Gives flat, bright colours, printed dots and black outlines.
  ///
  /// Smooths the picture, rounds its lightness to five tones with a dot screen between them, and inks the
  /// dark side of each edge. `CIComicEffect` prints the three default ranges of `CISpotColor` in brown, red
  /// and ochre on white, under the lines of `CILineOverlay`.
  ///
  /// - Parameters:
  ///   - width: The spacing of the dots. The lines grow with it.
  public func comic(
    _ width: any LengthConvertible = 5
  ) throws(ImageError) -> Image {
    try applying("comic", [width.parameterValue])
  }

  /// Draws the edges in black ink.
  ///
  /// Runs `reduce_noise`, then measures the slope of luma with Sobel's weights. The ink is `(intensity *
  /// slope - threshold) * contrast`. In `CILineOverlay` the paper is transparent.
  ///
  /// - Parameters:
  ///   - intensity: What the strength of each edge is multiplied by.
  ///   - threshold: The strength from which an edge is drawn.
  ///   - contrast: How quickly the lines reach full black.
  ///   - level: Differences of light below this count as noise.
  ///   - sharpness: How much larger differences are strengthened.
  ///   - paper: The colour between the lines, which may be transparent.
  public func sketch(
    _ intensity: Double = 1,
    threshold: Double = 0.1,
    contrast: Double = 8,
    level: Double = 0.07,
    sharpness: Double = 0.71,
    paper: Color = .white
  ) throws(ImageError) -> Image {
    try applying("sketch", [.number(intensity), .number(threshold), .number(contrast), .number(level), .number(sharpness), .color(paper)])
  }

  /// Cuts white strokes along the light side of each edge.
  ///
  /// A pixel is white where a narrow blur is lighter than one of the full radius. `CIEdgeWork` marks even the
  /// faintest detail, rounds the marks by a second blur, and leaves the rest transparent.
  ///
  /// - Parameters:
  ///   - radius: The thickness of the cuts.
  ///   - paper: The colour between the lines, which may be transparent.
  public func woodcut(
    _ radius: any LengthConvertible = 3,
    paper: Color = .black
  ) throws(ImageError) -> Image {
    try applying("woodcut", [radius.parameterValue, .color(paper)])
  }

  /// Prints three ranges of colour in flat inks.
  ///
  /// A range holds the colours whose sRGB-encoded channels differ from its own by less than its closeness, as
  /// a root mean square. Where ranges overlap, the first wins. `CISpotColor` takes the distance in linear
  /// light, and there the last wins: `CIComicEffect`'s output shows that of its ranges.
  ///
  /// - Parameters:
  ///   - color1: The middle of range 1.
  ///   - ink1: What replaces that range.
  ///   - closeness1: How far that range reaches.
  ///   - contrast1: How sharply that range ends.
  ///   - color2: The middle of range 2.
  ///   - ink2: What replaces that range.
  ///   - closeness2: How far that range reaches.
  ///   - contrast2: How sharply that range ends.
  ///   - color3: The middle of range 3.
  ///   - ink3: What replaces that range.
  ///   - closeness3: How far that range reaches.
  ///   - contrast3: How sharply that range ends.
  ///   - paper: The colour where no ink goes. If it is transparent, the picture shows.
  public func spotColor(
    color1: Color = Color(red: 24 / 255, green: 24 / 255, blue: 24 / 255),
    ink1: Color = Color(red: 29 / 255, green: 42 / 255, blue: 77 / 255),
    closeness1: Double = 0.24,
    contrast1: Double = 0.9,
    color2: Color = Color(red: 112 / 255, green: 112 / 255, blue: 112 / 255),
    ink2: Color = Color(red: 214 / 255, green: 73 / 255, blue: 58 / 255),
    closeness2: Double = 0.2,
    contrast2: Double = 0.9,
    color3: Color = Color(red: 150 / 255, green: 150 / 255, blue: 150 / 255),
    ink3: Color = Color(red: 242 / 255, green: 196 / 255, blue: 141 / 255),
    closeness3: Double = 0.32,
    contrast3: Double = 0.9,
    paper: Color = .white
  ) throws(ImageError) -> Image {
    try applying("spot_color", [.color(color1), .color(ink1), .number(closeness1), .number(contrast1), .color(color2), .color(ink2), .number(closeness2), .number(contrast2), .color(color3), .color(ink3), .number(closeness3), .number(contrast3), .color(paper)])
  }

  /// Shows the edges in colour on black.
  ///
  /// Each channel is the sum of the squared differences along the diagonals of a 2 x 2 block.
  ///
  /// - Parameters:
  ///   - intensity: How bright the edges are.
  public func edges(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("edges", [.number(intensity)])
  }

  /// Traces edges as thin white lines on black.
  ///
  /// A slope is the change over two pixels, by Sobel's weights, where black to white is 1.
  ///
  /// - Parameters:
  ///   - radius: The sigma of the blur that hides finer detail.
  ///   - low: The least slope that continues an edge.
  ///   - high: The least slope that starts an edge.
  ///   - passes: How many pixels an edge can be continued.
  ///   - perceptual: Whether to measure sRGB-encoded values, and not light.
  public func canny(
    _ radius: any LengthConvertible = 1.6,
    low: Double = 0.02,
    high: Double = 0.05,
    passes: Int = 10,
    perceptual: Bool = true
  ) throws(ImageError) -> Image {
    try applying("canny", [radius.parameterValue, .number(low), .number(high), .integer(passes), .boolean(perceptual)])
  }

  /// Shows how fast luminance rises: to the right in red, and upwards in green.
  ///
  /// The weights are Sobel's 3 x 3. Where luminance falls the values are negative: later steps see them, and
  /// a file shows black.
  public func sobel() throws(ImageError) -> Image {
    try applying("sobel", [])
  }

  /// Shows how fast luminance rises: to the right in red, and upwards in green.
  ///
  /// The weights are 5 x 5, and fitted to Core Image's output. Where luminance falls the values are negative:
  /// later steps see them, and a file shows black.
  public func gabor() throws(ImageError) -> Image {
    try applying("gabor", [])
  }

  /// Raises the white shapes of a mask into rounded hills, ready for `shade`.
  ///
  /// Five times over, blurs and multiplies by the mask. The first sigma is the radius, and each of the others
  /// is half of the last. `CIHeightFieldFromMask` treats each channel by itself, and its last step only cuts
  /// out the mask's shape.
  ///
  /// - Parameters:
  ///   - radius: How far in from its edge a shape keeps rising.
  public func heightField(
    _ radius: any LengthConvertible = 10
  ) throws(ImageError) -> Image {
    try applying("height_field", [radius.parameterValue])
  }

  /// Lights a height field as if it were made of a material.
  ///
  /// Luminance is height. Each pixel takes the colour of the point on the ball that faces the same way. A
  /// ball larger than 256 pixels is shrunk to that.
  ///
  /// - Parameters:
  ///   - material: A picture of a ball of the material, which fills it.
  ///   - scale: The height of white, where black is at 0.
  public func shade(
    _ material: Image,
    scale: any LengthConvertible = 10
  ) throws(ImageError) -> Image {
    try applying("shade", [.image(material), scale.parameterValue])
  }

  /// Mixes the picture with a background.
  ///
  /// The mix is of linear light. An amount above 1 moves the picture away from the background.
  ///
  /// - Parameters:
  ///   - background: The other picture. Without one, transparency.
  ///   - amount: The share of this picture. The rest is the background.
  public func mixWith(
    _ background: Image? = nil,
    amount: Double = 0.5
  ) throws(ImageError) -> Image {
    try applying("mix_with", [background.map { .image($0) }, .number(amount)])
  }

  /// Replaces each pixel by a weighted sum of its neighbours.
  ///
  /// The weights lie over the picture as they are written, with the middle one on the pixel, or on an even
  /// side the one after the middle. The sum is of linear light. Weights that add up to the divisor, as a
  /// blur's or a sharpener's do, apply to alpha too. Others leave it as it is.
  ///
  /// - Parameters:
  ///   - weights: A list of rows, or a flat list for an odd square. A side is at most 51.
  ///   - divisor: What the sum is divided by. By default the sum of the weights, or 1 if that is 0.
  ///   - bias: Light to add afterwards.
  public func convolve(
    _ weights: [[Double]],
    divisor: Double? = nil,
    bias: Double = 0
  ) throws(ImageError) -> Image {
    try applying("convolve", [.rows(weights), divisor.map { .number($0) }, .number(bias)])
  }

  /// Shows the picture where a mask is white, and a background where it is black.
  ///
  /// The mix is of linear light, and the three top left corners lie together. A mid-grey in the mask gives
  /// half of each. `CIBlendWithMask` reads the mask's green in linear light.
  ///
  /// - Parameters:
  ///   - mask: White where the picture shows, and black where the background does.
  ///   - background: The other picture. Without one, transparency.
  ///   - channel: What is read from the mask.
  public func blendMask(
    _ mask: Image,
    background: Image? = nil,
    channel: Filter.MaskChannel = .luma
  ) throws(ImageError) -> Image {
    try applying("blend_mask", [.image(mask), background.map { .image($0) }, .text(channel.word)])
  }
}
