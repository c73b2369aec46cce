import Foundation
import ImgDSL
import ImgRender
import ImgSystem
import TestSupport
import Testing

@Suite struct AsyncTests {
  private func kind(of work: () async throws -> some Any) async -> ImageError.Kind? {
    do { _ = try await work() } catch { return (error as? ImageError)?.kind }
    return nil
  }

  @Test func theyGiveWhatTheBlockingMethodsGive() async throws {
    let (context, folder, image) = (RenderContext(), try TemporaryFolder(), try Image(Bitmap.noise()).sepia())
    let bytes = try context.encode(image, as: .png)
    #expect(try await context.rendered(image, channels: .rgb) == context.render(image, channels: .rgb))
    #expect(try await context.encoded(image, as: .png) == bytes)
    try await context.save(image, to: folder["one.png"])
    try await context.save([folder["two.png"]: image])
    for name in ["one.png", "two.png"] {
      #expect(FileManager.default.contents(atPath: folder[name]) == Data(bytes))
    }
    #expect(await kind { try await context.save(image, to: folder["none/out.png"]) } == .unwritableOutput)
  }

  @Test func cancellingATaskStopsItsRenderWhetherItRunsOrWaits() async throws {
    let (context, folder) = (RenderContext(threadCount: 1), try TemporaryFolder())
    let (image, path) = (try Image(width: 600, height: 600).noise(), folder["out.png"])
    let (started, announce) = AsyncStream<Void>.makeStream()
    let gate = DispatchSemaphore(value: 0)
    let running = Task {
      try await context.save(image, to: path) { _ in
        announce.finish()
        gate.wait()
        gate.signal()
      }
    }
    for await _ in started {}
    // More tasks than the pool has threads, all behind a render that cannot end before they have.
    let waiting = (0..<100).map { _ in Task { try await context.rendered(image) } }
    await Task.yield()
    for task in waiting { task.cancel() }
    for task in waiting { #expect(await kind { try await task.value } == .cancelled) }
    running.cancel()
    gate.signal()
    #expect(await kind { try await running.value } == .cancelled)
    #expect(!FileManager.default.fileExists(atPath: path))
  }

  @Test func twoHundredRendersShareOneMemoryLimit() async throws {
    let limit = 200_000
    let context = RenderContext(threadCount: 4, memoryLimit: limit, cacheLimit: 0)
    // Upside down, its 120,000 bytes are all held at once.
    let image = try Image(Bitmap.noise(width: 200, height: 200)).flip(.vertical)
    let (expected, threads) = (try RenderContext().render(image), Locked((now: 0, most: 0)))
    let matches = try await withThrowingTaskGroup(of: Bool.self) { group in
      for _ in 0..<200 {
        group.addTask {
          try await context.rendered(image) { _ in
            threads.withLock { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
            SystemThread.sleep(seconds: 0.0001)
            threads.withLock { $0.now -= 1 }
          } == expected
        }
      }
      return try await group.reduce(0) { $0 + ($1 ? 1 : 0) }
    }
    #expect(matches == 200)
    #expect((120_000...limit).contains(context.renderer.peakStoredBytes))
    #expect(threads.withLock { $0.most } <= 4)
  }
}
