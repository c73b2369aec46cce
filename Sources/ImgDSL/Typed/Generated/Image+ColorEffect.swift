// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Tones the picture in warm browns, like an old print.
  ///
  /// Each channel is a curve of luminance, fitted to Core Image's output. Light brighter than white scales
  /// the tone of white.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards sepia.
  public func sepia(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("sepia", [.number(intensity)])
  }

  /// Renders the picture in shades of one colour.
  ///
  /// In linear light, a ramp from black through the colour, at luminance 0.5, to white.
  ///
  /// - Parameters:
  ///   - color: The colour of the middle tones.
  ///   - intensity: How far to go from the original towards the one colour.
  public func monochrome(
    _ color: Color = Color(red: 153 / 255, green: 115 / 255, blue: 77 / 255),
    intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("monochrome", [.color(color), .number(intensity)])
  }

  /// Takes the colour out.
  ///
  /// `0.2126 r + 0.7152 g + 0.0722 b` on sRGB-encoded values, as in CSS.
  public func grayscale() throws(ImageError) -> Image {
    try applying("grayscale", [])
  }

  /// Makes a negative.
  ///
  /// `1 - c` on sRGB-encoded values, as in CSS. `CIColorInvert` inverts linear light, which is a guess.
  public func invert() throws(ImageError) -> Image {
    try applying("invert", [])
  }

  /// Leaves each channel a few values, for flat areas of colour.
  ///
  /// `round(c (levels - 1)) / (levels - 1)` on sRGB-encoded values. `CIColorPosterize` rounds linear light.
  ///
  /// - Parameters:
  ///   - levels: How many values each channel keeps.
  public func posterize(
    _ levels: Double = 6
  ) throws(ImageError) -> Image {
    try applying("posterize", [.number(levels)])
  }

  /// Reduces the picture to a few colours, with or without dither.
  ///
  /// A number of colours is chosen as `--colors` chooses them, from up to 262144 evenly spread pixels. Both
  /// dithers keep the mean of the sRGB-encoded values, where the colours can mix it. `diffusion` is Floyd and
  /// Steinberg's: it runs on one core, and takes 8 bytes for every pixel of the picture at once. Alpha stays
  /// as it is.
  ///
  /// - Parameters:
  ///   - colors: How many of the picture's own colours to keep, or a list of colours, or an image of them.
  ///   - dither: How tones between the colours are made: not at all, by a regular pattern, or by scattered
  ///     dots.
  public func quantize(
    _ colors: ColorList = .count(16),
    dither: Filter.Dither = .none
  ) throws(ImageError) -> Image {
    try applying("quantize", [colors.parameterValue, .text(dither.word)])
  }

  /// Adds fine noise, which breaks up bands when tones are rounded.
  ///
  /// Adds the same uniform noise to the three sRGB-encoded values. Before `posterize(n)`, an intensity of `1
  /// / (n - 1)` keeps the mean of every tone. `CIDither` adds it to linear light, which is a guess.
  ///
  /// - Parameters:
  ///   - intensity: The range of the noise, where 1 is from black to white.
  ///   - seed: Another seed gives another pattern.
  public func dither(
    _ intensity: Double = 0.1,
    seed: Int = 0
  ) throws(ImageError) -> Image {
    try applying("dither", [.number(intensity), .integer(seed)])
  }

  /// Prints the picture in two colours, one for shadows and one for highlights.
  ///
  /// Mixes the two colours by luma, on sRGB-encoded values. Their alpha multiplies the picture's.
  /// `CIFalseColor` mixes in linear light.
  ///
  /// - Parameters:
  ///   - dark: What black becomes.
  ///   - light: What white becomes.
  public func duotone(
    _ dark: Color = Color(red: 11 / 255, green: 19 / 255, blue: 64 / 255),
    light: Color = Color(red: 143 / 255, green: 240 / 255, blue: 224 / 255)
  ) throws(ImageError) -> Image {
    try applying("duotone", [.color(dark), .color(light)])
  }

  /// Tints the shadows and the highlights, each in its own colour.
  ///
  /// Adds each tint's hue and saturation in OKLab, times its alpha, and keeps the luma. Black and white stay,
  /// and a grey tint adds nothing. After `grayscale` it gives a toned print.
  ///
  /// - Parameters:
  ///   - shadows: The tint of the dark tones.
  ///   - highlights: The tint of the light tones.
  ///   - balance: Above 0 the highlights' tint reaches darker tones, and below 0 the shadows' lighter ones.
  ///   - amount: How strong the tints are.
  public func splitTone(
    shadows: Color = Color(red: 0, green: 128 / 255, blue: 128 / 255),
    highlights: Color = Color(red: 1, green: 165 / 255, blue: 0),
    balance: Double = 0,
    amount: Double = 0.5
  ) throws(ImageError) -> Image {
    try applying("split_tone", [.color(shadows), .color(highlights), .number(balance), .number(amount)])
  }

  /// Replaces each tone by a colour from a gradient.
  ///
  /// The position along the gradient is the luma of sRGB-encoded values. The gradient's alpha multiplies the
  /// picture's. `CIColorMap` goes by linear light, along its image's bottom row.
  ///
  /// - Parameters:
  ///   - gradient: From dark to light: colours as `gradient` takes them, or an image read along its middle row.
  public func gradientMap(
    _ gradient: ColorList = [Color(red: 16 / 255, green: 0, blue: 43 / 255), Color(red: 123 / 255, green: 44 / 255, blue: 191 / 255), Color(red: 1, green: 107 / 255, blue: 107 / 255), Color(red: 1, green: 230 / 255, blue: 109 / 255)]
  ) throws(ImageError) -> Image {
    try applying("gradient_map", [gradient.parameterValue])
  }

  /// Colours tones as a thermal camera does heat, from blue through green and yellow to red.
  ///
  /// A `gradient_map` with fixed colours. `CIThermal` has others, by Rec. 601's luma of linear light. They
  /// are measured up to 0.8, and continued by a guess.
  public func thermal() throws(ImageError) -> Image {
    try applying("thermal", [])
  }

  /// Makes a cold blue negative, like an X-ray film.
  ///
  /// A `gradient_map` with fixed colours. `CIXRay` has others, by Rec. 601's luma of linear light. They are
  /// measured up to 0.8, and continued by a guess.
  public func xray() throws(ImageError) -> Image {
    try applying("xray", [])
  }

  /// Darkens towards the corners.
  ///
  /// Multiplies light by `max(0, 1 - k q) ^ (2 intensity)`, where q is the squared distance from the centre
  /// over the squared half-diagonal. k is `2 / (4 - radius)^2` up to radius 2, and `1 - 1 / radius` above.
  /// `CIVignette` is the same on a square picture, but measures distance by the shorter side and stops at
  /// radius 2.
  ///
  /// - Parameters:
  ///   - intensity: How dark the corners get. Below 0 they get lighter.
  ///   - radius: How far in from the corners the darkening reaches.
  public func vignette(
    _ intensity: Double = 1,
    radius: Double = 1
  ) throws(ImageError) -> Image {
    try applying("vignette", [.number(intensity), .number(radius)])
  }

  /// Darkens everything outside a circle.
  ///
  /// Multiplies light by the sRGB-decoded `1 - intensity s`, where s rises along a quintic step from 0 to 1
  /// over the distances within `radius (0.5 + falloff)` of the radius.
  ///
  /// - Parameters:
  ///   - radius: The distance at which half of the darkening is reached.
  ///   - intensity: How dark the outside gets. Below 0 it gets lighter.
  ///   - falloff: How gradual the change is.
  ///   - center: The middle of the part that stays as it is.
  public func spotVignette(
    _ radius: any LengthConvertible = .percent(60),
    intensity: Double = 0.8,
    falloff: Double = 0.5,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("spot_vignette", [radius.parameterValue, .number(intensity), .number(falloff), center.parameterValue])
  }

  /// Grades the picture with a colour lookup table from a file.
  ///
  /// The table takes and gives sRGB-encoded values. Its curves, if it has any, apply first. A cube is
  /// interpolated tetrahedrally, and may have up to 256 samples a side. Values outside the table's domain
  /// take the nearest entry.
  ///
  /// - Parameters:
  ///   - path: A `.cube` file or a HALD image.
  ///   - intensity: How far to go from the original towards the table's colours.
  public func lut(
    _ path: String,
    intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("lut", [.text(path), .number(intensity)])
  }

  /// Replaces each colour by the nearest in a palette.
  ///
  /// A palette has up to 256 colours; a larger image gives evenly spread samples. Clear entries are passed
  /// over. The picture keeps its alpha.
  ///
  /// - Parameters:
  ///   - palette: A list of colours, an image of them, or how many of the picture's own main colours to take.
  ///   - perceptual: Whether colours are compared as sRGB-encoded values, and not as linear light.
  public func palettize(
    _ palette: ColorList = .count(8),
    perceptual: Bool = true
  ) throws(ImageError) -> Image {
    try applying("palettize", [palette.parameterValue, .boolean(perceptual)])
  }

  /// Finds where in the picture each colour of a palette lies.
  ///
  /// Gives a pixel for each colour. Its red and green are the mean x and y of the pixels nearest to that
  /// colour, as fractions of the picture, and its blue is their share. For Core Image, that layout is a
  /// guess.
  ///
  /// - Parameters:
  ///   - palette: A list of colours, an image of them, or how many of the picture's own main colours to take.
  ///   - perceptual: Whether colours are compared as sRGB-encoded values, and not as linear light.
  public func paletteCentroids(
    _ palette: ColorList = .count(8),
    perceptual: Bool = true
  ) throws(ImageError) -> Image {
    try applying("palette_centroids", [palette.parameterValue, .boolean(perceptual)])
  }

  /// Takes shadows and colour casts out of a photographed page, and darkens its ink.
  ///
  /// Estimates the bare paper by a morphological closing, which removes marks up to a tenth of the longer
  /// side across. Divides the picture by that, and adds contrast. `CIDocumentEnhancer` only deepens the
  /// blacks of a colourful photograph. What it does to a page is unmeasured.
  ///
  /// - Parameters:
  ///   - amount: How far to go from the original towards a clean scan.
  public func enhanceDocument(
    _ amount: Double = 1
  ) throws(ImageError) -> Image {
    try applying("enhance_document", [.number(amount)])
  }

  /// Makes the picture white, and as opaque as it was light.
  ///
  /// Multiplies alpha by the luma of sRGB-encoded values, and in `CIMaskToAlpha` of linear light.
  public func maskToAlpha() throws(ImageError) -> Image {
    try applying("mask_to_alpha", [])
  }

  /// Makes a grey of the greatest of red, green and blue.
  public func maxComponent() throws(ImageError) -> Image {
    try applying("max_component", [])
  }

  /// Makes a grey of the least of red, green and blue.
  public func minComponent() throws(ImageError) -> Image {
    try applying("min_component", [])
  }

  /// Puts CIELAB's lightness, a and b in the red, green and blue channels.
  ///
  /// The white is D65. Natively the three are `L / 100`, `a / 256 + 0.5` and `b / 256 + 0.5`, as `map`,
  /// `curves` and the file see them. In Core Image they stand as linear light.
  public func rgbToLab() throws(ImageError) -> Image {
    try applying("rgb_to_lab", [])
  }

  /// Undoes `rgb_to_lab`.
  public func labToRgb() throws(ImageError) -> Image {
    try applying("lab_to_rgb", [])
  }

  /// Shows how different two pictures look at each pixel.
  ///
  /// CIE 1994's ΔE from the piped image, with both pictures on black. About 2 can just be seen. Natively a ΔE
  /// of 100 is white; `CILabDeltaE` gives the number itself as linear light.
  ///
  /// - Parameters:
  ///   - image: The picture to compare with.
  public func deltaE(
    _ image: Image
  ) throws(ImageError) -> Image {
    try applying("delta_e", [.image(image)])
  }
}
