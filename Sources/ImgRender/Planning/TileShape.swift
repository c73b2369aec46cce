/// The size of the tiles of a store or an output.
struct TileShape: Equatable {
  /// Wide and low, which suits files' rows. A few buffers of this size fit in a core's second-level cache.
  static let usual = TileShape(width: 256, height: 32)
  /// The most pixels that a tile may need of one node, if they are to stay in that cache.
  static let cachedArea: Int = 44_000

  /// The most that a tile larger than the usual one may need of all its nodes.
  private static let cachedTotal: Int = 120_000
  private static let candidates: [TileShape] =
    [usual] + [(256, 64), (128, 128), (128, 64), (128, 32), (64, 64), (64, 32)].map(TileShape.init)
  /// A row of higher tiles may hold this many pixels.
  private static let largestRow: Int = 1 << 19
  /// Farther nodes are most likely behind a store.
  private static let mostNodes: Int = 64
  /// What starting on a row costs, in pixels.
  private static let rowOverhead: Int = 24

  var width: Int
  var height: Int

  /// The shape in which neighbouring tiles repeat the least work. Nil if no shape's inputs stay in the cache.
  static func fitting(_ root: Node, over region: PixelRect) -> TileShape? {
    var best: (shape: TileShape, cost: Double)?
    for shape in candidates where shape.height == usual.height || shape.height * region.width <= largestRow {
      let tile = region.middle(width: shape.width, height: shape.height)
      guard let cost = cost(of: tile, of: root), cost < 0.97 * (best?.cost ?? .infinity) else {
        continue
      }
      best = (shape, cost)
      // Where no node needs more than the tile, the usual shape is the best.
      if cost == 0 { break }
    }
    return best?.shape
  }

  /// The pixels that the nodes compute for each pixel of the tile, or 0 if each computes only the tile.
  private static func cost(of tile: PixelRect, of root: Node) -> Double? {
    var (pending, next, total, isPointwise) = ([(node: root, region: tile)], 0, 0, true)
    while next < min(pending.count, mostNodes) {
      let (node, region) = pending[next]
      guard region.area <= cachedArea else { return nil }
      if next == 0 || !node.onlyMovesPixels { total += (region.width + rowOverhead) * region.height }
      isPointwise = isPointwise && (region.width, region.height) == (tile.width, tile.height)
      next += 1
      for (index, input) in node.inputs.prefix(mostNodes).enumerated() {
        let needed = node.region(ofInput: index, for: region)
        // A warp fetches what it really reads, which may be far less than this bound.
        if !node.samples(input: index) || needed.area <= 4 * region.area { pending.append((input, needed)) }
      }
    }
    guard total <= cachedTotal || tile.area <= usual.width * usual.height else { return nil }
    return isPointwise ? 0 : Double(total) / Double(max(tile.area, 1))
  }
}
