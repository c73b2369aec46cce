// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Spreads each pixel's light in a soft bell shape.
  ///
  /// A wide blur costs no more than a narrow one, and stays within 55 dB of the exact Gaussian.
  ///
  /// - Parameters:
  ///   - radius: The sigma of the Gaussian.
  public func blur(
    _ radius: any LengthConvertible = 10
  ) throws(ImageError) -> Image {
    try applying("blur", [radius.parameterValue])
  }

  /// Averages a square around each pixel.
  ///
  /// The square is `2 radius + 1` pixels wide. In `CIBoxBlur` the radius is the whole width, rounded down to
  /// an odd number. A square over 65 pixels wide is averaged at a reduced scale.
  ///
  /// - Parameters:
  ///   - radius: How far the square reaches on each side of a pixel.
  public func boxBlur(
    _ radius: any LengthConvertible = 10
  ) throws(ImageError) -> Image {
    try applying("box_blur", [radius.parameterValue])
  }

  /// Spreads each pixel's light evenly over a disc, like a lens out of focus.
  ///
  /// The disc is antialiased. Above radius 24 it is drawn at a reduced scale, with a softer edge.
  ///
  /// - Parameters:
  ///   - radius: The radius of the disc.
  public func discBlur(
    _ radius: any LengthConvertible = 8
  ) throws(ImageError) -> Image {
    try applying("disc_blur", [radius.parameterValue])
  }

  /// Turns points of light into discs with a bright rim.
  ///
  /// The rim is `1 + 4 ring` times as bright as the middle, and the disc is softened by a Gaussian with a
  /// sigma of `softness * radius / 32`. The disc is measured from Core Image; those two scales are guesses.
  /// Above radius 24 it works at a reduced scale.
  ///
  /// - Parameters:
  ///   - radius: The radius of the disc.
  ///   - ring: How much brighter the rim of the disc is than its middle.
  ///   - ringSize: The width of the rim, as a share of the radius.
  ///   - softness: How soft the edge of the disc is.
  public func bokeh(
    _ radius: any LengthConvertible = 20,
    ring: Double = 0.5,
    ringSize: Double = 0.1,
    softness: Double = 1
  ) throws(ImageError) -> Image {
    try applying("bokeh", [radius.parameterValue, .number(ring), .number(ringSize), .number(softness)])
  }

  /// Smears the picture along a line, as if the camera moved.
  ///
  /// A Gaussian in one direction. At a slant and above radius 200, it works at a reduced scale.
  ///
  /// - Parameters:
  ///   - radius: The sigma of the Gaussian along the movement.
  ///   - angle: The direction of the movement. In degrees, clockwise.
  public func motionBlur(
    _ radius: any LengthConvertible = 20,
    angle: Double = 0
  ) throws(ImageError) -> Image {
    try applying("motion_blur", [radius.parameterValue, .number(angle)])
  }

  /// Streaks the picture away from a point, as if the lens zoomed.
  ///
  /// A weighted mean of the picture at magnifications from 1 to `0.98 ^ -amount`. The range and the weights
  /// are fitted to Core Image's output at one amount.
  ///
  /// - Parameters:
  ///   - amount: How far the lens zooms in, in steps of 2%. Below 0 it zooms out.
  ///   - center: The point that stays sharp.
  public func zoomBlur(
    _ amount: Double = 10,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("zoom_blur", [.number(amount), center.parameterValue])
  }

  /// Blurs each part of the picture by as much as a mask says.
  ///
  /// Each pixel is mixed from two of a series of Gaussian blurs, each twice as wide as the last. The mask's
  /// top left corner lies on the picture's. `CIMaskedVariableBlur` reads the mask's green in linear light,
  /// and its strength and margin are fitted to one output of Core Image.
  ///
  /// - Parameters:
  ///   - mask: White where the blur is widest, and black where there is none.
  ///   - radius: The sigma of the widest blur.
  public func variableBlur(
    _ mask: Image,
    radius: any LengthConvertible = 10
  ) throws(ImageError) -> Image {
    try applying("variable_blur", [.image(mask), radius.parameterValue])
  }

  /// Removes specks, and keeps edges sharp.
  ///
  /// Each channel becomes the middle one of the values in a square, of 3 x 3 pixels by default. The time
  /// grows with the radius.
  ///
  /// - Parameters:
  ///   - radius: How far the square reaches to each side, in whole pixels.
  public func median(
    _ radius: any LengthConvertible = 1
  ) throws(ImageError) -> Image {
    try applying("median", [radius.parameterValue])
  }

  /// Smooths noise and skin, and keeps edges sharp.
  ///
  /// A bilateral filter on sRGB-encoded values. A neighbour's weight falls as a Gaussian of its distance,
  /// with a sigma of half the radius, and of its difference in colour, with a sigma of `strength`. Above
  /// radius 4 it takes several passes, each with its neighbours farther apart. Alpha stays as it is. For a
  /// camera's noise, give `chroma` too. It then uses a Wiener filter of overlapping cosine transforms, which
  /// keeps far more texture, and repeats that on a copy `radius` times smaller to remove blotches. Set each
  /// to the noise's sigma: 0.08 for 20 levels of 255. `denoise(0, chroma: 0.1)` keeps the grain, and removes
  /// its colour.
  ///
  /// - Parameters:
  ///   - strength: The size of the differences to smooth away, where black to white is 1.
  ///   - radius: How far to look for similar pixels.
  ///   - chroma: The same as `strength`, for differences in colour. Above 0, `strength` is for brightness
  ///     alone.
  public func denoise(
    _ strength: Double = 0.08,
    radius: any LengthConvertible = 3,
    chroma: Double = 0
  ) throws(ImageError) -> Image {
    try applying("denoise", [.number(strength), radius.parameterValue, .number(chroma)])
  }

  /// Smooths faint detail and sharpens the rest.
  ///
  /// Detail is the difference from a 5 x 5 blur, in linear light. The blur is measured from Core Image; the
  /// gradual change from smoothing to sharpening around `level` is a guess. `denoise` keeps more in shadows.
  ///
  /// - Parameters:
  ///   - level: Differences of light below this count as noise.
  ///   - sharpness: How much larger differences are strengthened.
  public func reduceNoise(
    _ level: Double = 0.02,
    sharpness: Double = 0.4
  ) throws(ImageError) -> Image {
    try applying("reduce_noise", [.number(level), .number(sharpness)])
  }

  /// Grows the light and opaque parts of the picture by a disc.
  ///
  /// Each channel becomes its greatest value over `x^2 + y^2 <= radius^2`. Above radius 24 the disc's edge is
  /// right to about a pixel and 1% of the radius.
  ///
  /// - Parameters:
  ///   - radius: The radius of the disc.
  public func dilate(
    _ radius: any LengthConvertible = 3
  ) throws(ImageError) -> Image {
    try applying("dilate", [radius.parameterValue])
  }

  /// Grows the dark and transparent parts of the picture by a disc.
  ///
  /// Each channel becomes its least value over `x^2 + y^2 <= radius^2`. Above radius 24 the disc's edge is
  /// right to about a pixel and 1% of the radius.
  ///
  /// - Parameters:
  ///   - radius: The radius of the disc.
  public func erode(
    _ radius: any LengthConvertible = 3
  ) throws(ImageError) -> Image {
    try applying("erode", [radius.parameterValue])
  }

  /// Grows the light and opaque parts of the picture by a rectangle.
  ///
  /// Each channel becomes its greatest value in the rectangle around the pixel.
  ///
  /// - Parameters:
  ///   - width: The width of the rectangle, rounded to an odd number.
  ///   - height: The height of the rectangle, rounded to an odd number.
  public func dilateBox(
    width: any LengthConvertible = 5,
    height: any LengthConvertible = 5
  ) throws(ImageError) -> Image {
    try applying("dilate_box", [width.parameterValue, height.parameterValue])
  }

  /// Grows the dark and transparent parts of the picture by a rectangle.
  ///
  /// Each channel becomes its least value in the rectangle around the pixel.
  ///
  /// - Parameters:
  ///   - width: The width of the rectangle, rounded to an odd number.
  ///   - height: The height of the rectangle, rounded to an odd number.
  public func erodeBox(
    width: any LengthConvertible = 5,
    height: any LengthConvertible = 5
  ) throws(ImageError) -> Image {
    try applying("erode_box", [width.parameterValue, height.parameterValue])
  }

  /// Draws edges as bands of light on black.
  ///
  /// Half the difference between `dilate` and `erode`, with the alpha of `dilate`.
  ///
  /// - Parameters:
  ///   - radius: The radius of the disc.
  public func outline(
    _ radius: any LengthConvertible = 3
  ) throws(ImageError) -> Image {
    try applying("outline", [radius.parameterValue])
  }
}
