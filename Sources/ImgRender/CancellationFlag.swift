import ImgSystem
import Synchronization

/// Stops the renders that were given it. It can be set from any thread, and from a signal handler.
package final class CancellationFlag: Sendable {
  /// The seconds after which it counts as set.
  package let timeout: Double?
  private let stopwatch = Stopwatch()
  private let condition: (@Sendable () -> Bool)?
  private let flag = Atomic<Bool>(false)

  /// - Parameter condition: A further reason to stop, which is asked often and from any thread.
  package init(timeout: Double? = nil, condition: (@Sendable () -> Bool)? = nil) {
    self.timeout = timeout
    self.condition = condition
  }

  package var isCancelled: Bool { flag.load(ordering: .relaxed) || hasTimedOut || condition?() == true }
  package var hasTimedOut: Bool { timeout.map { stopwatch.seconds >= $0 } ?? false }

  package func cancel() { flag.store(true, ordering: .relaxed) }
}
