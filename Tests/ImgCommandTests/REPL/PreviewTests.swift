import Foundation
import ImgDSL
import ImgSyntax
import TestSupport
import Testing

@testable import ImgCommand

@Suite struct PreviewTests {
  let workspace: Workspace
  let context = RenderContext(threadCount: 1)
  let replayer = Replayer(options: ReadOptions())
  let box = PixelSize(width: 400, height: 400)

  init() throws {
    workspace = try Workspace()
    try workspace.writeNoise(to: "logo.png", width: 60, height: 40)
  }

  private func replay(_ text: String) throws -> Replay {
    let source = SourceFile(name: workspace.folder["a.fx"], text: text)
    let input = try Image(contentsOf: Repository.root + "/examples/sample.png")
    return try replayer.replay(Draft(entries: Entry.entries(of: source), input: input))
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
    let (replay, previewer) = (try replay(recipe), Previewer(context: context, replayer: replayer))
    let (preview, truth) = try Supervisor.run(label: nil) {
      (
        try previewer.canvas(of: replay, fitting: box, $0),
        try previewer.canvas(of: replay.image, fitting: box, $0)
      )
    }
    #expect(
      abs(preview.size.width - truth.size.width) <= 2 && abs(preview.size.height - truth.size.height) <= 2)
    // Lengths round to whole pixels of the preview, so each pixel is matched with the best of its neighbours.
    var (total, count) = (0, 0)
    for y in stride(from: 1, to: min(preview.size.height, truth.size.height) - 1, by: 7) {
      for x in stride(from: 1, to: min(preview.size.width, truth.size.width) - 1, by: 7) {
        let distances = (0..<9).map { (place: Int) -> Int in
          let (shown, saved) = (
            preview.shade(x: x, y: y), truth.shade(x: x + place % 3 - 1, y: y + place / 3 - 1)
          )
          return (0..<3).map { abs(Int(shown[$0]) - Int(saved[$0])) }.reduce(0, +)
        }
        (total, count) = (total + (distances.min() ?? 0), count + 3)
      }
    }
    #expect(total < 2 * count)
  }

  @Test(
    arguments: [
      ("sepia | blur(width / 100) | crop(10, 10)", nil), ("edges | vignette", 0),
      ("edges; invert | vignette", 0), ("edges | invert", 1), ("sepia | grain | invert", 1),
      ("let logo = resize(width: 50); blend(logo)", nil), ("def f = edges; def g = f; invert | g", 1),
      ("import looks; looks.vivid", nil), ("let w = width; blur(if w > 5 then 1 else 2)", 0),
    ] as [(String, Int?)])
  func onlyWhatNeedsItIsComputedAtFullSize(recipe: String, stage: Int?) throws {
    #expect(try replay(recipe).records.last?.lastFullSizeStage == stage)
  }

  @Test func aChangeToTheLastStepComputesNothingBeforeIt() throws {
    let previewer = Previewer(context: context, replayer: replayer)
    let work = try ["1", "1.5"].map { intensity in
      try Supervisor.run(label: nil) { supervisor in
        _ = try previewer.canvas(
          of: replay("blur(8) | sepia | vignette(\(intensity))"), fitting: box, supervisor)
        return supervisor.statistics
      }
    }
    #expect(work[0].decodedRows > 0 && work[0].computedPixels.count > 1)
    #expect(work[1].decodedRows == 0 && work[1].computedPixels.count == 1)
  }

  @Test func lightOutsideTheRangeIsClippedBeforeShrinking() throws {
    let previewer = Previewer(context: context, replayer: replayer)
    let canvases = try ["sobel", "sobel | color_clamp"].map(replay).map { replay in
      try Supervisor.run(label: nil) { try previewer.canvas(of: replay, fitting: box, $0) }
    }
    let sums = canvases.map { $0.bytes.reduce(0) { $0 + Int($1) } }
    #expect(sums[0] > 0 && abs(sums[0] - sums[1]) < sums[1] / 50)
  }
}
