import ImgSystem

/// Counts the stored pixels of all the renders that share a context, which also share its memory limit.
final class MemoryLedger: Sendable {
  private let counts = Locked((now: 0, peak: 0))

  var peakByteCount: Int { counts.withLock { $0.peak } }

  /// False if the total would pass the limit.
  func claim(_ byteCount: Int, within limit: Int) -> Bool {
    counts.withLock { counts in
      guard counts.now + byteCount <= limit else { return false }
      counts = (counts.now + byteCount, max(counts.peak, counts.now + byteCount))
      return true
    }
  }

  func giveBack(_ byteCount: Int) { counts.withLock { $0.now -= byteCount } }
}
