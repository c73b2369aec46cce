import ImgGraph

/// A page that rises over a half cylinder and lies back on top of itself, seen from straight above.
struct CurledPage {
  private let sweep: Sweep
  private let radius: Double
  /// How far along the sweep the outer edge of the roll is.
  private let edge: Double

  init(across area: Rectangle, angle: Double, radius: Double, time: Double) {
    sweep = Sweep(across: area, angle: angle)
    self.radius = radius
    edge = sweep.front(at: time, lead: radius)
  }

  /// How far the pixel being computed is from the roll, on the side that the page has left.
  var gap: Scalar { -sweep.distance(aheadOf: edge) }

  /// The sine of the page's slope: 0 where it is flat, and 1 at the outer edge of the roll.
  var steepness: Scalar { clamp(gap * Scalar(1 / radius) + 1) }

  /// Which way the back of the page leans.
  var tilt: Point { Point(-sweep.heading) * steepness }

  /// The lower layer, which shows the front of the page, or the upper one, which shows its back.
  func layer(of image: ImageGraph, isBack: Bool, in extent: PixelRect) -> Pixel {
    let sine = steepness
    let arc = atan2(sine, sqrt(1 - sine * sine)) * Scalar(radius)
    let pastAxis: Scalar = -gap - Scalar(radius)
    let paper: Scalar = isBack ? arc - max(pastAxis, 0) - Scalar(.pi * radius) : max(pastAxis, 0) - arc
    let shift = Point(sweep.heading) * (paper - max(pastAxis, Scalar(-radius)))
    let sheet = image.warpedSmoothly(extent: extent, edges: .transparent, shrinkage: 3.5) { $0 + shift }
    return choose(gap .< 0.5, sheet.premultiplied * clamp(0.5 - gap), .clear, within: extent)
  }

  /// A box around both layers of a page.
  func bounds(of page: PixelRect, margin: Double) -> PixelRect {
    guard !page.isEmpty, !page.isInfinite else { return page }
    let corners = Rectangle(page).corners
    // The sides bend, so they are followed in steps.
    var outline: [SIMD2<Double>] = []
    for (start, end) in zip(corners, corners[1...] + [corners[0]]) {
      let step: SIMD2<Double> = (end - start) / 64
      for index in 0..<64 { outline.append(start + step * Double(index)) }
    }
    let box = Rectangle(around: outline.map(place))
    return Rectangle(topLeft: box.topLeft - margin, bottomRight: box.bottomRight + margin).pixels
  }

  private func place(of point: SIMD2<Double>) -> SIMD2<Double> {
    let lifted = max(edge + radius - (point * sweep.heading).sum(), 0)
    let rolled = min(lifted, .pi * radius)
    let bulge: Double = radius * SIMD2<Double>.heading(rolled / radius).y
    let travel: Double = 2 * lifted - rolled - bulge
    return point + sweep.heading * travel
  }
}
