import ImgSystem

/// Runs blocking work in order of arrival on a few threads of its own. What waits takes no thread and no pixels.
package final class RenderQueue: Sendable {
  private struct Entry {
    let cancellation: CancellationFlag
    let work: @Sendable () -> Void
    let abandon: @Sendable () -> Void
  }

  private struct State {
    var waiting: [Entry] = []
    var busyLaneCount = 0
  }

  private let laneCount: Int
  private let state = Locked(State())

  init(laneCount: Int) { self.laneCount = laneCount }

  /// Calls one of the two: `abandon` if it is cancelled before its turn, or if the system has no thread for it.
  package func add(
    cancellation: CancellationFlag, work: @escaping @Sendable () -> Void,
    abandon: @escaping @Sendable () -> Void
  ) {
    let isAccepted = state.withLock { state in
      guard !cancellation.isCancelled else { return false }
      if state.busyLaneCount < laneCount, SystemThread.detach(stackBytes: 8 << 20, { self.serve() }) {
        state.busyLaneCount += 1
      }
      guard state.busyLaneCount > 0 else { return false }
      state.waiting.append(Entry(cancellation: cancellation, work: work, abandon: abandon))
      return true
    }
    if !isAccepted { abandon() }
  }

  /// To be called after a flag is set, so that its work need not wait for its turn to end.
  package func dropWork(of cancellation: CancellationFlag) {
    let dropped = state.withLock { state in
      state.waiting.firstIndex { $0.cancellation === cancellation }.map { state.waiting.remove(at: $0) }
    }
    dropped?.abandon()
  }

  private func serve() {
    while let entry = nextEntry() { entry.work() }
  }

  private func nextEntry() -> Entry? {
    state.withLock { state in
      guard !state.waiting.isEmpty else {
        state.busyLaneCount -= 1
        return nil
      }
      return state.waiting.removeFirst()
    }
  }
}
