import ImgSystem

/// Threads that start when they are first wanted, and then wait to help with one render after another.
final class ThreadPool: @unchecked Sendable {
  private final class Request {
    let help: @Sendable () -> Void
    var wantedCount: Int
    var activeCount = 0

    init(wantedCount: Int, help: @escaping @Sendable () -> Void) {
      self.wantedCount = wantedCount
      self.help = help
    }
  }

  private let limit: Int
  private let monitor = Monitor()
  private var requests: [Request] = []
  private var threadCount = 0
  private var idleCount = 0
  private var isStopped = false

  init(limit: Int) { self.limit = limit }

  /// Runs `lead` here and `help` on up to `helperCount` other threads, and returns when all have.
  /// `lead` must be able to finish alone, since the other threads may be busy.
  func run(helperCount: Int, help: @escaping @Sendable () -> Void, lead: () -> Void) {
    guard helperCount > 0 else { return lead() }
    let request = Request(wantedCount: helperCount, help: help)
    monitor.withLock {
      requests.append(request)
      for _ in 0..<max(min(helperCount - idleCount, limit - threadCount), 0) { startThread() }
      monitor.wakeAll()
    }
    lead()
    monitor.withLock {
      requests.removeAll { $0 === request }
      while request.activeCount > 0 { monitor.wait() }
    }
  }

  func stop() {
    monitor.withLock {
      isStopped = true
      monitor.wakeAll()
    }
  }

  /// If the system refuses a thread, the render makes do with fewer.
  private func startThread() {
    if SystemThread.detach(stackBytes: 4 << 20, { self.serve() }) { threadCount += 1 }
  }

  private func serve() {
    while let request = nextRequest() {
      request.help()
      monitor.withLock {
        request.activeCount -= 1
        monitor.wakeAll()
      }
    }
  }

  private func nextRequest() -> Request? {
    monitor.withLock {
      idleCount += 1
      defer { idleCount -= 1 }
      while !isStopped {
        if let request = requests.first(where: { $0.wantedCount > 0 }) {
          request.wantedCount -= 1
          request.activeCount += 1
          return request
        }
        monitor.wait()
      }
      return nil
    }
  }
}
