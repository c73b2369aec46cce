import ImgGraph

extension FilterDescriptor {
  static let barsSwipe: FilterDescriptor = {
    let angle = Parameter.angle(
      "angle", "The direction from the first bar to the last. At 0 they stand upright and slide down.",
      default: 0,
      key: "inputAngle")
    let width = Parameter.length(
      "width", "The width of a bar.", default: .percent(10), limits: 2...1e6, slider: 1...50,
      key: "inputWidth")
    let offset = Parameter.number(
      "offset", "How far each bar runs ahead of the next.", default: 10, limits: 1...1e4, slider: 1...100,
      key: "inputBarOffset")
    return transition(
      "bars_swipe", coreImage: "CIBarsSwipeTransition", displayName: "Bars swipe",
      summary: "Slides the picture away in bars, one after another.",
      details: """
        A bar that set out `n` bars ago has moved `offset * n^2` pixels, and the last clears the picture at time 1. \
        That was measured at an offset of 1.
        """, example: "0.5, offset: 4", parameters: [angle, width, offset]
    ) { transition, call in
      let (frame, side) = (try call.finiteFrame(), call[width])
      let sweep = Sweep(across: frame, angle: call[angle])
      let pace = call[offset] * call.pixelScale
      let clock = transition.time * sweep.barsDuration(size: frame.size, width: side, pace: pace)
      let age = max(Scalar(clock) - floor(sweep.distance(aheadOf: sweep.start) / Scalar(side)), 0)
      let travel = min(age * age * Scalar(pace), Scalar(frame.size.distance + 2))
      guard transition.time < 1 else { return transition.image(transition.mixed(1)) }
      let bars = transition.source.sample(
        at: .current + Point([sweep.heading.y, -sweep.heading.x]) * travel, within: transition.extent,
        edges: .transparent)
      return transition.image(bars.over(transition.target.premultiplied))
    }
  }()
}

extension Sweep {
  /// The time until every bar has left a picture, counted in the delays between bars.
  fileprivate func barsDuration(size: SIMD2<Double>, width: Double, pace: Double) -> Double {
    let slant = pointwiseMax(pointwiseMax(heading, -heading), [1e-12, 1e-12])
    let longest = min(size.y / slant.x, size.x / slant.y)
    let (span, taper) = (end - start, max((size * slant).min(), 1e-12))
    func finish(_ bar: Double) -> Double {
      bar + (longest * ((span - bar * width) / taper).clamped(to: 0...1) / pace).squareRoot()
    }
    // Bars get shorter towards the far corner, so the latest is where that starts, or where it outweighs the delay.
    let turningPoints = [(span - taper) / width, span / width - longest * width / (4 * taper * pace)]
    let last = max((span / width).rounded(.up) - 1, 0)
    return turningPoints.flatMap { [$0.rounded(.down), $0.rounded(.up)] }
      .reduce(0) { max($0, finish($1.clamped(to: 0...last))) }
  }
}
