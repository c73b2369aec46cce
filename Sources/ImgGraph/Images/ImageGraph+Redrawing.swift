extension ImageGraph {
  /// Whether it is made of drawings, such as SVG files, by steps that can be repeated at another size.
  package var isDrawn: Bool { node.redrawing?.hasDrawing == true && !extent.isEmpty }

  /// The size of the drawing that it shows whole, before that was rounded up to pixels.
  package var exactSize: SIMD2<Double>? {
    guard let size = node.redrawing?.exactSize else { return nil }
    let spare = extent.lengths - size
    return spare.min() > -0.01 && spare.max() < 1 ? size : nil
  }

  /// The image drawn on a grid, in place of being resampled. Nil unless it ``isDrawn``.
  ///
  /// Past a drawing's limits, it is drawn as large as they allow and enlarged from there.
  package func redrawn(on grid: SamplingGrid) -> ImageGraph? {
    guard isDrawn, !grid.rect.isEmpty, !grid.rect.isInfinite, grid.step.min() > 0 else { return nil }
    if let image = redrawnExactly(on: grid) { return image }
    var size = grid.rect.lengths
    while size.max() > 1 {
      size = pointwiseMax((size * 0.8).rounded(.down), .one)
      let scale = size / grid.rect.lengths
      let rect = PixelRect(x: 0, y: 0, width: Int(size.x), height: Int(size.y))
      let coarse = SamplingGrid(
        rect: rect, step: grid.step / scale, origin: grid.origin + grid.rect.corner * grid.step)
      guard coarse.step.min() < 1 else { break }
      guard let image = redrawnExactly(on: coarse) else { continue }
      return image.resampled(
        extent: grid.rect, step: scale, origin: -grid.rect.corner * scale, filter: .catmullRom, edges: .clamp)
    }
    return nil
  }

  /// All of the picture, drawn again on the pixels of `grid` that show it.
  package func redrawnWhole(atScaleOf grid: SamplingGrid) -> ImageGraph? {
    redrawn(on: SamplingGrid(rect: grid.pixels(showing: extent), showing: extent))
  }

  /// The same image, which `remake` makes on another grid if `input`, which it was made from, ``isDrawn``.
  package func redrawable(
    like input: ImageGraph, by remake: @escaping @Sendable (SamplingGrid) -> ImageGraph?
  )
    -> ImageGraph
  {
    guard input.isDrawn, let before = input.node.redrawing else { return self }
    let (form, layout) = (form, layout)
    let redrawing = Redrawing(after: before) { grid in
      remake(grid).map { Lowering.node(for: $0.pixel(as: form), over: grid.rect, layout: layout) }
    }
    return redrawing.map { ImageGraph(node: Node(node, redrawing: $0), form: form, extent: extent) } ?? self
  }

  private func redrawnExactly(on grid: SamplingGrid) -> ImageGraph? {
    guard let node = node.redrawn(on: grid) else { return nil }
    var image = ImageGraph(node: node, form: form, extent: grid.rect)
    if let stored { image.stored = stored.node.redrawn(on: grid).map { ($0, stored.colorSpace) } }
    return image
  }
}
