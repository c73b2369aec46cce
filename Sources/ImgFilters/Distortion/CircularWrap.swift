import ImgGraph

extension FilterDescriptor {
  static let circularWrap: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the circle that the bottom edge lies on.", default: .percent(15),
      slider: 0...50,
      key: "inputRadius")
    let angle = Parameter.angle(
      "angle", "Where the middle of the picture goes. At 0 it is on top.", default: 0, key: "inputAngle")
    let center = Parameter.center()
    return FilterDescriptor(
      "circular_wrap", coreImage: "CICircularWrap", displayName: "Circular wrap",
      summary: "Bends the picture round a transparent circle.",
      details: """
        Natively it makes a whole ring that just fits the frame, and a radius of 0 gives a little planet. In the \
        Core Image spelling the picture keeps its height and the length of its bottom edge, up to one turn, \
        and runs clockwise from the right.
        """,
      example: "circular_wrap(10%)", parameters: [radius, angle, center]
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      let (frame, inner, isNative) = (try call.finiteFrame(), call[radius], call.spelling == .native)
      let thickness = isNative ? max(frame.size.min() / 2 - inner, frame.size.min() / 10) : frame.size.y
      let sweep = isNative ? 2 * .pi : min(frame.size.x / max(inner, 1e-3), 2 * .pi)
      let middle = call[angle] + (isNative ? -.pi / 2 : sweep / 2)
      let offset = (Point.current - Point(call[center])).rotated(by: Scalar(-middle))
      let (bearing, height) = (offset.angle, offset.length - Scalar(inner))

      let steps = SIMD2(frame.size.x / sweep, frame.size.y / thickness)
      let outer = inner + thickness
      let least = min(steps.x / outer, steps.y)
      let most = max(steps.x / max(inner, outer / 16), steps.y)
      // Core Image's extent leaves out the picture's last row and column.
      let arc = call[angle]...call[angle] + min(max(frame.size.x - 1, 0) / max(inner, 1e-3), 2 * .pi)
      let bounds = Rectangle(
        around: ringOutline(over: arc, radii: [inner, max(outer - 1, inner + 1)]).map { $0 + call[center] })
      let ring = image.warpedSmoothly(
        extent: isNative ? call.frame : bounds.pixels, edges: .clamp, shrinkage: least...most
      ) { _ in Point(bearing, -height) * Point(steps) + Point([frame.center.x, frame.bottomRight.y]) }

      var coverage = clamp(Scalar(thickness + 0.5) - height)
      if inner > 0 { coverage *= clamp(height + 0.5) }
      if sweep < 2 * .pi { coverage *= clamp((Scalar(sweep / 2) - abs(bearing)) * offset.length + 0.5) }
      return ring.faded(to: coverage)
    }
  }()

  /// The points at which a part of a ring reaches farthest in each direction.
  private static func ringOutline(over arc: ClosedRange<Double>, radii: [Double]) -> [SIMD2<Double>] {
    let quarter = Double.pi / 2
    let axes = stride(
      from: (arc.lowerBound / quarter).rounded(.up) * quarter, to: arc.upperBound, by: quarter)
    return ([arc.lowerBound, arc.upperBound] + axes).flatMap { angle in radii.map { .heading(angle) * $0 } }
  }
}
