extension ImageGraph {
  /// An image computed by ordinary loops. The inputs arrive in the given form, transparent outside their extents.
  ///
  /// A procedure with a ``Procedure/cell`` must have a finite extent.
  package init(
    extent: PixelRect, layout: ChannelLayout, form: PixelForm, procedure: some Procedure, inputs: [ImageGraph]
  ) {
    let computed = procedure.cell.map { extent.aligned(to: $0) } ?? extent
    let nodes = inputs.enumerated().map { index, input in
      let isInside =
        computed.isEmpty || input.extent.contains(procedure.region(ofInput: index, for: computed))
      let image = input.withoutHiddenColor(as: form)
      return (isInside ? image : image.extended(.transparent)).node
    }
    self.init(node: Node(.procedure(procedure), inputs: nodes, layout: layout), form: form, extent: extent)
  }

  private func withoutHiddenColor(as form: PixelForm) -> ImageGraph {
    form != .premultiplied && layout.hasAlpha ? mapPixels(as: form) { $0 } : converted(to: form)
  }
}

extension PixelRect {
  /// The smallest rectangle around this one that is made of copies of `cell` on a grid.
  package func aligned(to cell: PixelRect) -> PixelRect {
    guard !isEmpty, !cell.isEmpty else { return .empty }
    let local = offset(x: -cell.minX, y: -cell.minY)
    return PixelRect(
      minX: cell.minX + local.minX.dividedRoundingDown(by: cell.width) * cell.width,
      minY: cell.minY + local.minY.dividedRoundingDown(by: cell.height) * cell.height,
      maxX: cell.minX + local.maxX.dividedRoundingUp(by: cell.width) * cell.width,
      maxY: cell.minY + local.maxY.dividedRoundingUp(by: cell.height) * cell.height)
  }
}
