/// What one render decodes, stores and writes. It also holds that render's pixels, so it is used once.
final class Plan {
  var sources: [SourceStore] = []
  /// Each before those it reads.
  var stores: [TileStore] = []
  var outputs: [Output] = []
  var nodeCount = 0
  /// The most threads whose scratch space fits within the limit.
  var threadLimit = Int.max

  // Each store keeps those it reads alive. Letting go of the whole chain at once would overflow the stack.
  deinit {
    for store in stores { store.program = nil }
  }

  func addCounts(to statistics: inout RenderStatistics) {
    for program in stores.compactMap(\.program) + outputs.compactMap(\.program) {
      statistics.computedTiles += program.taskCount
      for pass in program.allPasses {
        if case .load = pass.action { continue }
        statistics.computedPixels[pass.node.operation.name, default: 0] += pass.computedPixelCount
      }
    }
    statistics.reusedTiles = stores.reduce(0) { $0 + $1.reusedCount }
    statistics.decodedRows = sources.reduce(0) { $0 + $1.decodedRowCount }
  }

  /// To be called only after the render succeeded, so that nothing from a damaged file is kept.
  func save(in cache: RenderCache) {
    saveSources(in: cache)
    for store in stores.reversed() where store.isKept && store.program != nil {
      cache.save(RenderCache.Tiles(cell: store.grid.cell, tiles: store.tiles), of: store.node.fingerprint)
    }
  }

  func saveSources(in cache: RenderCache) {
    for source in sources where source.isKept && !source.isCached {
      if let bands = source.buffers { cache.save(bands: bands, of: source.rows.fingerprint) }
    }
  }
}
