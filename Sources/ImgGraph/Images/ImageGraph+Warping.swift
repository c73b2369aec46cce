extension ImageGraph {
  /// An image whose every pixel is this one's at another position.
  ///
  /// - Parameters:
  ///   - position: Where to read, usually in terms of ``Point/current``. Where it is NaN, the pixel is transparent
  ///     if the edges are.
  ///   - partner: A second position close by, for the mean of two samples. That is quicker than two warps.
  package func warped(
    extent target: PixelRect, edges: EdgeMode, interpolation: Interpolation = .linear, from position: Point,
    and partner: Point? = nil
  ) -> ImageGraph {
    let interpolation = samplesNearest ? .nearest : interpolation
    let source = converted(to: interpolation == .nearest ? form : .premultiplied)
    let farthest = Interpolation.farthestCoordinate
    // Beyond the taps next to the extent nothing changes, and a tighter bound keeps less in memory.
    let reach = edges == .tile || edges == .mirror ? .infinite : extent.outset(by: interpolation.tapCount)
    func bounded(_ value: Scalar, _ low: Int, _ high: Int) -> Scalar {
      let ends = [low, high].map { Scalar(Double($0).clamped(to: -farthest...farthest)) }
      return clamp(value, ends[0], ends[1])
    }
    let planes = [position, partner ?? position].flatMap {
      [bounded($0.x, reach.minX, reach.maxX), bounded($0.y, reach.minY, reach.maxY)]
    }
    // A grey layout takes the first component and the last.
    let coordinates = Lowering.node(
      for: Pixel(components: planes), over: target, layout: partner == nil ? .grayAlpha : .rgba)
    let input = source.extended(edges).node
    return ImageGraph(
      node: Node(.warp(interpolation), inputs: [input, coordinates], layout: input.layout), form: source.form,
      extent: target)
  }

  /// The premultiplied pixel at any position, for use in an image with the given extent.
  package func sample(
    at position: Point, within target: PixelRect, edges: EdgeMode, interpolation: Interpolation = .linear
  ) -> Pixel {
    warped(extent: target, edges: edges, interpolation: interpolation, from: position).premultiplied
  }
}
