import ImgDSL
import ImgRender
import TestSupport
import Testing

@testable import ImgWorkbench

@Suite struct PreviewTests {
  let folder: TemporaryFolder
  let box = PixelSize(width: 400, height: 400)

  init() throws {
    folder = try TemporaryFolder()
    let logo = try Image(width: 60, height: 40).applying(Recipe("white_noise(colored: true)"))
    try RenderContext().write(logo, to: folder["logo.png"])
  }

  private func bench(_ text: String) throws -> Workbench {
    try Workbench(text, on: Image(contentsOf: Repository.root + "/examples/sample.png"), at: folder["a.fx"])
  }

  @Test(arguments: [
    "blur(6) | sepia | vignette", "crop(100, 50, width - 200, height / 2 + 100) | twirl(150)",
    "map([x / width, y / 600, it.b])", "map(mod(floor(x), 2)) | invert",
    "warp([x / 8, y / 8]) | contrast(1.2)",
    "blend(load(\"logo.png\"), at: [300, 200])",
    "resize(width: 40) | resize(width: 900, kernel: nearest) | sepia",
    "let logo = load(\"logo.png\") | resize(width: input.width / 2); blend(logo, at: bottom_right, margin: 30)",
    "def ink = edges(4); ink | invert", "if mod(width, 2) == 0 then invert else sepia",
    "pad(41, red)", "pad(41, red) | rotate(20)", "dot_screen; contrast(0.5) | vignette",
    "CIGaussianBlur(inputRadius: 20) | CISepiaTone", "import looks; looks.vintage",
  ])
  func looksLikeTheSavedPicture(recipe: String) throws {
    let bench = try bench(recipe)
    let preview = try bench.previewer.canvas(of: bench.subject, fitting: box, Unwatched())
    let truth = try bench.previewer.canvas(
      of: Subject(exactly: bench.replay.image), fitting: box, Unwatched())
    #expect(abs(preview.size.width - truth.size.width) <= 2)
    #expect(abs(preview.size.height - truth.size.height) <= 2)
    #expect(preview.distance(to: truth, stride: 7) < 2)
  }

  /// Each digit says of one step whether it is computed small.
  @Test(arguments: [
    ("sepia | blur(width / 100) | crop(10, 10)", "111"), ("edges | vignette", "01"),
    ("edges; invert | vignette", "001"),
    ("sepia | grain | invert", "101"), ("let logo = resize(width: 50); blend(logo)", "1"),
    ("def f = edges; def g = f; invert | g", "10"), ("def f = grain | sepia; f", "1"),
    ("import looks; looks.vivid", "1"),
    ("let w = width; blur(if w > 5 then 1 else 2)", "1"), ("map(x / width) | map(mod(x, 2)) | invert", "100"),
    ("def stripe(v) = mod(v, 2); map(stripe(y))", "0"), ("def edges = sepia; edges", "1"),
  ])
  func onlyWhatNeedsItIsComputedAtFullSize(recipe: String, expected: String) throws {
    let bench = try bench(recipe)
    let miniatures = try #require(try bench.subject.miniatures(0.25))
    let steps = bench.replay.records.flatMap { $0.evaluation?.steps ?? [] }
    #expect(steps.map { miniatures.isComputedSmall($0.image) ? "1" : "0" }.joined() == expected)
  }

  @Test func aChangeToTheLastStepComputesNothingBeforeIt() throws {
    let bench = try bench("blur(8) | sepia | vignette(1)")
    var tuning = bench.tuning(of: bench.lastTunableStep)
    let work = try [0, 5].map { (steps: Int) -> RenderStatistics in
      if steps > 0 { tuning.sliders[0].move(by: steps) }
      _ = try bench.previewer.canvas(of: bench.subject(of: tuning.draft), fitting: box, Unwatched())
      return bench.previewer.statistics
    }
    #expect(work[0].decodedRows > 0 && work[0].computedPixels.count > 1)
    #expect(work[1].decodedRows == 0 && work[1].computedPixels.count == 1)
  }

  @Test func lightOutsideTheRangeIsClippedBeforeShrinking() throws {
    let canvases = try ["sobel", "sobel | color_clamp"].map(bench).map {
      try $0.previewer.canvas(of: $0.subject, fitting: box, Unwatched())
    }
    let sums: [Int] = canvases.map { $0.bytes.map { Int($0) }.reduce(0, +) }
    let difference: Int = abs(sums[0] - sums[1])
    #expect(sums[0] > 0 && difference < sums[1] / 50)
  }
}
