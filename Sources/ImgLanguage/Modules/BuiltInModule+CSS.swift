extension BuiltInModule {
  /// The numbers are those of the W3C's Filter Effects Module Level 1.
  static let cssSource = """
    def _clip = map(clamp(it.rgb))

    # CSS takes 50% and 0.5 alike, stops at 1, and refuses less than 0, as `opacity` does.
    def _share(amount) = {
      let share = min(1, mix(0, 1, amount))
      let checked = opacity(share)
      share
    }

    def _toward(red, green, blue, share) = map({
      let c = clamp(it.rgb)
      clamp(mix(c, [dot(c, red), dot(c, green), dot(c, blue)], share))
    })

    # Browsers blur encoded values, so these two pass them off as light and back.
    def _encode(c) = if c <= 0.0031308 then c * 12.92 else 1.055 * pow(c, 1 / 2.4) - 0.055
    def _decode(c) = if c <= 0.04045 then c / 12.92 else pow((c + 0.055) / 1.055, 2.4)

    # A Gaussian blur, whose sigma is the radius.
    def blur(radius = 0) = _clip
      | map([_encode(it.r), _encode(it.g), _encode(it.b)], space: linear)
      | blur(radius)
      | map([_decode(it.r), _decode(it.g), _decode(it.b)], space: linear)

    # Multiplies the colours: 0 is black, and 1 changes nothing.
    def brightness(amount = 1) = _clip | brightness(amount) | _clip

    # Scales the contrast: 0 is flat grey, and 1 changes nothing.
    def contrast(amount = 1) = _clip | contrast(amount) | _clip

    # Scales the saturation: 0 is without colour, and 1 changes nothing.
    def saturate(amount = 1) = _clip | saturation(amount) | _clip

    # Fades the picture: 0 is transparent, and 1 changes nothing.
    def opacity(amount = 1) = _clip | opacity(_share(amount))

    # Inverts the colours: 0 changes nothing, and 1 is the negative.
    def invert(amount = 1) = {
      let share = _share(amount)
      _clip | map(mix(it.rgb, 1 - it.rgb, share))
    }

    # Takes the colour out: 0 changes nothing, and 1 is all grey.
    def grayscale(amount = 1) = {
      let luma = [0.2126, 0.7152, 0.0722]
      _toward(luma, luma, luma, _share(amount))
    }

    # Tones the picture brown: 0 changes nothing, and 1 is all sepia.
    def sepia(amount = 1) =
      _toward([0.393, 0.769, 0.189], [0.349, 0.686, 0.168], [0.272, 0.534, 0.131], _share(amount))

    # Turns the hues by an angle; a bare number is in degrees.
    def hue_rotate(angle = 0) = {
      let turn = 0deg + angle
      let luma = [0.213, 0.715, 0.072]
      def row(axis, across) = luma + cos(turn) * (axis - luma) + sin(turn) * across
      _toward(
        row([1, 0, 0], [-0.213, -0.715, 0.928]),
        row([0, 1, 0], [0.143, 0.14, -0.283]),
        row([0, 0, 1], [-0.787, 0.715, 0.072]),
        1,
      )
    }

    # Adds a blurred shadow at an offset, and grows the picture to hold it.
    def drop_shadow(x, y, radius = 0, color = black) = _clip | shadow(radius, [x, y], color)

    """
}
