import ImgGraph

extension ImageGraph {
  /// Moves the pixels inside a circle.
  ///
  /// - Parameters:
  ///   - antialiases: Whether to take several samples where the picture shrinks.
  ///   - source: From a pixel's offset from the centre, the offset to read at, in the same way in every direction.
  ///     `closeness` falls smoothly from 1 at the centre to 0 at the rim.
  func distorted(
    within radius: Double, of center: SIMD2<Double>, edges: EdgeMode, antialiases: Bool = true,
    source: (_ offset: Point, _ closeness: Scalar) -> Point
  ) -> ImageGraph {
    guard radius > 0.01 else { return self }
    func moved(_ offset: Point) -> Point { source(offset, 1 - smoothstep(0, Scalar(radius), offset.length)) }
    let offset = Point.current - Point(center)
    return distorted(
      inside: Rectangle(topLeft: center - radius, bottomRight: center + radius), edges: edges,
      shrinkage: antialiases ? Self.shrinkage(of: moved, within: radius) : 1,
      where: offset.length .< Scalar(radius),
      from: moved(offset) + Point(center))
  }

  /// Warps the pixels that meet a condition, all of which are inside `bounds`. The others cost next to nothing.
  func distorted(
    inside bounds: Rectangle, edges: EdgeMode, shrinkage: Double, where isMoved: Condition,
    from position: Point
  ) -> ImageGraph {
    let visible = bounds.pixels.intersection(extent)
    guard !visible.isEmpty else { return self }
    let part = edges == .transparent ? bounds.pixels : visible
    let patch = warpedSmoothly(extent: part, edges: edges, shrinkage: shrinkage) {
      select(isMoved, position, $0)
    }
    guard !part.contains(extent) else { return patch }
    return ImageGraph(
      extent: extent.union(part),
      premultiplied: select(isMoved, patch.extended(.clamp).premultiplied, premultiplied))
  }

  /// The most that a mapping of offsets shrinks, tried along the x axis. Expressions of constants are constants.
  static func shrinkage(of mapping: (Point) -> Point, within radius: Double) -> Double {
    let step = radius / 1024
    func value(_ x: Double, _ y: Double) -> SIMD2<Double> {
      SIMD2(mapping(Point([x, y])).components.map { Double($0.constant ?? 0) })
    }
    return (1..<32).reduce(1) { most, index in
      let x = radius * Double(index) / 32
      let here = value(x, 0)
      let (along, across) = ((value(x + step, 0) - here) / step, (value(x, step) - here) / step)
      return max(most, Matrix3(SIMD3(along, 0), SIMD3(across, 0), [0, 0, 1]).stretchRange.upperBound)
    }
  }
}

extension PixelRect {
  /// The box round this one after each of its points has gone to another distance from a centre.
  func moved(about center: SIMD2<Double>, margin: Double = 0, to distance: (Double) -> Double) -> PixelRect {
    guard !isInfinite, !isEmpty else { return self }
    let box = Rectangle(
      topLeft: Rectangle(self).topLeft - margin, bottomRight: Rectangle(self).bottomRight + margin)
    let nearest = center.clamped(lowerBound: box.topLeft, upperBound: box.bottomRight)
    // A side bulges most at its ends, or where it is nearest to the centre.
    let outline = box.corners.flatMap { [$0, SIMD2($0.x, nearest.y), SIMD2(nearest.x, $0.y)] }
    let moved = outline.map { point -> SIMD2<Double> in
      let length = (point - center).distance
      return center + (point - center) * (length > 0 ? Swift.min(distance(length) / length, 1e9) : 0)
    }
    return Rectangle(around: moved).pixels
  }
}

extension Parameter<Double> {
  /// The `radius` of a distortion that changes nothing beyond it.
  static func reach(of subject: String, percent: Double = 45) -> Self {
    length(
      "radius", "How far the \(subject) reaches.", default: .percent(percent), identity: 0, slider: 0...100,
      key: "inputRadius")
  }
}
