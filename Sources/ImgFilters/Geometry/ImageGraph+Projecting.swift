import ImgGraph

extension ImageGraph {
  /// How the border of a projected picture is drawn.
  enum Outline {
    /// It is interpolated into the transparency around it, as in Core Image.
    case soft
    /// It is antialiased over one pixel, however much the picture is enlarged.
    case crisp
    /// There is none: the edge pixels repeat.
    case none
  }

  /// The image under a projection, antialiased. Whole-pixel moves, mirrors and right angles are exact. A drawing is
  /// first drawn at the scale that it ends up with.
  ///
  /// - Parameter window: The part of the result to keep.
  func projected(
    by projection: Projection, outline: Outline, ringing: Ringing, within window: PixelRect = .infinite
  )
    throws(FilterError) -> ImageGraph
  {
    guard isDrawn, !samplesNearest, rearrangedExactly(by: projection) == nil else {
      return try projectedAsPixels(by: projection, outline: outline, ringing: ringing, within: window)
    }
    let (source, remaining) = redrawn(for: projection, within: window) ?? (self, projection)
    let result = try source.projectedAsPixels(
      by: remaining, outline: outline, ringing: ringing, within: window)
    return result.redrawable(like: self) { grid in
      let onGrid = projection.then(Projection(moving: -grid.origin)).then(Projection(scaling: 1 / grid.step))
      return try? projected(by: onGrid, outline: outline, ringing: ringing, within: grid.rect)
    }
  }

  /// A drawing at the largest scale that a projection gives it, and what is then left of the projection.
  private func redrawn(for projection: Projection, within window: PixelRect) -> (ImageGraph, Projection)? {
    guard let inverse = projection.inverse else { return nil }
    let seen = extent.intersection(inverse.bounds(of: window.outset(by: 4)))
    guard !seen.isEmpty, !seen.isInfinite else { return nil }
    let (area, rows) = (Rectangle(seen), projection.matrix.rows)
    var scale =
      SIMD2(SIMD2(rows[0].x, rows[1].x).distance, SIMD2(rows[0].y, rows[1].y).distance) / abs(rows[2].z)
    if !projection.isAffine {
      // Close to the horizon there is no largest scale.
      let most = area.corners.compactMap(projection.stretch).reduce(1) { max($0, $1.upperBound) }
      let shown = projection.bounds(of: seen).intersection(window)
      scale = SIMD2(repeating: min(most, max(1, 4 * Rectangle(shown).size.max() / area.size.max())))
    }
    let size = (area.size * scale - 1e-6).rounded(.up)
    let rect = PixelRect(width: Int(saturating: size.x), height: Int(saturating: size.y))
    guard !rect.isEmpty, size != area.size else { return nil }
    let grid = SamplingGrid(rect: rect, showing: seen)
    let remaining = Projection(scaling: grid.step).then(Projection(moving: grid.origin)).then(projection)
    return redrawn(on: grid).map { ($0, remaining) }
  }

  private func projectedAsPixels(
    by projection: Projection, outline: Outline, ringing: Ringing, within window: PixelRect
  )
    throws(FilterError) -> ImageGraph
  {
    guard !extent.isEmpty, let inverse = projection.inverse else { return .empty }
    if let exact = rearrangedExactly(by: projection) { return exact.cropped(to: window) }
    let target = outline == .none ? window : projection.bounds(of: extent).intersection(window)
    guard !target.isEmpty else { return .empty }
    let shrinkage = shrinkage(by: projection, inverse: inverse, target: target)
    try checkShrinkage(shrinkage.lowerBound)

    let isCrisp = outline == .crisp && !extent.isInfinite
    let clamps = isCrisp || outline == .none || shrinksToWholePixels(by: projection)
    let warped = warpedSmoothly(
      extent: target, edges: clamps ? .clamp : .transparent,
      interpolation: outline == .soft ? .linear : ringing.cubic, shrinkage: shrinkage
    ) { point in
      let mapped = inverse.matrix * RGB(point.x, point.y, 1)
      return Point(mapped.r, mapped.g) / max(mapped.b, 1e-12)
    }
    if isCrisp { return warped.faded(to: coverage(seenThrough: inverse)) }
    guard outline != .none, projection.bounds(of: extent).isInfinite, !projection.isAffine else {
      return warped
    }
    return warped.faded(to: Self.coverage(of: inverse.matrix.rows[2]))
  }

