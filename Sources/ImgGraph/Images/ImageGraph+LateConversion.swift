extension ImageGraph {
  /// If the image is an opaque file's in other primaries, the same shrink with the change to sRGB's after it. A matrix
  /// on light commutes with weighted sums, and then has fewer pixels to work on.
  ///
  /// - Parameter shrink: Must keep the planes as they are.
  func shrunkBeforeConverting(_ shrink: (ImageGraph) -> ImageGraph) -> ImageGraph? {
    guard stored != nil, !layout.hasAlpha else { return nil }
    var (base, moves) = (node, [Node.Operation]())
    while base.isMove, moves.count < Node.mostReorderedMoves {
      moves.append(base.operation)
      base = base.inputs[0]
    }
    // Tables undo the curves of whole numbers, so that the kernel holds only the matrix.
    guard case .kernel = base.operation, base.inputs.count == 1, base.inputs[0].layout == layout,
      case .source(let source) = base.inputs[0].operation, source.rows.raster.sampleType != .float32
    else { return nil }
    let small = shrink(
      ImageGraph(
        node: moves.reversed().reduce(base.inputs[0]) { $0.followed(by: $1) }, form: form, extent: extent))
    return ImageGraph(node: small.node.followed(by: base.operation), form: small.form, extent: small.extent)
  }
}
