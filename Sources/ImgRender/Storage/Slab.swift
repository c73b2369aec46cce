/// Cuts buffers that will be freed together from a few large ones. The system can give those in huge pages, which
/// are several times cheaper to get and to give back.
struct Slab {
  static let byteCount: Int = 16 << 20

  private var current: Buffer?
  private var usedCount = 0

  mutating func buffer(byteCount: Int, from pool: BufferPool) throws(RenderError) -> Buffer {
    let size = byteCount.dividedRoundingUp(by: 64) * 64
    guard size <= Self.byteCount / 8 else { return try pool.buffer(byteCount: byteCount) }
    let whole: Buffer
    if let current, usedCount + size <= current.capacity {
      whole = current
    } else {
      (whole, usedCount) = (try pool.buffer(byteCount: Self.byteCount), 0)
    }
    (current, usedCount) = (whole, usedCount + size)
    return Buffer(whole, offset: usedCount - size, capacity: size)
  }
}
