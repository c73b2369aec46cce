import ImgSystem

/// Uninitialised memory that goes back to its pool with its last reference.
final class Buffer: @unchecked Sendable {
  let start: UnsafeMutableRawPointer
  let capacity: Int
  private let pool: BufferPool?
  /// Set if it is a part of another.
  private let whole: Buffer?

  fileprivate init(start: UnsafeMutableRawPointer, capacity: Int, pool: BufferPool) {
    self.start = start
    self.capacity = capacity
    (self.pool, whole) = (pool, nil)
  }

  init(_ whole: Buffer, offset: Int, capacity: Int) {
    (start, self.capacity, pool, self.whole) = (whole.start + offset, capacity, nil, whole)
  }

  deinit {
    pool?.takeBack(start, capacity: capacity)
  }
}

/// Keeps freed memory for the next tile. The C library would hand it back to the kernel, which costs a page fault
/// for every 4 KB when it is used again. The newest goes out first, while it is still in the processor's cache.
final class BufferPool: Sendable {
  private struct Spares: @unchecked Sendable {
    var blocks: [(start: UnsafeMutableRawPointer, capacity: Int)] = []
    var byteCount = 0
  }

  private static let spareLimit: Int = 24 << 20
  private static let spareCountLimit: Int = 256

  private let spares = Locked(Spares())
  /// Guarded by the lock of ``spares``.
  private let arena = Arena()

  deinit {
    spares.withLock { for block in $0.blocks where !arena.holds(block.start) { free(block.start) } }
  }

  func buffer(byteCount: Int) throws(RenderError) -> Buffer {
    // Sizes are rounded up to an eighth of a power of two, so that similar ones can swap.
    let grain = max(1 << max(Int.bitWidth - byteCount.leadingZeroBitCount - 4, 0), 64)
    let capacity = max(byteCount, 1).dividedRoundingUp(by: grain) * grain
    let spare = spares.withLock { spares -> Buffer? in
      let index = spares.blocks.lastIndex { (capacity...capacity + capacity / 2).contains($0.capacity) }
      guard let block = index.map({ spares.blocks.remove(at: $0) }) else {
        return arena.allocate(byteCount: capacity).map { Buffer(start: $0, capacity: capacity, pool: self) }
      }
      spares.byteCount -= block.capacity
      return Buffer(start: block.start, capacity: block.capacity, pool: self)
    }
    if let spare { return spare }
    guard let start = aligned_alloc(64, capacity) else { throw .outOfMemory(byteCount: byteCount) }
    start.prepareToFill(byteCount: byteCount)
    return Buffer(start: start, capacity: capacity, pool: self)
  }

  fileprivate func takeBack(_ start: UnsafeMutableRawPointer, capacity: Int) {
    let returned = Spares(blocks: [(start, capacity)], byteCount: capacity)
    spares.withLock { spares in
      spares.blocks += returned.blocks
      spares.byteCount += capacity
      while spares.byteCount > Self.spareLimit || spares.blocks.count > Self.spareCountLimit,
        let index = spares.blocks.firstIndex(where: { !arena.holds($0.start) })
      {
        let oldest = spares.blocks.remove(at: index)
        spares.byteCount -= oldest.capacity
        free(oldest.start)
      }
    }
  }
}

/// A context's pools: one for rows of samples, and one for each thread at work.
final class BufferPoolShelf: Sendable {
  let shared = BufferPool()
  private let idle = Locked<[BufferPool]>([])

  func take() -> BufferPool { idle.withLock { $0.popLast() } ?? BufferPool() }
  func putBack(_ pool: BufferPool) { idle.withLock { $0.append(pool) } }
}
