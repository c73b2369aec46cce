import ImgDSL
import ImgSystem
import Testing

@testable import ImgStudio

@Suite(.timeLimit(.minutes(1))) struct RenderQueueTests {
  let queue = RenderQueue()

  @Test func aNewerRenderCancelsAnOlderOneOfItsView() throws {
    let events = Locked<[String]>([])
    let hasThread = SystemThread.detach(stackBytes: 1 << 20) { [queue] in
      try? queue.run(for: "left", until: Cancellation(timeout: 50)) { turn in
        events.withLock { $0.append("older starts") }
        let stopwatch = Stopwatch()
        while !turn.cancellation.isCancelled { SystemThread.sleep(seconds: 0.001) }
        events.withLock { $0.append(stopwatch.seconds < 49 ? "older is cancelled" : "older gives up") }
      }
    }
    try #require(hasThread)
    while events.withLock({ $0.isEmpty }) { SystemThread.sleep(seconds: 0.001) }
    try queue.run(for: "left", until: Cancellation()) { turn in
      events.withLock { $0.append(turn.cancellation.isCancelled ? "newer is cancelled" : "newer runs") }
    }
    #expect(events.withLock { $0 } == ["older starts", "older is cancelled", "newer runs"])
  }

  @Test func aRenderThatWasGivenUpNeverStarts() {
    let abandonment = Cancellation()
    abandonment.cancel()
    #expect(throws: ImageError.self) {
      try queue.run(for: nil, until: abandonment) { _ in Issue.record("it ran") }
    }
  }
}
