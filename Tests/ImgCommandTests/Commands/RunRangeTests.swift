import ImgDSL
import Testing

/// Light beyond white, on its way through filters and files.
@Suite struct RunRangeTests {
  let workspace: Workspace

  init() throws {
    workspace = try .withPicture()
    try workspace.writeNoise(to: "pq.png", chunks: [("cICP", [9, 16, 0, 1])])
  }

  @Test(arguments: ["resize(50%)", "unsharp", "blur(9)"])
  func anInfiniteFormulaStaysWhite(step: String) throws {
    #expect(
      try workspace.run("run", "-e", "map(1 / (it.r - it.r)) | \(step)", "in.png", "out.png")
        == .silentSuccess)
    #expect(try Set(workspace.pixels(of: "out.png").bytes) == [255])
  }

  @Test func anInfiniteSampleIsOnlyVeryBright() throws {
    let bytes = [Float](repeating: .infinity, count: 3 * 64).withUnsafeBytes(Array.init)
    let image = Image(try Bitmap(width: 8, height: 8, channels: .rgb, depth: .float32, bytes: bytes))
    #expect(try Set(RenderContext().render(image.applying(Recipe("resize(5)"))).bytes) == [255])
  }

  @Test func highlightsSurviveAFilterInPNG() throws {
    let script = """
      imgdsl run -e 'exposure(1) | exposure(-1)' pq.png out.png &&
      imgdsl run -e 'exposure(-6)' pq.png a.png --profile srgb && imgdsl run -e 'exposure(-6)' out.png b.png --profile srgb
      """
    #expect(try workspace.shell(script).status == 0)
    #expect(try workspace.pixels(of: "a.png").distance(to: workspace.pixels(of: "b.png")) <= 1)
    #expect(try workspace.pixels(of: "a.png", channels: .rgb).bytes.max() ?? 0 > 200)
  }

  @Test func clippedHighlightsGetANote() throws {
    let note = "imgdsl: note: out.ppm: highlights above white are clipped; tone_map brings them into range\n"
    #expect(try workspace.run("run", "-e", "", "pq.png", "out.ppm") == Outcome(errors: note))
    #expect(try workspace.run("run", "-e", "load(\"pq.png\")", "in.png", "out.ppm") == Outcome(errors: note))
    #expect(try workspace.run("run", "-e", "", "pq.png", "out.png") == .silentSuccess)
  }

  @Test(arguments: [16, 18] as [UInt8])
  func highlightsPastThePeakOfPQOrHLGGetANote(transfer: UInt8) throws {
    try workspace.writeNoise(to: "bright.png", chunks: [("cICP", [9, transfer, 0, 1])])
    let note =
      "imgdsl: note: out.png: highlights above its peak are clipped; tone_map brings them into range\n"
    #expect(try workspace.run("run", "-e", "exposure(1)", "bright.png", "out.png") == Outcome(errors: note))
    #expect(try workspace.run("run", "-e", "exposure(-0.1)", "bright.png", "out.png") == .silentSuccess)
  }

  @Test(arguments: ["tone_map", "tone_map | resize(50%) | unsharp", "exposure(-8)"])
  func aResultInRangeGetsNoNote(recipe: String) throws {
    #expect(try workspace.run("run", "-e", recipe, "pq.png", "out.ppm") == .silentSuccess)
  }

  @Test func aToneMappedResultIsWrittenForOrdinaryScreens() throws {
    #expect(try workspace.run("run", "-e", "tone_map | blur(1)", "pq.png", "out.png") == .silentSuccess)
    #expect(try workspace.run("info", "out.png").output.contains("sRGB"))
    #expect(try workspace.run("run", "-e", "blur(1)", "pq.png", "out.png") == .silentSuccess)
    #expect(try workspace.run("info", "out.png").output.contains("cICP 9/16"))
  }
}
