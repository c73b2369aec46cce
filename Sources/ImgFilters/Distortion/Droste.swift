import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let droste: FilterDescriptor = {
    let first = Parameter.point(
      "from", "A corner of the inset, where the picture repeats.", default: [.percent(30), .percent(30)],
      key: "inputInsetPoint0")
    let second = Parameter.point(
      "to", "The opposite corner.", default: [.percent(70), .percent(70)], key: "inputInsetPoint1")
    let strands = Parameter.integer(
      "strands", "The arms of the spiral. With none, the copies nest.", default: 1, limits: -10...10,
      slider: -2...2, key: "inputStrands")
    let periodicity = Parameter.integer(
      "periodicity", "The copies of the picture in one turn.", default: 1, limits: 1...100, slider: 1...5,
      key: "inputPeriodicity")
    let rotation = Parameter.angle("angle", "How far the result turns.", default: 0, key: "inputRotation")
    let zoom = Parameter.number(
      "zoom", "How much the result is enlarged.", default: 1, limits: 0.01...1e4, slider: 0.01...5,
      key: "inputZoom")
    return FilterDescriptor(
      "droste", coreImage: "CIDroste", displayName: "Droste spiral",
      summary: "Repeats the picture inside itself without end, in a spiral.",
      details: """
        The conformal map of Escher's Print Gallery. If the inset is not the shape of the picture, each copy is \
        cropped to the shape of the inset.
        """,
      example: "droste()", parameters: [first, second, strands, periodicity, rotation, zoom]
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      let nest = Nesting(inset: Rectangle(around: [call[first], call[second]]), in: try call.finiteFrame())
      let power = SIMD2(Double(call[periodicity]), -Double(call[strands]) * nest.period / (2 * .pi))
      let offset = (Point.current - Point(nest.center)).rotated(by: Scalar(-call[rotation]))
      let depth = log(max(offset.length, 1e-3) * Scalar(1 / (call[zoom] * nest.radius)))
      // The complex logarithm times `power`: one turn then ends a whole number of copies further in.
      let logarithm = Point(depth, offset.angle)
      let place = nest.place(
        level: logarithm.dot(Point([power.x, -power.y])), bearing: logarithm.dot(Point([power.y, power.x])))
      return image.warpedSmoothly(extent: call.window, edges: .clamp, shrinkage: 32) { _ in place.position }
        .withSmoothSeams(at: [place.copy])
    }
  }()
}

/// A picture whose inset holds a smaller copy of it, and so on.
private struct Nesting {
  /// The point that the copies close in on.
  let center: SIMD2<Double>
  /// The logarithm of how much larger each copy is than the next.
  let period: Double
  /// A typical distance of the picture's visible part from the centre.
  let radius: Double
  private let before: SIMD2<Double>
  private let after: SIMD2<Double>

  init(inset: Rectangle, in frame: Rectangle) {
    let size = inset.size.clamped(lowerBound: frame.size * 0.001, upperBound: frame.size * 0.95)
    let corner = inset.topLeft.clamped(
      lowerBound: frame.topLeft, upperBound: frame.topLeft + (frame.size - size))
    let share = ((corner - frame.topLeft) / (frame.size - size))
      .clamped(lowerBound: [0.001, 0.001], upperBound: [0.999, 0.999])
    center = frame.topLeft + frame.size * share
    period = -log((size / frame.size).max())
    radius = size.distance / 2 * exp(period / 2)
    (before, after) = (size * share, size * (1 - share))
  }

  /// The point outside the inset that stands for the one at `radius * exp(level)` from the centre, and how
  /// many copies out from the inset that one is.
  func place(level: Scalar, bearing: Scalar) -> (position: Point, copy: Scalar) {
    let heading = Point(cos(bearing), sin(bearing))
    let nearness = max(heading * Point(1 / after), heading * Point(-1 / before))
    let edge = -log(max(nearness.x, nearness.y))
    let copy: Scalar = (level + Scalar(log(radius)) - edge) * Scalar(1 / period)
    return (heading * exp(edge + fract(copy) * Scalar(period)) + Point(center), copy)
  }
}
