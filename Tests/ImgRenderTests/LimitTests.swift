import ImgSystem
import ReferenceEvaluator
import Testing

@Suite struct LimitTests {
  @Test func memoryDoesNotGrowWithTheHeight() throws {
    func peak(height: Int) throws -> Int {
      let image = ImageGraph(rows: PatternSource(width: 600, height: height)).sharpened(sigma: 3).sharpened(
        sigma: 9)
      return try Renderer(threads: 1).explain([RenderTarget(image)]).peakByteCount
    }
    #expect(try peak(height: 64_000) <= peak(height: 1024) * 5 / 4)
  }

  @Test(arguments: [false, true]) func whatDoesNotFitGoesToDisk(isBlurred: Bool) throws {
    let picture = ImageGraph(rows: PatternSource(width: 700, height: 900))
    let image = (isBlurred ? picture.sharpened(sigma: 2) : picture).oriented(.rotateClockwise)
      .mapColors(as: .linear) { $0 * 0.5 + picture.oriented(.transverse).translated(x: 0, y: 700).linear.rgb }
    let (roomy, tight) = (
      try Renderer(cache: 0).run(image), try Renderer(memory: 300_000).run(image)
    )
    #expect(tight.bytes == roomy.bytes)
    #expect(roomy.statistics.spilledBytes == 0 && tight.statistics.spilledBytes > 1_000_000)
    #expect(tight.statistics.peakStoredBytes <= 300_000)
  }

  @Test func damageBelowTheNeededRowsStillFails() {
    let image = ImageGraph(rows: PatternSource(width: 50, height: 500, isDamaged: true))
    #expect(throws: PatternSource.Damage.self) {
      try Renderer(cache: 0).run(image, in: PixelRect(x: 0, y: -500, width: 10, height: 10))
    }
  }

  @Test func deepGraphsNeedNoDeepStack() throws {
    let picture = ImageGraph.testPicture(width: 8, height: 8)
    let expected = try Rendered(picture)
    let colors = (0..<20_000).reduce(picture) { $0.scaled(by: $1 % 2 == 0 ? 2 : 0.5) }
    let turns = (0..<4000).reduce(picture) { image, _ in image.oriented(.rotateClockwise) }
    let warps = (0..<2000).reduce(picture) { image, _ in
      image.warped(extent: image.extent, edges: .clamp, from: .current)
    }
    let sum = (0..<50_000).reduce(picture.linear.rgb) { sum, index in sum * (index % 2 == 0 ? 2 : 0.5) }
    for image in [colors, turns, warps, ImageGraph(extent: picture.extent, linear: Pixel(sum))] {
      #expect(try Rendered(image).distance(to: expected) < 1e-5)
    }
  }

  @Test func endlessSharingOfInfiniteImagesIsRefused() {
    let noise = ImageGraph(extent: .infinite, linear: Pixel(RGB(gray: Scalar.random(at: .current, seed: 1))))
    let image = (0..<40).reduce(noise) { image, _ in
      let position = Point(image.linear.r, image.linear.g + 1) * 1e6
      let samples = [position, -position].map { image.sample(at: $0, within: .infinite, edges: .clamp) }
      return ImageGraph(extent: .infinite, premultiplied: samples[0] + samples[1])
    }
    #expect(throws: RenderError.tooComplex) {
      try Renderer(cache: 0).run(image, in: PixelRect(width: 8, height: 8))
    }
  }

  @Test func anEnormousPictureOnTheWayIsRefused() {
    let noise = Pixel(RGB(gray: Scalar.random(at: .current, seed: 1)))
    let image = ImageGraph(extent: PixelRect(width: 900_000, height: 900_000), linear: noise).resized(
      width: 9, height: 9)
    #expect { try Renderer(cache: 0).run(image) } throws: {
      ($0 as? RenderError)?.remedy == .raiseRenderPixelLimit(4_000_000_000)
    }
  }

  @Test func aRenderCanBeCancelledAndTheContextUsedAgain() throws {
    let (context, counter, cancellation) = (Renderer(tile: 16, threads: 1), Counter(), CancellationFlag())
    let image = counter.watching(ImageGraph(rows: PatternSource(width: 64, height: 640)))
    #expect(throws: RenderError.cancelled) {
      try context.render([RenderTarget(image)], cancellation: cancellation) {
        if $0 > 0.2 { cancellation.cancel() }
      }
    }
    #expect((1..<image.extent.area / 2).contains(counter.pixelCount))
    #expect(try context.run(image).bytes.count == 3 * image.extent.area)
  }

  @Test func progressRisesToOne() throws {
    var fractions: [Double] = []
    try Renderer(threads: 1).render([RenderTarget(ImageGraph(rows: PatternSource(width: 64, height: 640)))]) {
      fractions.append($0)
    }
    #expect(fractions.count > 10 && fractions == fractions.sorted() && fractions.last == 1)
  }

  @Test func theThreadCountFollowsAContainersQuota() {
    let files = [
      "/proc/self/cgroup": "0::/jobs/one\n", "/sys/fs/cgroup/cpu.max": "max 100000\n",
      "/sys/fs/cgroup/jobs/cpu.max": "250000 100000\n", "/sys/fs/cgroup/jobs/one/cpu.max": "800000 100000\n",
    ]
    #expect(Processors.quota { files[$0] } == 3)
    let old = [
      "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "50000\n", "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n",
    ]
    #expect(Processors.quota { old[$0] } == 1)
    #expect(Processors.quota { $0.hasSuffix("quota_us") ? "-1\n" : old[$0] } == nil)
  }
}
