import Synchronization

/// Counts the process's independent work, since a render's idle thread is no idle core while other renders run.
final class Workload: Sendable {
  static let renders = Workload()
  /// Each renders now and then, and is as busy in between.
  static let crewMembers = Workload()

  private let count = Atomic<Int>(0)

  static func leavesIdleCore(of coreCount: Int) -> Bool {
    max(renders.count.load(ordering: .relaxed), crewMembers.count.load(ordering: .relaxed)) < coreCount
  }

  func counting(_ work: () -> Void) {
    count.add(1, ordering: .relaxed)
    work()
    count.subtract(1, ordering: .relaxed)
  }
}
