import ImgRender

/// Stops the renders that were given it. They throw an error of kind `cancelled` and leave files as they were.
public struct Cancellation: Sendable {
  package let flag = CancellationFlag()

  /// Makes one that has not been cancelled.
  public init() {}

  /// Whether ``cancel()`` has been called.
  public var isCancelled: Bool { flag.isCancelled }

  /// Can be called from any thread, and returns at once.
  public func cancel() { flag.cancel() }
}
