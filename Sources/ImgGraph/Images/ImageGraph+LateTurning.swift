extension ImageGraph {
  /// If the image is a turned or mirrored one, the same resampling with the shrink first. Fewer pixels are then
  /// moved, and the shrink can follow a decoder down its rows.
  ///
  /// - Parameter resample: Must treat both axes and both directions alike.
  func shrunkBeforeTurning(
    extent target: PixelRect, step: SIMD2<Double>, origin: SIMD2<Double>,
    resample: (ImageGraph, _ extent: PixelRect, _ step: SIMD2<Double>, _ origin: SIMD2<Double>) -> ImageGraph
  ) -> ImageGraph? {
    var (turned, shift) = (node, SIMD2<Int>.zero)
    if case .translate(let x, let y) = node.operation { (turned, shift) = (node.inputs[0], [x, y]) }
    guard case .orient(let orientation) = turned.operation, step.x * step.y > 1, !extent.isInfinite,
      !target.isInfinite
    else { return nil }
    guard turned.countMoves(upTo: Node.mostReorderedMoves) < Node.mostReorderedMoves else { return nil }
    let upright = ImageGraph(
      node: turned.inputs[0], form: form,
      extent: orientation.original(of: extent.offset(x: -shift.x, y: -shift.y)))
    let signs = SIMD2<Double>(orientation.mirrorsX ? -1 : 1, orientation.mirrorsY ? -1 : 1)
    let start = orientation.swapping((origin - SIMD2<Double>(shift)) * signs)
    return resample(upright, orientation.original(of: target), orientation.swapping(step), start).oriented(
      orientation)
  }
}

extension Node {
  /// Reordering recurses once for each turn in a row.
  static let mostReorderedMoves: Int = 16

  var isMove: Bool {
    switch operation {
    case .translate, .orient: true
    default: false
    }
  }

  fileprivate func countMoves(upTo limit: Int) -> Int {
    isMove && limit > 0 ? 1 + inputs[0].countMoves(upTo: limit - 1) : 0
  }
}
