/// How a warp reads between pixel centres.
package enum Interpolation: Int, Sendable {
  case nearest
  case linear
  /// Catmull-Rom over four by four pixels: sharper than linear, at three times the cost.
  case cubic
  /// The same, with its ringing limited by the least of the middle two by two pixels.
  case limitedCubic

  /// Coordinates stay within this, where floats still tell half pixels apart.
  package static let farthestCoordinate: Double = 4_000_000

  /// The pixels read along each axis.
  package var tapCount: Int { self == .limitedCubic ? 4 : 1 << rawValue }

  /// The first tap of a coordinate is the floor of the coordinate less this.
  package var lead: Float { Float(tapCount - 1) / 2 }

  /// The pixels that samples within these coordinates read.
  package func region(x: ClosedRange<Float>, y: ClosedRange<Float>) -> PixelRect {
    func firstTap(_ coordinate: Float) -> Int { Int(saturating: Double(coordinate - lead), rounding: .down) }
    return PixelRect(
      minX: firstTap(x.lowerBound), minY: firstTap(y.lowerBound), maxX: firstTap(x.upperBound) + tapCount,
      maxY: firstTap(y.upperBound) + tapCount)
  }
}
