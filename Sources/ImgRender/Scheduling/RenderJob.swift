import ImgSystem

/// One render in progress. Any number of threads take tasks from the front of its schedule.
final class RenderJob: @unchecked Sendable {
  private struct Progress {
    let taskCount: Int
    let byteCount: Int
    let isSerial: Bool
    var startedCount = 0
    var finishedCount = 0
    /// The steps whose last reader this is.
    var releases: [Int] = []

    var isDone: Bool { finishedCount == taskCount }
  }

  private static let mostHelpedSources: Int = 8

  private let steps: [Schedule.Step]
  private let sources: [SourceStore]
  private let options: RenderOptions
  private let pools: BufferPoolShelf
  private let storage: Storage
  private let cancellation: CancellationFlag?
  /// How far work may run ahead of the first unfinished step: enough to keep every thread busy.
  private let lookaheadBytes: Int

  private let monitor = Monitor()
  private var states: [Progress]
  private var firstUnfinished = 0
  private var failure: (any Error)?
  /// How often waiting threads have been woken.
  private var changeCount = 0

  init(
    schedule: Schedule, sources: [SourceStore], options: RenderOptions, pools: BufferPoolShelf,
    ledger: MemoryLedger, cancellation: CancellationFlag?
  ) {
    steps = schedule.steps
    self.sources = Array(sources.prefix(Self.mostHelpedSources))
    self.options = options
    self.pools = pools
    self.cancellation = cancellation
    storage = Storage(limit: options.memoryLimit, pool: pools.shared, ledger: ledger)
    lookaheadBytes = min(options.threadCount * (2 << 20), options.memoryLimit / 8)
    states = steps.map { step in
      Progress(
        taskCount: step.stage.taskCount(ofRow: step.row), byteCount: step.stage.byteCount(ofRow: step.row),
        isSerial: step.stage.isSerial)
    }
    for (position, step) in steps.enumerated() { states[step.lastReader].releases.append(position) }
  }

  /// A small picture is done before a second thread would have started.
  var usefulThreadCount: Int {
    let byteCount = states.reduce(0) { $0 + $1.byteCount }
    return byteCount < 1 << 16 && options.tileSize == nil ? 1 : states.reduce(0) { $0 + $1.taskCount }
  }

  /// Does tasks until none is left or one has failed.
  func work(progress: ((Double) -> Void)?) {
    let worker = Worker(options: options, pool: pools.take(), storage: storage, cancellation: cancellation)
    defer { pools.putBack(worker.pool) }
    while let (position, task, done) = monitor.withLock(nextTask) {
      progress?(Double(done) / Double(steps.count))
      let step = steps[position]
      do {
        try worker.checkCancellation()
        try step.stage.perform(
          row: step.row, task: task, isLongLived: step.lastReader - position > Schedule.window, worker: worker
        )
        monitor.withLock { finishTask(at: position) }
      } catch {
        monitor.withLock { fail(error) }
      }
    }
  }

  /// To be called when every thread has left ``work(progress:)``.
  func outcome() throws -> RenderStatistics {
    if let failure { throw failure }
    var statistics = RenderStatistics()
    statistics.peakStoredBytes = storage.peakByteCount
    statistics.spilledBytes = storage.spilledByteCount
    return statistics
  }

  private func nextTask() -> (position: Int, task: Int, doneCount: Int)? {
    while failure == nil, firstUnfinished < steps.count {
      guard let position = bestReadyStep() else {
        idle()
        continue
      }
      do {
        if states[position].startedCount == 0 {
          try steps[position].stage.begin(row: steps[position].row, storage: storage)
        }
        states[position].startedCount += 1
        return (position, states[position].startedCount - 1, firstUnfinished)
      } catch {
        fail(error)
      }
    }
    return nil
  }

  /// Helps a decoder, or else waits until a step is done.
  private func idle() {
    let before = changeCount
    if !sources.isEmpty, Workload.leavesIdleCore(of: options.threadCount),
      monitor.withoutLock({ sources.contains { $0.lookahead?.advance() == true } })
    {
      return
    }
    if changeCount == before { monitor.wait() }
  }

  /// Decoding and writing cannot be shared out, so they must never wait behind work that can.
  private func bestReadyStep() -> Int? {
    var best: Int?
    var byteCount = 0
    for position in firstUnfinished..<min(firstUnfinished + Schedule.window, steps.count) {
      if byteCount > lookaheadBytes, position - firstUnfinished > 4 { break }
      byteCount += states[position].byteCount
      guard states[position].startedCount < states[position].taskCount,
        best == nil || states[position].isSerial,
        steps[position].dependencies.allSatisfy({ states[$0].isDone })
      else { continue }
      if states[position].isSerial { return position }
      best = position
    }
    return best
  }

  private func finishTask(at position: Int) {
    states[position].finishedCount += 1
    guard states[position].isDone else { return }
    while firstUnfinished < steps.count, states[firstUnfinished].isDone {
      for released in states[firstUnfinished].releases {
        steps[released].stage.release(row: steps[released].row)
      }
      firstUnfinished += 1
    }
    changeCount += 1
    monitor.wakeAll()
  }

  private func fail(_ error: any Error) {
    failure = failure ?? error
    changeCount += 1
    monitor.wakeAll()
  }
}
