extension TileProgram {
  /// Roughly the most bytes of tiles that ``run(_:worker:)`` holds at once. It visits the passes in the same order.
  func scratchByteCount(for rect: PixelRect) -> Int {
    let regions = regions(for: rect)
    var sizes = [Int?](repeating: nil, count: passes.count)
    var readersLeft = readerCounts
    var (held, peak) = (0, 0)
    var pending = [(index: passes.count - 1, position: 0)]
    while let (index, position) = pending.popLast() {
      let (pass, region) = (passes[index], regions[index])
      if position < pass.inputs.count {
        pending.append((index, position + 1))
        if case .pass(let input) = pass.inputs[position], sizes[input] == nil { pending.append((input, 0)) }
        continue
      }
      var fetched = 0
      for case (let position, .nested(let program)) in pass.inputs.enumerated() where !region.isEmpty {
        let wanted = pass.node.typicalRegion(ofInput: position, for: region)
        peak = max(peak, held + fetched + program.scratchByteCount(for: wanted))
        fetched += pass.node.inputs[position].byteCount(over: wanted)
      }
      let size = pass.node.byteCount(over: region)
      // What only moves pixels mostly hands on a view of its input.
      peak = max(peak, held + (pass.node.onlyMovesPixels ? 0 : fetched + size))
      sizes[index] = size
      held += size
      for case .pass(let input) in pass.inputs {
        readersLeft[input] -= 1
        if readersLeft[input] == 0 { held -= sizes[input] ?? 0 }
      }
      peak = max(peak, held)
    }
    return peak
  }
}

extension Node {
  /// It stops far past any memory, so that sums cannot overflow.
  fileprivate func byteCount(over region: PixelRect) -> Int { min(region.area, 1 << 36) * 4 * layout.count }

  /// A warp fetches pieces of about the size of its tile, however far it may reach.
  fileprivate func typicalRegion(ofInput input: Int, for rect: PixelRect) -> PixelRect {
    let whole = region(ofInput: input, for: rect)
    return samples(input: input) ? whole.middle(width: rect.width, height: rect.height) : whole
  }
}
