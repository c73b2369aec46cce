extension BuiltInModule {
  static let looksSource = """
    # Every look changes each colour by itself, so any of them can be saved as a LUT.

    # From the picture as it came in, at 0, to the whole look, at 1.
    # `sepia` refuses the intensities that make no sense.
    def _apply(look, intensity) = {
      let checked = sepia(intensity)
      map(mix(it.rgb, clamp(look.rgb), intensity))
    }

    # Adds one tint to the shadows and another to the highlights.
    def _split(shadows, highlights) = map(it.rgb + mix(shadows, highlights, smoothstep(0.1, 0.9, it.luma)))

    # Multiplies the light, as a coloured filter on the lens would.
    def _gel(gains) = map(it.rgb * gains, space: linear)

    def _gray(weights) = map(dot(it.rgb, weights))

    # More contrast and stronger colour.
    def vivid(intensity = 1) = _apply(curves([0, 0.21, 0.51, 0.8, 1]) | saturation(1.35), intensity)

    # The warm light of late afternoon.
    def golden(intensity = 1) = _apply(
      _gel([1.2, 1.02, 0.74]) | curves([0.02, 0.25, 0.53, 0.79, 0.98]) | saturation(1.05),
      intensity,
    )

    # Cool, bright and a little drained.
    def arctic(intensity = 1) = _apply(
      saturation(0.75) | _gel([0.86, 1.02, 1.22]) | curves([0.01, 0.27, 0.56, 0.81, 1]),
      intensity,
    )

    # Lifted blacks and soft whites, like a print on matt paper.
    def matte(intensity = 1) = _apply(saturation(0.85) | curves([0.13, 0.25, 0.5, 0.75, 0.92]), intensity)

    # Light and low in contrast, with lilac shadows.
    def pastel(intensity = 1) = _apply(
      saturation(0.72) | curves([0.16, 0.42, 0.65, 0.84, 0.97]) | _split([0.01, 0, 0.04], [0.025, 0, 0.005]),
      intensity,
    )

    # Teal shadows against orange highlights.
    def teal_orange(intensity = 1) = _apply(
      curves([0, 0.22, 0.5, 0.78, 0.98]) | _split([-0.08, 0.02, 0.06], [0.08, 0.005, -0.09]),
      intensity,
    )

    # Bleach bypass: hard contrast and little colour.
    def bleach(intensity = 1) = _apply(saturation(0.42) | curves([0, 0.15, 0.5, 0.86, 1]), intensity)

    # Cross-processed film: blue shadows and yellow-green highlights.
    def cross(intensity = 1) = _apply(
      curves(red: [0, 0.16, 0.52, 0.87, 1], green: [0, 0.22, 0.55, 0.84, 1], blue: [0.16, 0.84]),
      intensity,
    )

    # A colour print that has faded and yellowed.
    def vintage(intensity = 1) = _apply(
      saturation(0.7) | curves(red: [0.12, 0.57, 0.97], green: [0.07, 0.51, 0.91], blue: [0.12, 0.43, 0.76]),
      intensity,
    )

    # Day for night: dark and blue.
    def moonlight(intensity = 1) = _apply(
      saturation(0.35) | _gel([0.36, 0.5, 0.85]) | curves([0, 0.18, 0.48, 0.78, 1]),
      intensity,
    )

    # Black and white through an orange filter, which darkens skies.
    def silver(intensity = 1) = _apply(
      _gray([0.5, 0.42, 0.08]) | curves([0.01, 0.18, 0.51, 0.83, 0.99]),
      intensity,
    )

    # A print in Prussian blue.
    def cyanotype(intensity = 1) = _apply(
      grayscale | curves(red: [0.02, 0.22, 0.94], green: [0.1, 0.5, 0.97], blue: [0.26, 0.7, 0.98]),
      intensity,
    )

    """
}
