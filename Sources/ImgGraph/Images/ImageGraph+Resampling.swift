extension ImageGraph {
  /// A larger reduction starts with box averages, which bounds the taps and the scratch memory of each pass.
  private static let largestStep: Double = 32

  /// The image scaled along the axes, antialiased and in linear light.
  ///
  /// The result's position `p` shows this image's `origin + p * step`. Steps are positive. An axis that
  /// only moves by whole pixels is not filtered.
  package func resampled(
    extent target: PixelRect, step: SIMD2<Double>, origin: SIMD2<Double>, filter: ResamplingFilter,
    edges: EdgeMode, ringing: Ringing = .full
  ) -> ImageGraph {
    guard !extent.isEmpty else { return framed(by: target) }
    if step.x * step.y > 1, edges != .transparent {
      let reordered = shrunkBeforeConverting {
        $0.resampled(
          extent: target, step: step, origin: origin, filter: filter, edges: edges, ringing: ringing)
      }
      if let reordered { return reordered }
    }
    // `nearest` breaks ties to one side, and the box averages start from one corner.
    if filter != .nearest, step.max() <= Self.largestStep {
      let reordered = shrunkBeforeTurning(extent: target, step: step, origin: origin) {
        $0.resampled(extent: $1, step: $2, origin: $3, filter: filter, edges: edges, ringing: ringing)
      }
      if let reordered { return reordered }
    }
    var image = converted(to: filter == .nearest ? form : .premultiplied)
    var (step, origin) = (step.clamped(lowerBound: [1e-9, 1e-9], upperBound: [1e9, 1e9]), origin)
    while filter != .nearest, step.max() > Self.largestStep {
      let factors = (step / 4).rounded(.down).clamped(lowerBound: .one, upperBound: [16, 16])
      let corner = image.gridOrigin
      image = image.shrunk(by: factors, filter: .box, edges: edges)
      (step, origin) = (step / factors, (origin - corner) / factors)
    }
    var passes = [
      Resampling(axis: .vertical, step: step.y, origin: origin.y, filter: filter),
      Resampling(axis: .horizontal, step: step.x, origin: origin.x, filter: filter),
    ]
    // The pass along rows is the slower one, so it goes where there are fewer rows.
    if step.y < 1 { passes.reverse() }
    // Pairs of rows have twice the coordinates.
    if ringing == .limited, filter.hasNegativeLobes, Swift.abs(origin.y) < Double(PixelRect.limit / 4) {
      let usesBoth = passes.allSatisfy { $0.wholeShift == nil }
      (passes[0].role, passes[1].role) = usesBoth ? (.first, .second) : (.only, .only)
    }
    let node = passes.reduce(image.extended(edges).node) { node, pass in
      guard let shift = pass.wholeShift else { return node.followed(by: .resample(pass)) }
      let isHorizontal = pass.axis == .horizontal
      return shift == 0
        ? node : node.followed(by: .translate(x: isHorizontal ? -shift : 0, y: isHorizontal ? 0 : -shift))
    }
    return ImageGraph(node: node, form: image.form, extent: target)
  }

  /// The image stretched to a size, with its bottom left corner at the origin.
  package func resized(width: Int, height: Int, filter: ResamplingFilter = .lanczos) -> ImageGraph {
    if width == extent.width, height == extent.height { return movedToOrigin() }
    return resampled(
      extent: PixelRect(width: width, height: height),
      step: [Double(extent.width) / Double(width), Double(extent.height) / Double(height)],
      origin: [Double(extent.minX), Double(extent.maxY)], filter: filter, edges: .clamp)
  }

  /// The point that ``shrunk(by:filter:edges:ringing:)`` moves to the origin. It moves with the picture.
  package var gridOrigin: SIMD2<Double> {
    extent.isInfinite ? .zero : [Double(extent.minX), Double(extent.minY)]
  }

  /// The image made smaller by factors of at most 32, with a margin wide enough that, beyond it, transparent
  /// or clamped edges go on as they did before.
  package func shrunk(
    by factors: SIMD2<Double>, filter: ResamplingFilter, edges: EdgeMode, ringing: Ringing = .full
  ) -> ImageGraph {
    var target = PixelRect.infinite
    if !extent.isInfinite, edges == .transparent || edges == .clamp {
      let size = SIMD2(Double(extent.width), Double(extent.height)) / factors
      target = PixelRect(
        x: 0, y: 0, width: Int(saturating: size.x, rounding: .up),
        height: Int(saturating: size.y, rounding: .up)
      ).outset(by: Int(saturating: filter.radius + 0.5, rounding: .up))
    }
    return resampled(
      extent: target, step: factors, origin: gridOrigin, filter: filter, edges: edges, ringing: ringing)
  }
}

extension Resampling {
  /// How far it moves the picture, if it only moves it by whole pixels.
  fileprivate var wholeShift: Int? {
    step == 1 && Swift.abs(origin) < Double(PixelRect.limit) ? Int(exactly: origin) : nil
  }
}
