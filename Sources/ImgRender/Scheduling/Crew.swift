import ImgSystem

/// Threads that each take one independent render after another, within a shared budget of memory.
package final class Crew: @unchecked Sendable {
  private let threadCount: Int
  private let byteLimit: Int
  private let monitor = Monitor()
  private var nextIndex = 0
  private var reservedBytes = 0
  private var issuedTickets = 0
  private var servedTickets = 0

  package init(threadCount: Int, byteLimit: Int) {
    self.threadCount = max(threadCount, 1)
    self.byteLimit = max(byteLimit, 1)
  }

  /// What each thread can reserve without making another wait.
  package var share: Int { byteLimit / threadCount }

  /// Hands each index below `count` to one thread, and returns when all are done. Each thread, the caller's
  /// included, makes its own worker.
  package func run(count: Int, makeWorker: @escaping @Sendable () -> (_ index: Int) -> Void) {
    let work: @Sendable () -> Void = { [self] in
      let worker = makeWorker()
      Workload.crewMembers.counting { while let index = takeIndex(below: count) { worker(index) } }
    }
    monitor.withLock { nextIndex = 0 }
    let helperCount = min(threadCount, count) - 1
    let threads = ThreadPool(limit: helperCount)
    threads.run(helperCount: helperCount, help: work, lead: work)
    threads.stop()
  }

  /// Runs `work` once `bytes` are free. Work that needs more than the limit runs alone.
  package func reserving<Value>(_ bytes: Int, _ work: () throws -> Value) rethrows -> Value {
    let bytes = bytes.clamped(to: 0...byteLimit)
    monitor.withLock {
      // In order of arrival, or a stream of small renders would starve a large one.
      let ticket = issuedTickets
      issuedTickets += 1
      while ticket != servedTickets || bytes > byteLimit - reservedBytes { monitor.wait() }
      servedTickets += 1
      reservedBytes += bytes
      monitor.wakeAll()
    }
    defer {
      monitor.withLock {
        reservedBytes -= bytes
        monitor.wakeAll()
      }
    }
    return try work()
  }

  private func takeIndex(below count: Int) -> Int? {
    monitor.withLock {
      guard nextIndex < count else { return nil }
      nextIndex += 1
      return nextIndex - 1
    }
  }
}
