import ImgGraph

/// Where a warp reads, computed once so that each pixel can also see its neighbours' positions.
struct PositionField {
  let extent: PixelRect
  private let planes: ImageGraph

  init(_ position: Point, over extent: PixelRect) {
    self.extent = extent
    planes = ImageGraph(
      extent: extent.outset(by: 1), premultiplied: Pixel(RGB(gray: position.x), alpha: position.y))
  }

  func position(x: Int = 0, y: Int = 0) -> Point {
    let pixel = planes.pixel(as: .premultiplied, x: x, y: y)
    return Point(pixel.r, pixel.a)
  }

  /// How far the position moves in a step. Of the steps ahead and behind it takes the shorter, as the other may
  /// cross a seam.
  func slope(x: Int, y: Int) -> Point {
    let (ahead, behind) = (position(x: x, y: y) - position(), position() - position(x: -x, y: -y))
    let isAheadShorter = ahead.dot(ahead) .< min(behind.dot(behind), 1e30)
    return clamp(select(isAheadShorter, ahead, behind), -1e6, 1e6)
  }
}

/// The ellipse of the input that one pixel of a warp covers, and where to sample it.
struct WarpFootprint {
  /// Makes the taps for a halving two pixels wide, which cancels the finest stripes.
  private static let widening: Scalar = 1.16

  private let direction: Point
  /// The widths to spread taps over, along `direction` and across it. They are 0 where nothing shrinks.
  private let long: Scalar
  private let short: Scalar

  /// - Parameter unit: The size, in the field's terms, of a pixel of the image that is sampled.
  init(_ field: PositionField, unit: Double) {
    let (across, down) = (
      field.slope(x: 1, y: 0) * Scalar(1 / unit), field.slope(x: 0, y: 1) * Scalar(1 / unit)
    )
    // The axes are the eigenvectors of the Jacobian times its transpose.
    let squares: Point = across * across + down * down
    let skew: Scalar = across.x * across.y + down.x * down.y
    let (mean, excess): (Scalar, Scalar) = ((squares.x + squares.y) * 0.5, (squares.x - squares.y) * 0.5)
    let gap = Point(excess, skew).length
    let lead: Scalar = abs(excess) + gap + 0.01
    let axis = select(excess .> -0.005, Point(lead, skew), Point(skew, lead))
    let heading = axis / axis.length
    // Interpolation already covers one pixel. The hundredth more keeps rounding error from blurring.
    let widths = sqrt(max(Point(mean + gap, mean - gap) - 1.01, 0)) * Self.widening
    let stored = ImageGraph(
      extent: field.extent, premultiplied: Pixel(RGB(heading.x, heading.y, widths.x), alpha: widths.y)
    ).premultiplied
    (direction, long, short) = (Point(stored.r, stored.g), stored.b, stored.a)
  }

  /// Taps come in pairs, this far to either side of the position.
  private func pair(along: Scalar, across: Scalar) -> Point {
    direction * along + Point(-direction.y, direction.x) * across
  }

  /// False where all taps fall on one spot.
  var shrinks: Condition { long .> 0 }

  var onePair: Point { pair(along: long * 0.28, across: short * 0.28) }

  /// A rotated grid: four distinct places along each axis.
  var twoPairs: [Point] {
    [pair(along: long * 0.375, across: short * 0.125), pair(along: long * 0.125, across: short * -0.375)]
  }

  /// The pair for a coarser level, whose own pixels cover the short axis.
  var coarsePair: Point { pair(along: sqrt(max(long * long - short * short, 0)) * 0.25, across: 0) }

  /// How much smaller the level is whose pixels `coarsePair` needs.
  var levelFactor: Scalar { max(short, long * 0.5) / Self.widening }
}
