import ImgGraph

/// A picture at some resolution, read in the coordinates of the original.
struct DetailLevel {
  /// How far past a repeated picture a spread and its taps can reach, in this level's pixels.
  private static let margin: Int = 6

  private let image: ImageGraph
  private let edges: EdgeMode
  /// This level's position `p` shows the original's `origin + p * step`.
  private var origin: SIMD2<Double> = .zero
  private var step: SIMD2<Double> = .one

  init(_ image: ImageGraph, edges: EdgeMode) {
    self.image = image
    self.edges = edges
  }

  private var repeats: Bool { (edges == .tile || edges == .mirror) && !image.extent.isInfinite }

  func shrunk(by factor: Double, filter: ResamplingFilter, ringing: Ringing = .full) -> DetailLevel {
    var factors = SIMD2(repeating: factor)
    let small: ImageGraph
    if repeats {
      // A whole number of pixels keeps the period exact.
      let size = Rectangle(image.extent).size
      let counts = (size / factor).rounded(.up)
      factors = size / counts
      small = image.resampled(
        extent: PixelRect(x: 0, y: 0, width: Int(saturating: counts.x), height: Int(saturating: counts.y)),
        step: factors, origin: image.gridOrigin, filter: filter, edges: edges, ringing: ringing)
    } else {
      small = image.shrunk(by: factors, filter: filter, edges: edges, ringing: ringing)
    }
    var level = DetailLevel(small, edges: edges)
    level.origin = origin + image.gridOrigin * step
    level.step = step * factors
    return level
  }

  /// The sample at a position, or the mean of those `spread` to either side of it.
  func sample(
    at position: Point, spread: Point? = nil, within target: PixelRect, interpolation: Interpolation
  ) -> Pixel {
    let local = (position - Point(origin)) * Point(1 / step)
    // Across a seam a pair stays together, to share a fetch. A mirror keeps it together anyway.
    func side(_ shift: Point) -> Point {
      let offset = shift * Point(1 / step)
      return edges == .tile ? folded(local) + offset : folded(local + offset)
    }
    let source = repeats ? image.extended(edges).cropped(to: image.extent.outset(by: Self.margin)) : image
    return source.warped(
      extent: target, edges: repeats ? .clamp : edges, interpolation: interpolation,
      from: side(spread ?? Point(0, 0)), and: spread.map { side(-$0) }
    ).premultiplied
  }

  /// Folding the position, and not the picture, keeps what is read to one copy however far the mapping goes.
  private func folded(_ position: Point) -> Point {
    guard repeats else { return position }
    let bounds = Rectangle(image.extent)
    let corner = Point(bounds.topLeft)
    return corner
      + (position - corner).map(with: Point(bounds.size)) { distance, side in
        edges == .tile ? mod(distance, side) : distance.reflected(within: side)
      }
  }
}

extension Scalar {
  /// The value bounced between mirrors at 0 and at `side`.
  func reflected(within side: Scalar) -> Scalar { abs(mod(self + side, side * 2) - side) }
}
