/// Decides which nodes are stored.
extension Planner {
  /// Past this much recomputing, storing a node is cheaper.
  private static let overdrawLimit: Double = 1.5
  private static let shrinkingOverdrawLimit: Double = 1.2

  /// A store for the node, or nil if its readers are to compute it themselves.
  func store(for node: Node, _ uses: [Use]) throws(RenderError) -> TileStore? {
    guard !uses.isEmpty else { return nil }
    var region = uses.reduce(PixelRect.empty) { $0.union($1.region) }
    var cell = node.tile(default: options.tile(over: region), isChosen: options.tileSize != nil)
    let cached = cache.tiles(of: node.fingerprint)
    if kept?.nodes.contains(node.fingerprint) == true, !region.isInfinite {
      // An output's tiles start at its corner, and those that line up with them are read without a copy.
      cell = cached?.cell ?? cell.offset(x: region.minX, y: region.minY)
    }
    let fits = region.area <= min(cache.limit, options.memoryLimit) / 3 / (4 * node.layout.count)
    var isKept = fits && (cached != nil || checkpoints.contains(node.fingerprint))
    let reason: String
    if case .procedure(let procedure) = node.operation, let fixed = procedure.cell, !fixed.isEmpty {
      (region, cell, reason) = (region.aligned(to: fixed), fixed, "it is computed in fixed blocks")
      isKept = fits && (isKept || region == fixed && kept == nil)
    } else if isDense(region, uses), let found = reasonToStore(node, uses) ?? (isKept ? "it is cached" : nil)
    {
      reason = found
      if node.shrinkFactor?.axis == .horizontal, options.tileSize == nil, !isKept,
        let shape = TileShape.fitting(node, over: region)
      {
        cell = PixelRect(x: 0, y: 0, width: shape.width, height: shape.height)
      }
    } else {
      return nil
    }
    try checkSize(of: region, limit: options.maximumPixels)
    let grid = Grid(cell: cell, region: region)
    try budget.charge(rows: grid.rowCount)
    let reusable = cached.flatMap { $0.cell == cell ? $0.tiles : nil } ?? [:]
    return TileStore(node: node, grid: grid, reason: reason, isKept: isKept, cached: reusable)
  }

  /// A picture on the way to the result may have four times the pixels of a result.
  func checkSize(of region: PixelRect, limit: Int) throws(RenderError) {
    guard region.area / 4 > limit || region.isInfinite else { return }
    throw .tooManyPixels(width: region.width, height: region.height, limit: 4 * min(limit, .max / 4))
  }

  /// Whether storing all of `region` is in proportion to what will be read of it.
  private func isDense(_ region: PixelRect, _ uses: [Use]) -> Bool {
    let plausible = uses.reduce(0.0) { sum, use in
      let bound = max(4 * Double(use.frame.stageArea), Double(largestSourceArea), 1e6)
      return sum + min(Double(use.region.area), use.frame.isSparse ? bound : .infinity)
    }
    return !region.isInfinite && Double(region.area) <= 4 * plausible + 65536
  }

  /// Whether a reader's tiles can shrink for themselves, which keeps the pixels in the cache. Under a turn, that would
  /// have to wait for the whole input.
  private func canShrink(_ node: Node, within use: Use) -> Bool {
    !use.frame.isTurned && use.overdraw <= Self.shrinkingOverdrawLimit
      && node.region(ofInput: 0, for: use.probe).area <= TileShape.cachedArea
  }

  private func reasonToStore(_ node: Node, _ uses: [Use]) -> String? {
    if uses.contains(where: { $0.frame.depth > Self.usualDepth }) { return "it is deeply nested" }
    if node.onlyMovesPixels || costs[node.fingerprint, default: 0] <= Self.cheapCost { return nil }
    if node.shrinkFactor != nil, uses.count > 1 || !canShrink(node, within: uses[0]) { return "it shrinks" }
    if uses.count > 1 { return "several steps read it" }
    if uses[0].frame.isSparse { return "a warp reads it" }
    return uses[0].overdraw > Self.overdrawLimit ? "tiles overlap in it" : nil
  }
}
