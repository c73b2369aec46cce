import ImgSystem
import ReferenceEvaluator
import Testing

/// What cannot go to disk is bounded, and refused before it is made.
@Suite struct WorkingMemoryTests {
  private static let floor = 256 << 20

  private func noise(side: Int? = nil) -> ImageGraph {
    ImageGraph(
      extent: side.map { PixelRect(width: $0, height: $0) } ?? .infinite,
      linear: Pixel(RGB(components: (0..<3).map { Scalar.random(at: .current, seed: Scalar($0)) })))
  }

  private func blurred(_ image: ImageGraph, times: Int) -> ImageGraph {
    (0..<times).reduce(image) { image, _ in image.blurred(sigma: 30, edges: .clamp) }.resized(
      width: 10, height: 10)
  }

  @Test func aLongPlanOverAHugePictureIsRefused() {
    let error = #expect(throws: RenderError.self) {
      try Renderer(memory: 64 << 20).explain([RenderTarget(blurred(noise(side: 30000), times: 500))])
    }
    #expect(error == .planTooLarge(limit: Self.floor) && error?.remedy == .raiseMemoryLimit)
  }

  @Test func aTinyLimitStillRunsAnOrdinaryRecipe() throws {
    let image = blurred(noise(side: 200), times: 20)
    #expect(try Renderer(memory: 1024).run(image).bytes == Renderer().run(image).bytes)
  }

  @Test func scratchSpaceCountsTowardsTheLimit() throws {
    // A tile of 4096 by 4096 is 192 MB, and a convolution holds two.
    let image = noise(side: 8192).convolved(.vertical, weights: [0.25, 0.5, 0.25], edges: .clamp)
    let target = RenderTarget(image.resized(width: 4096, height: 1))
    let error = #expect(throws: RenderError.self) { try Renderer(tile: 4096, memory: 1024).explain([target]) }
    guard case .scratchTooLarge(let byteCount, Self.floor) = error else { throw try #require(error) }
    #expect(byteCount >= 384 << 20)
    #expect(try !Renderer(tile: 4096, memory: 8 << 30).explain([target]).stages.isEmpty)
  }

  @Test func aHugeBlurOfAnInfiniteImageIsRefused() {
    let image = noise().blurred(sigma: 10000, edges: .transparent)
    let error = #expect(throws: RenderError.self) {
      try Renderer().explain([RenderTarget(image, in: PixelRect(width: 8, height: 8))])
    }
    #expect(error?.remedy == .raiseRenderPixelLimit(4_000_000_000))
  }

  @Test func tinyTilesGrowInALargeStore() throws {
    let plan = try Renderer(tile: 1).explain([
      RenderTarget(noise(side: 4000).resized(width: 2000, height: 2000))
    ]
    )
    let tileCounts = plan.stages.dropLast().map { $0.region.area / ($0.tileWidth * $0.tileHeight) }
    #expect(plan.stages.contains { $0.region.area > 1 << 22 } && tileCounts.allSatisfy { $0 <= 1 << 16 })
  }

  @Test func planningNoticesCancellation() {
    let cancellation = CancellationFlag()
    cancellation.cancel()
    #expect(throws: RenderError.cancelled) {
      try Renderer().explain([RenderTarget(noise(side: 8))], cancellation: cancellation)
    }
  }

  @Test func aHugeTileNoticesCancellation() {
    struct Canceller: Procedure {
      let cancellation = CancellationFlag()
      let rowCount = Locked(0)
      var name: String { "canceller" }
      var fingerprint: Fingerprint { Fingerprint(name) }
      func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { .empty }
      func compute(_ output: Planes, from inputs: [Planes]) {
        rowCount.withLock { $0 += output.rect.height }
        cancellation.cancel()
      }
    }
    let procedure = Canceller()
    let image = ImageGraph(
      extent: PixelRect(width: 2048, height: 2048), layout: .gray, form: .linear, procedure: procedure,
      inputs: [])
    #expect(throws: RenderError.cancelled) {
      try Renderer(tile: 2048, threads: 1).render([RenderTarget(image)], cancellation: procedure.cancellation)
    }
    #expect((1...256).contains(procedure.rowCount.withLock { $0 }))
  }

  @Test func equalTablesShareTheirMemory() {
    let tables = [1, 1, 2].map { LookupTable([Float](repeating: $0, count: 100_000)) }
    #expect(tables[0].start == tables[1].start && tables[0].start != tables[2].start)
    var census = NodeCensus()
    for table in tables { census.add(noise(side: 4).mapColors(as: .linear) { RGB(gray: table[$0.r]) }) }
    #expect((800_000..<820_000).contains(census.byteCount))
  }
}
