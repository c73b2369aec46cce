import ReferenceEvaluator
import Testing

/// Wasted work fails here by count, with no timer.
@Suite struct LazinessTests {
  private let source = PatternSource(width: 320, height: 256)
  private let counter = Counter()
  private var watched: ImageGraph { counter.watching(ImageGraph(rows: source)) }

  @Test func buildingAndExplainingAGraphComputesNothing() throws {
    let image = watched.sharpened(sigma: 9).resized(width: 50, height: 40)
    #expect(try Renderer(cache: 0).explain([RenderTarget(image)]).stages.count > 2)
    #expect(source.readerCount == 0 && counter.pixelCount == 0)
  }

  @Test func aSmallRegionComputesOnlyWhatItNeeds() throws {
    let region = PixelRect(x: 100, y: -100, width: 20, height: 10)
    _ = try Renderer(tile: 32).run(
      watched.convolved(.horizontal, weights: [1, 1, 1], edges: .clamp), in: region)
    #expect(counter.pixelCount == 22 * 10)
  }

  @Test func aNodeReadTwiceIsComputedOnce() throws {
    let both = ImageGraph(
      extent: watched.extent, linear: watched.linear + watched.oriented(.rotate180).movedToOrigin().linear)
    _ = try Renderer(tile: 32).run(both)
    #expect(counter.pixelCount == source.raster.width * source.raster.height)
    #expect(source.readerCount == 1)
  }

  @Test func sharingAtEveryStepCostsInProportionToTheSteps() throws {
    func work(steps: Int) throws -> Int {
      let image = (0..<steps).reduce(ImageGraph(rows: source)) { image, _ in image.sharpened(sigma: 2) }
      return try Renderer(tile: 64).run(image).statistics.computedPixels["convolve", default: 0]
    }
    #expect(try work(steps: 20) <= 25 * work(steps: 1))
  }

  @Test func wideHalosAreStoredAndNotRecomputed() throws {
    let weights = [Double](repeating: 1 / 61, count: 61)
    let image = (0..<3).reduce(watched) { image, _ in
      image.convolved(.horizontal, weights: weights, edges: .clamp).convolved(
        .vertical, weights: weights, edges: .clamp)
    }
    _ = try Renderer(tile: 32).run(image)
    #expect(counter.pixelCount == source.raster.width * source.raster.height)
  }

  @Test func outputsShareTheirSourceAndCommonSteps() throws {
    let images = [watched.scaled(by: 2), watched.resized(width: 40, height: 32)]
    let targets = images.map { RenderTarget($0) }
    try Renderer(tile: 32).render(targets)
    #expect(source.readerCount == 1 && counter.pixelCount == source.raster.width * source.raster.height)
    #expect(try targets.map(\.bytes) == images.map { try Renderer(cache: 0).run($0).bytes })
  }

  @Test func neighbouringKernelsFuseIntoOnePass() throws {
    let image = (1...30).reduce(ImageGraph(rows: source)) { $0.scaled(by: 1 + Double($1) / 1000) }
    #expect(
      try Renderer(cache: 0).run(image, as: .uint16).statistics.computedPixels["kernel"] == image.extent.area)
  }

  @Test func aWideBlurCostsNoMoreThanANarrowOne() throws {
    func taps(sigma: Double) throws -> Int {
      let image = ImageGraph(rows: PatternSource(width: 1500, height: 1000)).blurred(
        sigma: sigma, edges: .clamp)
      return try Renderer(cache: 0).run(image).statistics.computedPixels.values.reduce(0, +)
    }
    #expect(try taps(sigma: 100) <= taps(sigma: 4))
  }

  @Test func aChoiceComputesABranchOnlyInTheTilesThatTakeIt() throws {
    let image = watched
    let pixel = choose(Point.current.x .< 40, image.premultiplied, .clear, within: image.extent)
    _ = try Renderer(tile: 32).run(ImageGraph(extent: image.extent, premultiplied: pixel))
    #expect(counter.pixelCount == 64 * source.raster.height)
  }
}
