/// Measures the time since it was made, on a clock that is never set back.
package struct Stopwatch: Sendable {
  private let start: Double = Self.now

  package init() {}

  package var seconds: Double { Self.now - start }

  /// Seconds since some fixed moment.
  package static var now: Double {
    var time = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }
}

extension timespec {
  /// From nothing to about 30 years.
  init(seconds: Double) {
    let nanoseconds = seconds > 0 ? Int(min(seconds, 1e9) * 1e9) : 0
    self.init(tv_sec: nanoseconds / 1_000_000_000, tv_nsec: nanoseconds % 1_000_000_000)
  }
}
