import ImgGraph

extension FilterDescriptor {
  static let kaleidoscope: FilterDescriptor = {
    let count = Parameter.integer(
      "count", "How many times the wedge and its mirror image repeat.", default: 6, limits: 1...1000,
      slider: 1...64,
      key: "inputCount")
    let (angle, center) = (Parameter.patternAngle, Parameter.center())
    return FilterDescriptor(
      "kaleidoscope", coreImage: "CIKaleidoscope", displayName: "Kaleidoscope",
      summary: "Mirrors a wedge of the picture round a point.",
      details: "The wedge opens anticlockwise from `angle`, by half a turn over `count`.",
      example: "kaleidoscope(5, angle: 40)", parameters: [count, angle, center]
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      let reach = Rectangle(image.extent).distance(toFarthestCornerFrom: call[center])
      let wedge = (call[angle] - .pi / Double(call[count]))...call[angle]
      let inWedge = Rectangle(image.extent).reach(from: call[center], within: wedge)
      // A wedge that misses the picture gives a transparent result, and not an empty one.
      let seen = inWedge > 0 ? inWedge : reach
      let disc = Rectangle(topLeft: call[center] - seen, bottomRight: call[center] + seen).pixels
      let grid = TileGrid(center: call[center], angle: call[angle], side: 1)
      let folded = grid.current.folded(intoWedge: .pi / Double(call[count]), mirrored: true)
      return image.warped(
        extent: call.spelling == .native || image.extent.isInfinite ? call.window : disc,
        edges: call.patternEdges,
        from: grid.position(of: folded, reach: 2 * reach))
    }
  }()

  static let triangleKaleidoscope: FilterDescriptor = {
    let size = Parameter.length(
      "size", "The side of the triangle.", default: .percent(45), limits: 0.01...1e6, slider: 1...100,
      key: "inputSize")
    let angle = Parameter.angle("angle", "How far the mirrors turn.", default: 0, key: "inputRotation")
    let decay = Parameter.number(
      "decay", "The share of the light that each reflection keeps.", default: 0.85, limits: 0...1,
      slider: 0...1,
      key: "inputDecay")
    let center = Parameter.point(
      "center", "The middle of the triangle.", default: [.percent(50), .percent(50)], key: "inputPoint")
    return FilterDescriptor(
      "triangle_kaleidoscope", coreImage: "CITriangleKaleidoscope", displayName: "Triangle kaleidoscope",
      summary: "Looks at the picture down a tube of three mirrors.",
      example: "triangle_kaleidoscope(angle: 15)",
      parameters: [size, angle, decay, center]
    ) { image, call in
      let grid = TileGrid(center: call[center], angle: call[angle], side: call[size])
      let middle = Point([0.5, Point.triangleHeight / 3])
      let point = grid.current + middle
      let folded = point.withinHexagon.folded(intoWedge: .pi / 3, mirrored: true) - middle
      let pattern = image.warped(
        extent: call.window, edges: call.patternEdges, from: grid.position(of: folded, reach: 1))
      // Light is reflected once for each line of the three families that lies between it and the triangle.
      let lines = floor(RGB(components: point.triangleLines))
      let kept = pow(Scalar(max(call[decay], 1e-9)), abs(lines).dot(RGB(gray: 1)))
      return pattern.mapColors(as: .premultiplied) { $0 * kept }
    }
  }()
}

extension Rectangle {
  /// The distance from a point to the farthest part of the rectangle that lies in a range of directions.
  fileprivate func reach(from point: SIMD2<Double>, within wedge: ClosedRange<Double>) -> Double {
    let (first, last) = (SIMD2.heading(wedge.lowerBound), SIMD2.heading(wedge.upperBound))
    let inside = corners.map { $0 - point }.filter {
      first.x * $0.y >= first.y * $0.x && $0.x * last.y >= $0.y * last.x
    }
    let exits = [first, last].map { heading -> Double in
      let steps = heading.replacing(with: 1e-12, where: heading .== 0)
      let (a, b) = ((topLeft - point) / steps, (bottomRight - point) / steps)
      return pointwiseMin(a, b).max() <= pointwiseMax(a, b).min() ? pointwiseMax(a, b).min() : 0
    }
    return (exits + inside.map(\.distance)).reduce(0, max)
  }
}
