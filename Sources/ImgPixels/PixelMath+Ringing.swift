extension PixelMath {
  /// How far below its darkest neighbour a resampled value may fall, in square roots of light. That is about 15
  /// levels of 255, as far as Lanczos rings beside white in programs that resample encoded values.
  @inlinable package static var ringingDepth: Float { 0.05 }

  /// Ringing may always take a tenth of the light, which leaves it alone in highlights above white.
  @inlinable package static var ringingShare: Float { 0.9 }

  /// A premultiplied value, raised if it has rung too far below `least`, the least of the values around it.
  ///
  /// Beside black, transparency and colours outside the gamut, it stays as it is.
  @inlinable @inline(__always)
  package static func limitingRinging(_ value: Float, alpha: Float, least: Float, leastAlpha: Float) -> Float
  {
    let root = maximum(least, 0).squareRoot() - maximum(leastAlpha, 0).squareRoot() * ringingDepth
    let lowest = minimum(root * root, least * ringingShare) * minimum(alpha / leastAlpha, 1)
    return root > 0 ? maximum(lowest, value) : value
  }
}
