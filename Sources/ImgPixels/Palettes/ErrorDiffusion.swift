/// Floyd and Steinberg's dither, on rows that run in turn to the right and to the left.
///
/// It fades out where the picture is busy, since detail hides bands there and noise would only cost bytes.
struct ErrorDiffusion {
  /// Above this, a pixel is on an edge, such as a letter's, and passes on no error.
  private static var edgeContrast: Float { 1500 }

  /// What the row above passed down to each column, with a spare place on either side.
  private var errors: [ColorPoint]
  /// The true colours of the row above.
  private var above: [ColorPoint]
  private var runsLeft = false

  init(width: Int) {
    errors = [ColorPoint](repeating: .zero, count: width + 2)
    above = [ColorPoint](repeating: .zero, count: width)
  }

  /// `choose` is given each pixel and the colour to aim for, and returns the colour that it takes.
  @inline(__always) mutating func diffuse(
    _ row: PixelRun, choose: (_ x: Int, _ color: ColorPalette.Color, _ target: ColorPoint) -> ColorPoint
  ) {
    let step = runsLeft ? -1 : 1
    var (carried, diagonal, behind) = (ColorPoint.zero, ColorPoint.zero, ColorPoint.zero)
    for x in stride(from: runsLeft ? row.count - 1 : 0, to: runsLeft ? -1 : row.count, by: step) {
      let color = row[x]
      let point = ColorPoint(color: color)
      let contrast = (point - behind).squaredLength + (point - above[x]).squaredLength
      var incoming = carried + errors[x + 1]
      if color.w == 255 { incoming.w = 0 }
      let target = point + Self.share(of: incoming, contrast: contrast)
      let chosen = choose(x, color, target)
      let endsHere = color.w == 0 || chosen == point || contrast > Self.edgeContrast
      let error = endsHere ? .zero : (target - chosen) / 16
      errors[x + 1 - step] += 3 * error
      errors[x + 1] = diagonal + 5 * error
      (carried, diagonal, behind) = (7 * error, error, point)
      above[x] = point
    }
    (errors[0], errors[row.count + 1]) = (.zero, .zero)
    runsLeft.toggle()
  }

  /// The part of an error that a pixel takes on. `contrast` is the sum of its squared distances from two neighbours.
  @inline(__always) private static func share(of error: ColorPoint, contrast: Float) -> ColorPoint {
    let size = error.squaredLength
    guard contrast < 8 * size else { return .zero }
    // A large error comes from a colour that the palette cannot mix, and would otherwise grow without end.
    let share = error * (0.8 / (1 + contrast / (2 * size) + size / 6000))
    // Nobody sees a band of one level.
    return share.squaredLength < 1.2 ? .zero : share
  }
}
