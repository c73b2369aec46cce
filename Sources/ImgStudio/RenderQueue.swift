import ImgDSL
import ImgSystem
import ImgWorkbench

/// Runs one render at a time, since each uses every core and leaves in the cache what the next one needs.
final class RenderQueue: @unchecked Sendable {
  struct Turn: RenderSupervisor {
    let cancellation: Cancellation
    func progress(_ fraction: Double) {}
  }

  private let monitor = Monitor()
  /// These three are guarded by the monitor.
  private var isBusy = false
  private var waitingViews = 0
  private var newest: [String: Cancellation] = [:]

  /// - Parameter view: Names a place on the stage. A newer render for it cancels this one. Those for no view, such as
  ///   thumbnails, wait for all that have one.
  func run<Value>(for view: String?, until abandonment: Cancellation, _ work: (Turn) throws -> Value) throws
    -> Value
  {
    let own = Cancellation()
    monitor.withLock {
      if let view {
        newest.updateValue(own, forKey: view)?.cancel()
        waitingViews += 1
      }
      while isBusy || (view == nil && waitingViews > 0) { monitor.wait() }
      if view != nil { waitingViews -= 1 }
      isBusy = true
    }
    defer {
      monitor.withLock {
        // Only a newer render cancels it, and that has taken its place.
        if let view, !own.isCancelled { newest[view] = nil }
        isBusy = false
        monitor.wakeAll()
      }
    }
    let turn = Turn(cancellation: Cancellation { own.isCancelled || abandonment.isCancelled })
    guard !turn.cancellation.isCancelled else { throw turn.cancellation.error }
    return try work(turn)
  }
}
