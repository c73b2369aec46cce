// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Multiplies the light, as a longer exposure would.
  ///
  /// Multiplies linear light by `2 ^ ev`.
  ///
  /// - Parameters:
  ///   - ev: Stops of light to add. Below 0 the picture gets darker.
  public func exposure(
    _ ev: Double = 0.5
  ) throws(ImageError) -> Image {
    try applying("exposure", [.number(ev)])
  }

  /// Sets the highlights, shadows, whites and blacks, without halos.
  ///
  /// `highlights` and `shadows` change the exposure of whole areas, by up to 1.5 and 2.5 stops, so detail
  /// keeps its contrast and colours their hue. A local Laplacian filter finds the areas. `whites` and
  /// `blacks` bend the ends of the tone curve, and leave a middle grey alone. Beside a hard edge, no control
  /// at its end overshoots by more than 6 levels of 255.
  ///
  /// - Parameters:
  ///   - highlights: Below 0 the light areas darken and show their detail.
  ///   - shadows: Above 0 the dark areas lighten and show their detail.
  ///   - whites: Above 0 more of the picture becomes white, and below 0 white becomes grey.
  ///   - blacks: Below 0 more of the picture becomes black, and above 0 black becomes grey.
  public func tone(
    highlights: Double = 0,
    shadows: Double = 0,
    whites: Double = 0,
    blacks: Double = 0
  ) throws(ImageError) -> Image {
    try applying("tone", [.number(highlights), .number(shadows), .number(whites), .number(blacks)])
  }

  /// Brings HDR highlights into range, keeping hue and the middle tones.
  ///
  /// Bends a pixel's largest channel above `knee` along Reinhard's curve, so that `peak` becomes white, and
  /// scales the other channels with it. The brightest colours also fade towards white. A result from a PQ or
  /// HLG picture is then written as sRGB.
  ///
  /// - Parameters:
  ///   - peak: The light that becomes white, as a multiple of white. A screen of 1,000 nits shows up to 4.9.
  ///   - knee: The light up to which nothing changes. Middle grey is 0.18.
  public func toneMap(
    _ peak: Double = 16,
    knee: Double = 0.5
  ) throws(ImageError) -> Image {
    try applying("tone_map", [.number(peak), .number(knee)])
  }

  /// Takes away haze, most where it is thickest.
  ///
  /// He, Sun and Tang's dark channel prior, on sRGB-encoded values: a clear patch has something dark in it,
  /// so what lifts its darkest channel is haze. Haze beyond that of the clearest parts counts for less, which
  /// spares skies and white things. A pale picture with nothing dark in it is taken for a hazy one.
  ///
  /// - Parameters:
  ///   - amount: The share of the haze to take away. Below 0 it adds haze.
  public func dehaze(
    _ amount: Double = 0.85
  ) throws(ImageError) -> Image {
    try applying("dehaze", [.number(amount)])
  }

  /// Makes the picture brighter or darker.
  ///
  /// `c amount` on sRGB-encoded values, as in CSS, but not clamped.
  ///
  /// - Parameters:
  ///   - amount: 0 gives black, 1 changes nothing, and more is brighter.
  public func brightness(
    _ amount: Double = 1.25
  ) throws(ImageError) -> Image {
    try applying("brightness", [.number(amount)])
  }

  /// Moves tones away from middle grey, or towards it.
  ///
  /// `(c - 0.5) amount + 0.5` on sRGB-encoded values, as in CSS, but not clamped.
  ///
  /// - Parameters:
  ///   - amount: 0 gives flat grey, 1 changes nothing, and more adds contrast.
  public func contrast(
    _ amount: Double = 1.25
  ) throws(ImageError) -> Image {
    try applying("contrast", [.number(amount)])
  }

  /// Makes colours more vivid or more muted.
  ///
  /// `y + (c - y) amount`, with `y = 0.213 r + 0.715 g + 0.072 b`, on sRGB-encoded values, as in CSS, but not
  /// clamped.
  ///
  /// - Parameters:
  ///   - amount: 0 gives greys, 1 changes nothing, and more is more vivid.
  public func saturation(
    _ amount: Double = 1.5
  ) throws(ImageError) -> Image {
    try applying("saturation", [.number(amount)])
  }

  /// Saturates muted colours, and spares vivid ones and skin.
  ///
  /// Scales the distance from grey of sRGB-encoded values by `1 + amount (1 - s)`, where s is the HSV
  /// saturation. Orange hues get 40% of the change. `CIVibrance` scales the distance from the mean of the
  /// channels in linear light, and gives skin a sixth of the change. It is measured below 0 only.
  ///
  /// - Parameters:
  ///   - amount: Above 0 muted colours get more vivid, and below 0 greyer.
  public func vibrance(
    _ amount: Double = 0.7
  ) throws(ImageError) -> Image {
    try applying("vibrance", [.number(amount)])
  }

  /// Turns every colour round the colour wheel.
  ///
  /// SVG's `hueRotate` matrix in linear light, which keeps luminance.
  ///
  /// - Parameters:
  ///   - angle: How far to turn the colour wheel, from red towards green. In degrees, clockwise.
  public func hue(
    _ angle: Double = 60
  ) throws(ImageError) -> Image {
    try applying("hue", [.number(angle)])
  }

  /// Changes only the hues near one colour.
  ///
  /// Works in OKLCH. Hues within a third of `spread` get all of the change, and those beyond `spread` none.
  /// Greys stay, and `brightness` fades out with the chroma. The hues are picked on a copy that a guided
  /// filter has smoothed, so noise does not turn into blotches. A colour that would leave sRGB loses
  /// saturation and keeps its hue.
  ///
  /// - Parameters:
  ///   - color: A colour of the hue to change.
  ///   - hue: How far to turn those hues: above 0, red moves towards yellow, and blue towards purple. In
  ///     degrees, clockwise.
  ///   - saturation: What their saturation is multiplied by.
  ///   - brightness: What their lightness is multiplied by.
  ///   - spread: How far from that hue the change ends. In degrees, clockwise.
  ///   - smoothing: The size of the noise that is ignored in picking the hues. With 0, it can become a LUT.
  public func colorMixer(
    _ color: Color = Color(red: 0, green: 0, blue: 1),
    hue: Double = 0,
    saturation: Double = 1,
    brightness: Double = 1,
    spread: Double = 45,
    smoothing: any LengthConvertible = .percent(0.3)
  ) throws(ImageError) -> Image {
    try applying("color_mixer", [.color(color), .number(hue), .number(saturation), .number(brightness), .number(spread), smoothing.parameterValue])
  }

  /// Makes the picture warmer or cooler, greener or more magenta.
  ///
  /// `CITemperatureAndTint` from this light to one of 6500 kelvins with no tint. Before that, `neutral`
  /// scales the channels so that its colour becomes the grey of the same luma.
  ///
  /// - Parameters:
  ///   - temperature: The colour temperature of the scene's light, in kelvins. More gives a warmer picture.
  ///   - tint: How green that light was. Above 0 the picture moves towards magenta.
  ///   - neutral: A colour in the picture that should be grey.
  public func whiteBalance(
    _ temperature: Double = 6500,
    tint: Double = 0,
    neutral: Color? = nil
  ) throws(ImageError) -> Image {
    try applying("white_balance", [.number(temperature), .number(tint), neutral.map { .color($0) }])
  }

  /// Finds the colour of the light, and makes it white.
  ///
  /// Takes the light to be the commonest colour of the lightest and palest pixels, and scales the channels to
  /// make that grey. Burnt-out white stays white. A scene with nothing white or grey in it, such as a sunset,
  /// loses its mood: lower `amount`, or pick a grey for `white_balance(neutral:)`.
  ///
  /// - Parameters:
  ///   - amount: The share of the cast to take away.
  public func autoWhiteBalance(
    _ amount: Double = 1
  ) throws(ImageError) -> Image {
    try applying("auto_white_balance", [.number(amount)])
  }

  /// Tints the picture, as a coloured light would.
  ///
  /// Multiplies linear light by the colour, and alpha by its alpha.
  ///
  /// - Parameters:
  ///   - color: What white becomes.
  public func whitePoint(
    _ color: Color = Color(red: 1, green: 228 / 255, blue: 196 / 255)
  ) throws(ImageError) -> Image {
    try applying("white_point", [.color(color)])
  }

  /// Lightens or darkens the middle tones, and keeps black and white.
  ///
  /// `c ^ (1 / amount)` on sRGB-encoded values. A negative value keeps its sign.
  ///
  /// - Parameters:
  ///   - amount: Above 1 the middle tones get lighter, and below 1 darker.
  public func gamma(
    _ amount: Double = 1.4
  ) throws(ImageError) -> Image {
    try applying("gamma", [.number(amount)])
  }

  /// Sets the black point, the white point and the middle tones.
  ///
  /// On sRGB-encoded values from 0 to 1: stretches `black` to `white` over the whole range, clips what falls
  /// outside, applies `c ^ (1 / gamma)`, and fits the result between the two output levels. For a photo
  /// editor's numbers, write `levels(20 / 255, 235 / 255)`.
  ///
  /// - Parameters:
  ///   - black: The value that becomes black.
  ///   - white: The value that becomes white.
  ///   - gamma: Above 1 the middle tones get lighter.
  ///   - outputBlack: What black then becomes.
  ///   - outputWhite: What white then becomes.
  ///   - channel: The channel to change.
  public func levels(
    _ black: Double = 0,
    white: Double = 1,
    gamma: Double = 1,
    outputBlack: Double = 0,
    outputWhite: Double = 1,
    channel: Filter.Channel = .all
  ) throws(ImageError) -> Image {
    try applying("levels", [.number(black), .number(white), .number(gamma), .number(outputBlack), .number(outputWhite), .text(channel.word)])
  }

  /// Stretches the tones to run from black to white.
  ///
  /// `levels` with the black and white points taken from a histogram of sRGB-encoded values, in which pixels
  /// count by their alpha. All channels share the two points, which keeps hues; `per_channel` also takes out
  /// a colour cast. A picture of one tone stays as it is.
  ///
  /// - Parameters:
  ///   - clip: The share of pixels that may be lost at each end.
  ///   - perChannel: Whether red, green and blue are each treated by themselves.
  public func autoLevels(
    _ clip: Double = 0.5 / 100,
    perChannel: Bool = false
  ) throws(ImageError) -> Image {
    try applying("auto_levels", [.number(clip), .boolean(perChannel)])
  }

  /// Changes tones along smooth curves through points.
  ///
  /// A curve is a list of `[input, output]` points with rising inputs, or a list of outputs for evenly spaced
  /// inputs. Both are sRGB-encoded values from 0 to 1. It is a cubic that never overshoots its points, and is
  /// level beyond the first and the last. The curves of single channels apply first.
  ///
  /// - Parameters:
  ///   - points: The curve for all three channels.
  ///   - red: A curve for red alone.
  ///   - green: A curve for green alone.
  ///   - blue: A curve for blue alone.
  public func curves(
    _ points: [[Double]]? = nil,
    red: [[Double]]? = nil,
    green: [[Double]]? = nil,
    blue: [[Double]]? = nil
  ) throws(ImageError) -> Image {
    try applying("curves", [points.map { .rows($0) }, red.map { .rows($0) }, green.map { .rows($0) }, blue.map { .rows($0) }])
  }

  /// Makes every pixel black or white.
  ///
  /// Compares the luma of sRGB-encoded values. `CIColorThreshold` compares each channel, in linear light.
  ///
  /// - Parameters:
  ///   - level: Values above this become white, and the rest black.
  ///   - perChannel: Whether red, green and blue are each treated by themselves.
  public func threshold(
    _ level: Double = 0.5,
    perChannel: Bool = false
  ) throws(ImageError) -> Image {
    try applying("threshold", [.number(level), .boolean(perChannel)])
  }

  /// Makes every pixel black or white, at the level that best tells dark from light.
  ///
  /// `threshold` at the level found by Otsu's method, from a histogram of 256 bins. `CIColorThresholdOtsu`
  /// finds a level for each channel, in linear light. In the one real output at hand, Core Image turns black
  /// the two channels that never reach full brightness. That is not imitated.
  ///
  /// - Parameters:
  ///   - perChannel: Whether red, green and blue are each treated by themselves.
  public func autoThreshold(
    perChannel: Bool = false
  ) throws(ImageError) -> Image {
    try applying("auto_threshold", [.boolean(perChannel)])
  }

  /// Makes each channel a weighted sum of all four.
  ///
  /// Works on linear light with straight alpha, and keeps alpha from 0 to 1. In `CIColorMatrix`, a bias that
  /// adds alpha makes the extent infinite.
  ///
  /// - Parameters:
  ///   - red: How much of red, green, blue and alpha goes into red. Numbers left off are 0.
  ///   - green: How much of red, green, blue and alpha goes into green. Numbers left off are 0.
  ///   - blue: How much of red, green, blue and alpha goes into blue. Numbers left off are 0.
  ///   - alpha: How much of red, green, blue and alpha goes into alpha. Numbers left off are 0.
  ///   - bias: What is then added to each channel. Numbers left off are 0.
  public func colorMatrix(
    red: [Double] = [1, 0, 0, 0],
    green: [Double] = [0, 1, 0, 0],
    blue: [Double] = [0, 0, 1, 0],
    alpha: [Double] = [0, 0, 0, 1],
    bias: [Double] = [0, 0, 0, 0]
  ) throws(ImageError) -> Image {
    try applying("color_matrix", [.numbers(red), .numbers(green), .numbers(blue), .numbers(alpha), .numbers(bias)])
  }

  /// Passes each channel through a cubic.
  ///
  /// Works on linear light with straight alpha, and keeps alpha from 0 to 1.
  ///
  /// - Parameters:
  ///   - red: The factors of 1, c, c² and c³ for red. Numbers left off are 0.
  ///   - green: The factors of 1, c, c² and c³ for green. Numbers left off are 0.
  ///   - blue: The factors of 1, c, c² and c³ for blue. Numbers left off are 0.
  ///   - alpha: The factors of 1, c, c² and c³ for alpha. Numbers left off are 0.
  public func colorPolynomial(
    red: [Double] = [0, 1, 0, 0],
    green: [Double] = [0, 1, 0, 0],
    blue: [Double] = [0, 1, 0, 0],
    alpha: [Double] = [0, 1, 0, 0]
  ) throws(ImageError) -> Image {
    try applying("color_polynomial", [.numbers(red), .numbers(green), .numbers(blue), .numbers(alpha)])
  }

  /// Makes each channel a quadratic in all three.
  ///
  /// Works on linear light.
  ///
  /// - Parameters:
  ///   - red: The factors of r, g, b, r², g², b², rg, gb, br and 1 for red. Numbers left off are 0.
  ///   - green: The factors of r, g, b, r², g², b², rg, gb, br and 1 for green. Numbers left off are 0.
  ///   - blue: The factors of r, g, b, r², g², b², rg, gb, br and 1 for blue. Numbers left off are 0.
  public func crossPolynomial(
    red: [Double] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    green: [Double] = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0],
    blue: [Double] = [0, 0, 1, 0, 0, 0, 0, 0, 0, 0]
  ) throws(ImageError) -> Image {
    try applying("cross_polynomial", [.numbers(red), .numbers(green), .numbers(blue)])
  }

  /// Keeps each channel between two bounds.
  ///
  /// Works on linear light with straight alpha. With its defaults it clips what earlier steps took below
  /// black or above white.
  ///
  /// - Parameters:
  ///   - low: The least red, green, blue and alpha.
  ///   - high: The most red, green, blue and alpha.
  public func colorClamp(
    low: [Double] = [0, 0, 0, 0],
    high: [Double] = [1, 1, 1, 1]
  ) throws(ImageError) -> Image {
    try applying("color_clamp", [.numbers(low), .numbers(high)])
  }

  /// Shows how much each channel differs between two pictures.
  ///
  /// `abs(a - b)` on sRGB-encoded values, with the alpha of the piped image. `CIColorAbsoluteDifference`
  /// subtracts linear light.
  ///
  /// - Parameters:
  ///   - image: The picture to compare with.
  public func absoluteDifference(
    _ image: Image
  ) throws(ImageError) -> Image {
    try applying("absolute_difference", [.image(image)])
  }

  /// Puts light through sRGB's curve, so that later steps work on encoded values.
  ///
  /// Files are decoded and encoded without being asked. Follow this with `srgb_decode` to undo it.
  public func srgbEncode() throws(ImageError) -> Image {
    try applying("srgb_encode", [])
  }

  /// Undoes `srgb_encode`.
  ///
  /// `srgb_encode | blur(5) | srgb_decode` blurs encoded values, as a browser does.
  public func srgbDecode() throws(ImageError) -> Image {
    try applying("srgb_decode", [])
  }
}
