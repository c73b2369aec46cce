import ImgSystem

/// The memory for a pool's first large buffers. The system can give it in huge pages, which take a fraction of the
/// page faults and spread evenly over the processor's cache.
final class Arena: @unchecked Sendable {
  private static let pageSize: Int = 2 << 20
  private static let byteCount: Int = 3 * pageSize
  /// A picture with smaller buffers is done before a huge page would pay.
  private static let sizes: ClosedRange<Int> = (1 << 16)...pageSize

  private var start: UnsafeMutableRawPointer?
  private var usedCount = 0

  deinit { free(start) }

  /// Nil if it has no room, or is not for that size. What it gives out is freed only with itself.
  func allocate(byteCount: Int) -> UnsafeMutableRawPointer? {
    guard Self.sizes.contains(byteCount), usedCount + byteCount <= Self.byteCount else { return nil }
    if start == nil {
      start = aligned_alloc(Self.pageSize, Self.byteCount)
      start?.preferHugePages(byteCount: Self.byteCount)
    }
    guard let start else { return nil }
    usedCount += byteCount
    return start + (usedCount - byteCount)
  }

  func holds(_ block: UnsafeMutableRawPointer) -> Bool {
    start.map { (0..<Self.byteCount).contains(block - $0) } ?? false
  }
}
