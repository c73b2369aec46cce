import ImgSystem
import ReferenceEvaluator
import Synchronization
import Testing

@testable import ImgRender

/// Each way in which the planner saves work, by count.
@Suite struct SavedWorkTests {
  private let image = ImageGraph(rows: PatternSource(width: 700, height: 300))

  private func distance(_ first: [UInt8], _ second: [UInt8]) -> Int {
    first.count == second.count ? zip(first, second).reduce(0) { max($0, abs(Int($1.0) - Int($1.1))) } : .max
  }

  @Test(arguments: Orientation.allCases, [1 << 30, 1])
  func stepsOnSingleChannelsRunOnlyOnTheirValues(orientation: Orientation, memory: Int) throws {
    let part = image.cropped(to: PixelRect(x: 30, y: -90, width: 170, height: 70))
    let changed = part.mapColors(as: .linear) { $0 * RGB(0.5, 1.2, 0.9) }.oriented(orientation)
      .movedToOrigin()
    let (bytes, statistics) = try Renderer(tile: 48, memory: memory).run(changed)
    #expect(statistics.computedPixels.values.reduce(0, +) <= 2 * 256)
    #expect(try bytes == Renderer(cache: 0).run(Counter().watching(changed)).bytes)
  }

  @Test func aStepThatMixesChannelsRunsOnEveryPixel() throws {
    let swapped = image.mapColors(as: .linear) { RGB($0.r, $0.b, $0.g) }
    #expect(try Renderer(cache: 0).run(swapped).statistics.computedPixels["kernel"] == image.extent.area)
  }

  @Test(arguments: Orientation.allCases.dropFirst(), [Ringing.full, .limited])
  func aPictureIsShrunkBeforeItIsTurned(orientation: Orientation, ringing: Ringing) throws {
    let turned = image.cropped(to: PixelRect(x: 9, y: -140, width: 150, height: 120)).oriented(orientation)
      .movedToOrigin()
    func shrunk(_ image: ImageGraph) -> ImageGraph {
      image.resampled(
        extent: PixelRect(width: 40, height: 30), step: [2.9, 3.7], origin: [1.3, -0.4], filter: .lanczos,
        edges: .clamp,
        ringing: ringing)
    }
    let (bytes, statistics) = try Renderer(cache: 0).run(shrunk(turned))
    #expect(statistics.computedPixels["orient"] == 40 * 30)
    #expect(try distance(bytes, Renderer(cache: 0).run(shrunk(Counter().watching(turned))).bytes) <= 1)
  }

  @Test func aPictureIsShrunkBeforeItsPrimariesAreChanged() throws {
    let space = ColorSpace(
      curve: .sRGB, toLinearSRGB: Matrix3([1.22, -0.22, 0], [-0.04, 1.04, 0], [-0.02, -0.08, 1.1]))
    let wide = ImageGraph(
      rows: PatternSource(width: 120, height: 150), colorSpace: space, orientation: .rotateClockwise)
    let (bytes, statistics) = try Renderer(cache: 0).run(wide.resized(width: 50, height: 40))
    #expect(statistics.computedPixels["kernel"] == 50 * 40 && statistics.computedPixels["orient"] == 50 * 40)
    #expect(
      try distance(
        bytes, Renderer(cache: 0).run(Counter().watching(wide).resized(width: 50, height: 40)).bytes) <= 1)
  }

  @Test(arguments: InstructionSet.supported)
  func theCurveIsAppliedWhilePacking(set: InstructionSet) throws {
    let soft = image.cropped(to: PixelRect(x: 0, y: -20, width: 300, height: 20)).blurred(
      sigma: 1, edges: .clamp)
    let renderer = Renderer(options: RenderOptions(cacheLimit: 0, instructionSet: set))
    let (bytes, statistics) = try renderer.run(soft)
    let light = try renderer.values(of: soft, in: soft.extent, as: .linear).flatMap { [$0.x, $0.y, $0.z] }
    #expect(bytes == light.map { UInt8((PixelMath.encodeClamped($0) * 255).rounded(.toNearestOrEven)) })
    #expect(statistics.computedPixels["kernel"] == nil)
  }

  @Test func tilesGrowHigherWhereTheyOverlap() throws {
    let work = try Renderer(cache: 0).run(image.blurred(sigma: 2, edges: .clamp)).statistics.computedPixels
    // Tiles of 32 rows would read 46 each.
    #expect(work["source", default: .max] < image.extent.area * 13 / 10)
  }

  @Test func aMildShrinkIsNotStored() throws {
    #expect(
      try Renderer(cache: 0).run(image.resized(width: 300, height: 130)).statistics.peakStoredBytes <= 700
        * 300 * 3
        * 9 / 8)
    #expect(
      try Renderer(cache: 0).explain([RenderTarget(image.resized(width: 300, height: 130))]).stages.count == 2
    )
  }

  @Test(arguments: [(0, 32), (1 << 28, 320)])
  func onlyTheRegionIsDecodedUnlessTheSourceIsKept(cache: Int, rows: Int) throws {
    let region = PixelRect(x: 50, y: -250, width: 20, height: 10)
    let (bytes, statistics) = try Renderer(cache: cache).run(ImageGraph(rows: RowNumbers()), in: region)
    #expect(
      statistics.decodedRows == rows && bytes == (70..<80).flatMap { [UInt8](repeating: $0, count: 20) })
  }

  @Test func anIdleThreadHelpsTheDecoder() throws {
    let source = RowNumbers(secondsToWaitForHelp: 60)
    _ = try Renderer(tile: 64, threads: 256).run(ImageGraph(rows: source))
    #expect(source.wasHelped)
  }

  @Test func noThreadHelpsWhileABatchHasEveryCore() {
    let source = RowNumbers(secondsToWaitForHelp: 0.05)
    Workload.crewMembers.counting {
      Workload.crewMembers.counting {
        #expect((try? Renderer(tile: 64, threads: 2).run(ImageGraph(rows: source))) != nil)
      }
    }
    #expect(!source.wasHelped)
  }
}

/// A grey source whose every pixel is its row's number.
private final class RowNumbers: RowSource, Lookahead {
  let raster = Raster(width: 100, height: 320, layout: .gray, sampleType: .uint8)
  let name = "rows"
  let fingerprint = Fingerprint("rows")
  let readsRegions = true
  private let patience: Double
  private let helped = Atomic(false)

  init(secondsToWaitForHelp: Double = 0) { patience = secondsToWaitForHelp }

  var wasHelped: Bool { helped.load(ordering: .relaxed) }

  func advance() -> Bool {
    helped.store(true, ordering: .relaxed)
    return false
  }

  func makeReader() -> any RowReader { Reader(source: self, y: 0) }
  func makeReader(region: PixelRect, threadCount: Int) -> any RowReader {
    Reader(source: self, y: region.minY)
  }

  private final class Reader: RowReader {
    private let source: RowNumbers
    private var y: Int

    init(source: RowNumbers, y: Int) { (self.source, self.y) = (source, y) }

    var lookahead: (any Lookahead)? { source }

    func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) {
      for row in 0..<count {
        (destination + 100 * row).initializeMemory(
          as: UInt8.self, repeating: UInt8(truncatingIfNeeded: y + row), count: 100)
      }
      y += count
    }

    func finish() {
      let clock = Stopwatch()
      while !source.wasHelped, clock.seconds < source.patience { usleep(1000) }
    }
  }
}
