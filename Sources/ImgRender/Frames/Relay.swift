import ImgSystem

/// Takes numbered pieces of work, such as frames, through the same stages on several threads at once.
///
/// Each piece stays on one thread. In a stage that must keep the order, it waits until the piece before it has left.
package final class Relay: @unchecked Sendable {
  /// One piece on its way.
  package struct Leg {
    package let index: Int
    fileprivate let relay: Relay
    fileprivate var stage = 0

    /// True once an earlier piece has failed. Any thread may ask.
    package var isAbandoned: @Sendable () -> Bool {
      { [relay, index] in relay.monitor.withLock { index >= relay.end } }
    }

    /// Runs the next of the stages that keep the order. Every piece must go through the same ones.
    package mutating func inTurn<Value>(_ work: () throws -> Value) throws -> Value {
      try relay.enter(stage, index: index)
      let value = try work()
      relay.leave(stage)
      stage += 1
      return value
    }
  }

  /// Thrown by the work to say that there is no such piece, nor any later one.
  package struct End: Error {
    package init() {}
  }

  private let work: (inout Leg) throws -> Void
  private let monitor = Monitor()
  /// For each stage, the piece whose turn it is.
  private var turns: [Int] = []
  private var nextIndex = 0
  private var end: Int
  private var failure: (any Error)?

  private init(count: Int, work: @escaping (inout Leg) throws -> Void) { (end, self.work) = (count, work) }

  /// Throws the error of the first piece that fails, once all before it are done.
  ///
  /// - Parameter afterEach: Is called on the caller's thread, after each piece that it did itself.
  package static func run(
    count: Int, laneCount: Int, afterEach: () -> Void = {}, work: @escaping (inout Leg) throws -> Void
  ) throws {
    let (relay, helperCount) = (Relay(count: count, work: work), min(laneCount, count) - 1)
    let threads = ThreadPool(limit: helperCount)
    threads.run(helperCount: helperCount, help: { relay.serve {} }, lead: { relay.serve(afterEach) })
    threads.stop()
    if let failure = relay.failure, !(failure is End) { throw failure }
  }

  private func serve(_ afterEach: () -> Void) {
    Workload.crewMembers.counting {
      while var leg = nextLeg() {
        do { try work(&leg) } catch { return stop(at: leg.index, for: error) }
        afterEach()
      }
    }
  }

  private func nextLeg() -> Leg? {
    monitor.withLock {
      guard nextIndex < end else { return nil }
      nextIndex += 1
      return Leg(index: nextIndex - 1, relay: self)
    }
  }

  private func stop(at index: Int, for error: any Error) {
    monitor.withLock {
      if index < end { (end, failure) = (index, error) }
      monitor.wakeAll()
    }
  }

  private func enter(_ stage: Int, index: Int) throws(End) {
    let isTurn = monitor.withLock {
      if stage == turns.count { turns.append(0) }
      while turns[stage] != index, index < end { monitor.wait() }
      return index < end
    }
    if !isTurn { throw End() }
  }

  private func leave(_ stage: Int) {
    monitor.withLock {
      turns[stage] += 1
      monitor.wakeAll()
    }
  }
}