  /// Whether it only shrinks along the axes, to a border between pixels. No pixel is then partly covered.
  private func shrinksToWholePixels(by projection: Projection) -> Bool {
    let rows = projection.matrix.rows
    guard projection.isAffine, !extent.isInfinite, rows[0].y == 0, rows[1].x == 0,
      max(abs(rows[0].x), abs(rows[1].y)) <= abs(rows[2].z)
    else { return false }
    let corners = Rectangle(extent).corners.compactMap(projection.applied)
    return corners.allSatisfy { ($0 - $0.rounded(.toNearestOrEven)).distance < 1e-6 }
  }

  /// An endless image has no size to bound the pixels behind each pixel of a smaller copy.
  func checkShrinkage(_ shrinkage: Double) throws(FilterError) {
    guard extent.isInfinite, shrinkage > 64 else { return }
    throw .infinite(needing: "shrinking to less than a 64th needs the image's size")
  }

  private func shrinkage(by projection: Projection, inverse: Projection, target: PixelRect) -> ClosedRange<
    Double
  > {
    if projection.isAffine { return inverse.stretch(at: .zero) ?? 1...1 }
    // The extremes are at the corners of what is seen: the picture's if it ends, or else the window's.
    let ends =
      projection.bounds(of: extent).isInfinite ? [] : Rectangle(extent).corners.compactMap(projection.applied)
    let stretches = (ends.isEmpty ? Rectangle(target).corners : ends).compactMap(inverse.stretch)
    guard stretches.count == 4, !ends.isEmpty || !target.isInfinite else { return 1...16 }
    let most = stretches.reduce(0) { max($0, $1.upperBound) }
    return stretches.reduce(most) { min($0, $1.lowerBound) }...most
  }

  /// The share of the pixel being computed that falls inside this image.
  private func coverage(seenThrough inverse: Projection) -> Scalar {
    let (rows, bounds) = (inverse.matrix.rows, Rectangle(extent))
    return (0..<2).reduce(1) { product, axis in
      let after = Self.coverage(of: rows[axis] - rows[2] * bounds.topLeft[axis])
      let before = Self.coverage(of: rows[2] * bounds.bottomRight[axis] - rows[axis])
      return product * max(after + before - 1, 0)
    }
  }

  /// The share of the pixel being computed where `a x + b y + c` is positive.
  private static func coverage(of line: SIMD3<Double>) -> Scalar {
    let unit = line / max(SIMD2(line.x, line.y).distance, 1e-30)
    return clamp(Point.current.dot(Point([unit.x, unit.y])) + Scalar(unit.z + 0.5))
  }

  private func rearrangedExactly(by projection: Projection) -> ImageGraph? {
    guard projection.isAffine else { return nil }
    let rows = projection.matrix.rows.prefix(2).map { $0 / projection.matrix.rows[2].z }
    let whole = rows.map { $0.rounded(.toNearestOrEven) }
    guard zip(rows, whole).allSatisfy({ (($0 - $1) * ($0 - $1)).sum() < 1e-18 }) else { return nil }
    let orientation = Orientation.allCases.first { turn in
      let (x, y): (Double, Double) = (turn.mirrorsX ? -1 : 1, turn.mirrorsY ? -1 : 1)
      return SIMD4(whole[0].x, whole[0].y, whole[1].x, whole[1].y)
        == (turn.swapsAxes ? [0, x, y, 0] : [x, 0, 0, y])
    }
    return orientation.map {
      oriented($0).translated(x: Int(saturating: whole[0].z), y: Int(saturating: whole[1].z))
    }
  }
}

extension Call {
  var outline: ImageGraph.Outline { spelling == .native ? .crisp : .soft }
}
