import ImgDSL
import Testing

/// What each command makes of `count.png`, whose three frames have the red levels 0, 10 and 20.
@Suite struct AnimationCommandTests {
  let workspace: Workspace

  init() throws {
    workspace = try .withPicture()
    let counter = try Animation(frameCount: 3, framesPerSecond: 4, loopCount: 2) {
      try Image(Bitmap(width: 1, height: 1, channels: .rgb, bytes: [UInt8(10 * $0.frame), 0, 0]))
    }
    try RenderContext().write(counter, to: workspace.folder["count.png"])
  }

  private func reds(_ name: String) throws -> [UInt8] {
    let animation = try Animation(contentsOf: workspace.folder[name])
    return try (0..<animation.frameCount).map {
      try RenderContext(threadCount: 1).render(animation.image(at: $0)).bytes[0]
    }
  }

  @Test func runKeepsTheTimingWhichInfoTells() throws {
    let outcome = try workspace.shell(
      "imgdsl run -e 'output c = mean(it); invert' count.png out.png --json && imgdsl info out.png")
    #expect(try reds("out.png") == [255, 245, 235])
    #expect(outcome.output.contains(#""frames": 3"#) && outcome.output.contains(##""c": "#000000""##))
    #expect(outcome.output.contains("duration      0.75 s, 4 frames a second\nplays         2 times"))
  }

  @Test func frameAlsoPicksOneThatTheRecipeMakes() throws {
    let recipe = "animate with frames = 8; map(it.r + frame / 255)"
    #expect(try workspace.run("run", "-e", recipe, "count.png", "out.png", "--frame", "7") == .silentSuccess)
    #expect(try reds("out.png") == [17])
    #expect(
      try workspace.run("run", "-e", recipe, "in.png", "out.png", "--frame", "8")
        == .error(2, "the recipe makes no frame 8", hint: "pick one with --frame 0 to 7"))
    #expect(
      try workspace.run("run", "-e", "", "count.png", "out.ppm")
        == .error(
          1, "out.ppm: the result has 3 frames, and imgdsl writes only one to a PPM picture",
          hint: "write PNG, WebP, AVIF or GIF, or pick one with --frame 0 to 2"))
  }

  @Test func diffComparesFramesAndTiming() throws {
    func diff(_ recipe: String) throws -> Outcome {
      try workspace.shell(
        "imgdsl run -e '\(recipe)' count.png b.png && imgdsl diff count.png b.png --out map.png")
    }
    #expect(try diff("").status == 0)
    let cases = [
      (
        "if frame == 1 then solid(black) else it",
        "10 of 255 at (0, 0) in frame 1\ndiffering  1 of 3 pixels in 3 frames"
      ),
      ("animate with fps = 5", "timing     frame 0 lasts 250 and 200 ms"),
      ("animate with loop = 0", "they play 2 times and for ever"),
      ("animate with frames = 2", "frames     3 and 2"),
    ]
    for (recipe, report) in cases {
      let outcome = try diff(recipe)
      #expect(outcome.status == 1 && outcome.output.contains(report), "\(outcome.output)")
    }
  }

  @Test(.enabled(if: FileFormat.webp.isAvailable && OutputFormat(path: "a.gif")?.codec.isBuiltIn == true))
  func oneLongDelayLeavesTheOthersAlone() throws {
    // A frame's duration is 20 bytes after its tag. The last becomes 700,000 ms.
    let lengthen = #"""
      at=$(grep -abo ANMF a.webp | tail -1 | cut -d: -f1)
      printf '\140\256\012' | dd of=a.webp bs=1 seek=$((at + 20)) conv=notrunc status=none
      """#
    _ = try workspace.shell("imgdsl run -e '' count.png a.webp --lossless\n\(lengthen)")
    #expect(try workspace.shell("imgdsl run -e '' a.webp b.png && imgdsl diff a.webp b.png").status == 0)
    #expect(try workspace.run("run", "-e", "", "a.webp", "b.gif").errors.contains("at most 655 seconds"))
  }

  @Test func aTestFailsWhenALaterFrameChanges() throws {
    let test = #"test "count.png" gives "expected.png""#
    try workspace.write("invert\n\(test)", to: "a.fx")
    #expect(try workspace.shell("imgdsl test --update && imgdsl test").status == 0)
    #expect(try reds("expected.png") == [255, 245, 235])
    try workspace.write("if frame < 2 then invert else it\n\(test)", to: "a.fx")
    let outcome = try workspace.run("test")
    #expect(outcome.status == 1 && outcome.errors.contains("in frame 2"))
  }

  @Test func aBatchFollowsEveryFrameAndWhatItLoads() throws {
    func written(by recipe: String, after change: String = ":") throws -> [String] {
      try workspace.write(recipe, to: "look.fx")
      return try workspace.written(after: change, by: "look.fx count.png --out out")
    }
    #expect(try written(by: "invert") == ["count.png"] && reds("out/count.png") == [255, 245, 235])
    #expect(try written(by: "let same = 1; invert") == [])
    #expect(try written(by: "animate with fps = 9; invert") == ["count.png"])
    let last = #"if frame < 2 then invert else blend(load("in.png"))"#
    #expect(try written(by: last) == ["count.png"] && written(by: last) == [])
    #expect(try written(by: last, after: "imgdsl run -e invert in.png in.png") == ["count.png"])
  }

  @Test func aFolderWithAnAPNGFileStillSucceeds() throws {
    let script = "mkdir in && mv count.png in/a.apng && imgdsl batch -e '' in --out out"
    let outcome = try workspace.shell("\(script) && imgdsl batch -e '' in --out stills --format ppm")
    #expect(outcome.status == 0 && outcome.errors.contains("passed over in/a.apng"))
    #expect(try reds("out/a.apng") == [0, 10, 20])
  }

  @Test func explainSaysWhatIsComputedOnce() throws {
    let lines = try workspace.run("explain", "-e", "animate with frames = 6; blur(2) | hue(frame)", "in.png")
      .output
    #expect(lines.contains("6 frames, 0.24 s, 25 frames a second, played for ever"))
    #expect(lines.contains(/blur\(2\) .*once for all frames\n.*hue\(frame\) .*for each frame/))
  }

  @Test func theREPLShowsOneFrameAndSavesAll() throws {
    let script = [
      "invert", ":frame 2", "time", ":save all.png", ":save one.ppm", "animate with frames = 2", ":frame",
    ]
    try workspace.write(script.joined(separator: "\n"), to: "script")
    let outcome = try workspace.shell("imgdsl repl count.png <script")
    #expect(outcome.status == 0, "\(outcome.errors)")
    #expect(
      outcome.output == """
        0.5
        saved all.png, 1 x 1, 3 frames
        saved one.ppm, 1 x 1, only frame 2 of 3, at 0.5 s
        frame 1 of 2, at 0.25 s

        """)
    #expect(try reds("all.png") == [255, 245, 235] && reds("one.ppm") == [235])
  }

  @Test func watchFollowsAFileThatOnlyALaterFrameLoads() throws {
    try workspace.write(#"if frame < 2 then it else blend(load("late.png"))"#, to: "look.fx")
    let terminal = try PseudoTerminal(["watch", "look.fx", "count.png", "out.png"], in: workspace)
    #expect(try terminal.read(through: "Ctrl-C stops").contains("in frame 2"))
    _ = try workspace.shell("imgdsl run -e 'solid(red)' --size 1x1 late.png")
    #expect(try terminal.read(through: "Ctrl-C stops").contains("wrote") && reds("out.png") == [0, 10, 255])
    terminal.type("\u{03}")
    _ = try terminal.finish()
  }
}
