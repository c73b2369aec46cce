import ImgPixels

/// What the values of a picture in linear light mean.
struct SceneLight: Sendable {
  /// Nil means sRGB's.
  var primaries: Primaries?
  /// Takes the place of primaries for a camera's colours.
  var toLinearSRGB: Matrix3?
  /// The light of a stored 1, or of the largest integer sample, where white is 1.
  var fullScale: Double = 1

  /// Nil if the primaries span no gamut.
  var colorSpace: ColorSpace? {
    guard
      let matrix = toLinearSRGB ?? primaries.map({ $0.toXYZ.flatMap(Primaries.toLinearSRGB) }) ?? .identity
    else {
      return nil
    }
    let scaled = TransferCurve.parametric(gamma: 1, a: fullScale, b: 0, c: 0, d: 0, e: 0, f: 0)
    return ColorSpace(curve: fullScale == 1 ? .linear : scaled, toLinearSRGB: matrix)
  }
}
