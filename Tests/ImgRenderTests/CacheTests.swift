import ReferenceEvaluator
import Testing

@Suite struct CacheTests {
  private let context = Renderer(tile: 32, cache: 32 << 20)
  private let source = PatternSource(width: 128, height: 96)
  private let counter = Counter()
  private var watched: ImageGraph { counter.watching(ImageGraph(rows: source)) }

  @Test func aSecondRenderReusesTheFirst() throws {
    let image = watched.sharpened(sigma: 2)
    let first = try context.run(image)
    let counted = counter.pixelCount
    let second = try context.run(image)
    #expect(second.bytes == first.bytes)
    #expect(counter.pixelCount == counted && source.readerCount == 1)
    #expect(second.statistics.reusedTiles == 12 && second.statistics.computedPixels["convolve"] == nil)
  }

  @Test func changingTheLastStepRendersOnlyThatStep() throws {
    func image(gain: Double) -> ImageGraph {
      let input = watched.sharpened(sigma: 2)
      return input.scaled(by: gain).marked(asStepFrom: input)
    }
    _ = try context.run(image(gain: 0.5))
    let changed = try context.run(image(gain: 0.7))
    #expect(Set(changed.statistics.computedPixels.keys) == ["kernel"])
    #expect(try changed.bytes == Renderer(cache: 0).run(image(gain: 0.7)).bytes)
  }

  @Test func panningComputesOnlyTheNewTiles() throws {
    _ = try context.run(watched, in: PixelRect(x: 0, y: -64, width: 64, height: 64))
    let panned = PixelRect(x: 32, y: -64, width: 64, height: 64)
    let bytes = try context.run(watched, in: panned).bytes
    #expect(counter.pixelCount == 96 * 64)
    #expect(try bytes == Renderer(cache: 0).run(watched, in: panned).bytes)
  }

  @Test func aChangedSourceIsReadAgain() throws {
    let changed = ImageGraph(rows: PatternSource(width: 128, height: 96, version: 1)).scaled(by: 0.5)
    let before = try context.run(ImageGraph(rows: source).scaled(by: 0.5)).bytes
    let after = try context.run(changed).bytes
    #expect(try after != before && after == Renderer(cache: 0).run(changed).bytes)
  }

  @Test func nothingIsKeptOfADamagedSource() throws {
    let damaged = ImageGraph(rows: PatternSource(width: 128, height: 96, isDamaged: true)).scaled(by: 0.5)
    for _ in 0..<2 { #expect(throws: PatternSource.Damage.self) { try context.run(damaged) } }
    #expect(context.cachedByteCount == 0)
  }

  @Test func theCacheStaysWithinItsLimit() throws {
    let small = Renderer(cache: 1 << 20)
    for step in 1...40 {
      _ = try small.run(ImageGraph(rows: source).scaled(by: Double(step) / 41))
      #expect((1...1 << 20).contains(small.cachedByteCount))
    }
    #expect(source.readerCount == 1)
  }

  @Test func concurrentRendersOnOneContextAreRight() async throws {
    let shared = Renderer(tile: 16, threads: 4, cache: 1 << 20)
    let images = (0..<6).map { ImageGraph(rows: source).sharpened(sigma: 1 + Double($0)) }
    let expected = try images.map { try Renderer(threads: 1).run($0).bytes }
    try await withThrowingTaskGroup { group in
      for index in 0..<36 {
        group.addTask { try shared.run(images[index % 6]).bytes == expected[index % 6] }
      }
      for try await isRight in group { #expect(isRight) }
    }
  }
}
