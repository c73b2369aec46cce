/// What one thread uses while it works on a render.
struct Worker {
  let loops: any PixelLoops
  let pool: BufferPool
  let storage: Storage
  /// Of the whole render.
  let threadCount: Int
  private let cancellation: CancellationFlag?
  private let largestTileBytes: Int

  init(options: RenderOptions, pool: BufferPool, storage: Storage, cancellation: CancellationFlag?) {
    loops = options.instructionSet.loops
    self.pool = pool
    self.storage = storage
    threadCount = options.threadCount
    self.cancellation = cancellation
    largestTileBytes = max(options.memoryLimit, 2 << 30)
  }

  func checkCancellation() throws(RenderError) {
    if cancellation?.isCancelled == true { throw .cancelled }
  }

  /// An odd number of cache lines, so that the rows of a column do not compete for one set of the cache.
  private static func rowStride(for width: Int) -> Int { (width.dividedRoundingUp(by: 16) | 1) * 16 }

  /// A tile with nothing in it yet, and room for padded loops to overrun any row.
  func tile(_ rect: PixelRect, layout: ChannelLayout) throws(RenderError) -> Tile {
    let rowStride = Self.rowStride(for: rect.width)
    let planeStride = rowStride * min(rect.height, PixelRect.limit / 16)
    guard planeStride <= largestTileBytes / 4 / layout.count, planeStride < Int32.max else {
      throw .outOfMemory(byteCount: min(planeStride, .max / 16) * 4 * layout.count)
    }
    let count = planeStride * layout.count + 16
    let buffer = try pool.buffer(byteCount: 4 * count)
    let start = buffer.start.bindMemory(to: Float.self, capacity: count)
    return Tile(
      planes: Planes(
        start: start, rect: rect, layout: layout, rowStride: rowStride, planeStride: planeStride),
      buffer: buffer)
  }

  /// The tile laid out as a fresh one is, copied only if it is a view into something else.
  func compacted(_ tile: Tile) throws(RenderError) -> Tile {
    let planes = tile.planes
    let rowStride = Self.rowStride(for: planes.rect.width)
    let isFresh =
      UnsafeMutableRawPointer(planes.start) == tile.buffer.start && planes.rowStride == rowStride
      && planes.planeStride == rowStride * planes.rect.height
    if isFresh { return tile }
    let copy = try self.tile(planes.rect, layout: planes.layout)
    copy.planes.copy(from: planes)
    withExtendedLifetime(tile) {}
    return copy
  }
}
