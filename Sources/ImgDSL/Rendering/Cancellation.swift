import ImgRender

/// Stops the renders and evaluations that were given it. They throw an error of kind `cancelled` and leave files as
/// they were.
public struct Cancellation: Sendable {
  package let flag: CancellationFlag

  /// Makes one that has not been cancelled.
  public init() { flag = CancellationFlag() }

  /// Makes one that cancels itself this many seconds from now.
  public init(timeout seconds: Double) { flag = CancellationFlag(timeout: seconds) }

  /// Makes one that counts as cancelled for as long as the condition holds.
  package init(while condition: @escaping @Sendable () -> Bool) {
    flag = CancellationFlag(condition: condition)
  }

  /// Whether ``cancel()`` has been called, or the time is up.
  public var isCancelled: Bool { flag.isCancelled }

  /// Can be called from any thread, and returns at once.
  public func cancel() { flag.cancel() }

  /// What the work that it stopped throws.
  package var error: ImageError {
    guard flag.hasTimedOut, let seconds = flag.timeout else { return ImageError(.cancelled, "cancelled") }
    return .timedOut(after: seconds)
  }
}
