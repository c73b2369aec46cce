/// Mends the colours in which a sensor has saturated.
///
/// After white balance, green stops well below red and blue, which would turn a blown sky magenta. A saturated
/// colour is known only to be at least what it reads, so it is raised to the level of those that still respond.
/// Where none does, the pixel becomes neutral.
struct RawHighlights {
  /// The shares of saturation between which a sample goes from being trusted to not at all.
  private static let (onset, end): (Float, Float) = (0.94, 0.99)

  private let saturation: SIMD3<Float>
  private let (redOnset, greenOnset, blueOnset): (Float, Float, Float)

  /// - Parameter saturation: The sample at which each colour stops.
  init(saturation: SIMD3<Float>) {
    self.saturation = saturation
    let onsets = saturation * Self.onset
    (redOnset, greenOnset, blueOnset) = (onsets.x, onsets.y, onsets.z)
  }

  func mended(red: Float, green: Float, blue: Float) -> (red: Float, green: Float, blue: Float) {
    guard red > redOnset || green > greenOnset || blue > blueOnset else { return (red, green, blue) }
    let color = SIMD3(red, green, blue)
    let doubt = ((color / saturation - Self.onset) / (Self.end - Self.onset)).clamped(
      lowerBound: .zero, upperBound: .one)
    let trust = 1 - doubt
    // The brightest colour takes over as the last trusted one fades.
    let rest = doubt.min()
    let level = ((color * trust).sum() + rest * color.max()) / (trust.sum() + rest)
    let mended = color + doubt * pointwiseMax(level - color, .zero)
    return (mended.x, mended.y, mended.z)
  }
}
