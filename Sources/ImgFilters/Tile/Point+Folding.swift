import ImgGraph

extension Point {
  /// The height of a triangle whose sides are 1.
  static let triangleHeight: Double = 0.75.squareRoot()

  /// Brought into the wedge that runs from the x axis to an angle, by mirrors or by turns.
  func folded(intoWedge wedge: Double, mirrored: Bool) -> Point {
    let bearing = mirrored ? angle.reflected(within: Scalar(wedge)) : mod(angle, Scalar(wedge))
    return Point(cos(bearing), sin(bearing)) * length
  }

  /// The offset from the middle of the hexagon that it is in. One has its middle at the origin and a corner at (1, 0).
  var withinHexagon: Point {
    let period = Point([3, 2 * Self.triangleHeight])
    let even = self - round(self / period) * period
    let odd = self - (floor(self / period) + 0.5) * period
    return select(even.dot(even) .< odd.dot(odd), even, odd)
  }

  /// The same, for hexagons whose middles are 1 apart.
  var withinUnitHexagon: Point {
    (self * Scalar(2 * Self.triangleHeight)).withinHexagon * Scalar(0.5 / Self.triangleHeight)
  }

  /// Mirrored into the triangle of height 1/2 that stands on the x axis, one side's length from the origin.
  var withinCoreImageTriangle: Point {
    let (side, corner) = (0.5 / Self.triangleHeight, Point(1, 0))
    return
      ((self * Scalar(1 / side) - corner).withinHexagon.folded(intoWedge: .pi / 3, mirrored: true) + corner)
      * Scalar(side)
  }

  /// Three measures that are whole numbers on the three families of lines of a grid of triangles.
  var triangleLines: [Scalar] {
    let row = y * Scalar(1 / Self.triangleHeight)
    return [row, x - row * 0.5, x + row * 0.5]
  }

  /// Each coordinate bounced between mirrors at 0 and 1.
  var withinMirroredSquare: Point { map { $0.reflected(within: 1) } }

  /// The same, with one more mirror on the diagonal.
  var withinMirroredHalfSquare: Point {
    let square = withinMirroredSquare
    return Point(max(square.x, square.y), min(square.x, square.y))
  }
}
