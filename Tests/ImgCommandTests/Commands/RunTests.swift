import ImgDSL
import TestSupport
import Testing

@Suite struct RunTests {
  let workspace: Workspace

  init() throws { workspace = try .withPicture() }

  @Test func theMainJobIsSilentAndEqualsTheLibrary() throws {
    let path = Repository.root + "/examples/vintage.fx"
    #expect(try workspace.run("run", path, "in.png", "out.png") == .silentSuccess)
    let expected = try Image(contentsOf: workspace.folder["in.png"]).applying(Recipe(contentsOf: path))
    #expect(try workspace.pixels(of: "out.png") == RenderContext().render(expected))
    #expect(try workspace.pixels(of: "out.png") != workspace.pixels(of: "in.png"))
  }

  @Test func theBytesDoNotDependOnHowTheyAreComputed() throws {
    let script = """
      imgdsl run -e 'blur(2) | twirl' in.png a.png &&
      IMGDSL_SIMD=baseline imgdsl run --threads 3 --tile 7 --memory 1K -e 'blur(2) | twirl' in.png b.png
      """
    #expect(try workspace.shell(script) == .silentSuccess)
    #expect(try workspace.folder.read("a.png") == workspace.folder.read("b.png"))
  }

  @Test func aPipeServesAGraphThatNeedsItsInputOutOfOrder() throws {
    let piped = try workspace.shell(
      "cat in.png | imgdsl run -e 'blend(rotate(180), opacity: 0.5)' - - --format PNG")
    _ = try workspace.run("run", "-e", "blend(rotate(180), opacity: 0.5)", "in.png", "out.png")
    #expect(piped == Outcome(bytes: try workspace.folder.read("out.png")))
  }

  @Test func aCanvasStandsForTheInput() throws {
    #expect(try workspace.shell("echo 'solid(#f80)' | imgdsl run - --size 2x1 out.png") == .silentSuccess)
    #expect(try workspace.pixels(of: "out.png").bytes == [255, 136, 0, 255, 255, 136, 0, 255])
  }

  @Test func outputsShareOneDecode() throws {
    try workspace.write(
      "param side = 8\noutput a = resize(side)\noutput b = flip(horizontal)\noutput c = it", to: "r.fx")
    let outcome = try workspace.run(
      "run", "r.fx", "in.png", "--output", "a=a.png", "--output=b=b.png", "--set", "side=4", "--stats")
    #expect(outcome.errors.hasPrefix("imgdsl: note: not asked for: output 'c'; add --output c=PATH\n"))
    #expect(outcome.errors.contains("\ndecoded      30 rows\n"))
    #expect(
      try [workspace.info("size", of: "a.png"), workspace.info("size", of: "b.png")] == ["4 x 3", "40 x 30"])
  }

  @Test func recipeErrorsComeBeforeThePictureIsOpened() throws {
    try workspace.write("sepia | vignete(1.2)\n", to: "look.fx")
    let report = """
      look.fx:1:9: error: no filter is named 'vignete'
        1 | sepia | vignete(1.2)
          |         ^^^^^^^
        hint: did you mean 'vignette'?

      """
    #expect(
      try workspace.run("run", "look.fx", "absent.png", "out.png") == Outcome(status: 2, errors: report))
  }

  static let mistakes: [(line: String, status: Int32, message: String, hint: String?)] = [
    (
      "in.png r.fx out.png", 2, "in.png is a PNG picture, not a recipe: the arguments look swapped",
      "the recipe comes first, then the pictures"
    ),
    (
      "in.png out.png r.fx", 2, "in.png is a PNG picture, not a recipe: the arguments look swapped",
      "the recipe comes first, then the pictures"
    ),
    ("r.fx r.fx out.png", 2, "r.fx is a recipe, not a picture", "one recipe comes first, then the pictures"),
    (
      "sepia in.png out.png", 1, "sepia: cannot read the recipe: no such file or directory",
      "put -e before a recipe's text"
    ),
    ("r.fx absent.png out.png", 1, "absent.png: cannot read it: no such file or directory", nil),
    ("r.fx in.png", 2, "OUT is missing", "name a file to write, or use --output"),
    ("r.fx in.png -", 2, "standard output needs a format", "add --format png"),
    ("- - out.png", 2, "only one argument can be standard input", nil),
    (
      "r.fx in.png --output thumbs=a.png", 2, "the recipe has no output named 'thumbs'",
      "did you mean 'thumb'?"
    ),
    ("r.fx in.png a.png --output thumb=./a.png", 2, "two outputs would be written to ./a.png", nil),
    (
      "r.fx in.png a.png --output thumb=no/b.png", 1, "no/b.png: cannot write it: no such file or directory",
      nil
    ),
    ("r.fx in.png a.png --set sides=1", 2, "the recipe has no param named 'sides'", "did you mean 'side'?"),
    ("r.fx in.png a.png --set side=1 --set side=2", 2, "--set names 'side' twice", nil),
    (
      "-e 'CICrop([99, 99, 1, 1])' in.png a.png", 1, "the result is empty",
      "does a crop lie outside the picture?"
    ),
    (
      "r.fx in.png a.png --max-pixels 1k", 1,
      "in.png: 40 x 30 is more than the limit of 1000 pixels", "raise it with --max-pixels"
    ),
    (
      "r.fx --size 99999x99999 a.png", 2,
      "the canvas is 99999 x 99999 pixels, and the limit is 1000000000 in all", "raise it with --max-pixels"
    ),
  ]

  @Test(arguments: mistakes) func mistakesWriteNothing(
    line: String, status: Int32, message: String, hint: String?
  ) throws {
    try workspace.write("param side = 8\noutput thumb = resize(side)\n", to: "r.fx")
    #expect(try workspace.shell("imgdsl run " + line) == .error(status, message, hint: hint))
    #expect(try workspace.folder.names() == ["in.png", "r.fx"])
  }

  @Test func aSizeThatARecipeAsksForIsLimited() throws {
    let outcome = try workspace.run("run", "-e", "resize(400)", "in.png", "out.png", "--max-pixels", "2000")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("400 x 300 pixels") && outcome.errors.contains("--max-pixels"))
  }

  @Test func aFileThatARecipeCannotLoadIsAFileFailure() throws {
    let outcome = try workspace.run("run", "-e", #"blend(load("logo.png"))"#, "in.png", "out.png")
    #expect(outcome.status == 1)
    #expect(
      outcome.errors.hasPrefix("<recipe>:1:12: error: logo.png: cannot read it: no such file or directory\n"))
  }

  @Test func anOptionThatDoesNothingIsNoted() throws {
    let outcome = try workspace.run("run", "-e", "", "in.png", "out.png", "--quality", "50")
    #expect(outcome == Outcome(errors: "imgdsl: note: --quality 50 does not apply to PNG\n"))
  }

  @Test func aWrongInstructionSetIsRefused() throws {
    let outcome = try workspace.shell("IMGDSL_SIMD=sse9 imgdsl --version")
    #expect(outcome == .error(2, "IMGDSL_SIMD takes baseline, avx2 or avx512, not 'sse9'"))
  }

  @Test(arguments: ["00f", "0000ff", "#00f", "blue"])
  func aColourMayBeSetWithoutItsHash(text: String) throws {
    let outcome = try workspace.run(
      "run", "-e", "param c = red; solid(c)", "--size", "1x1", "out.png", "--set", "c=" + text)
    #expect(try outcome == .silentSuccess && workspace.pixels(of: "out.png").bytes == [0, 0, 255, 255])
  }

  @Test func aStillInputLeavesTheFrameToWhatTheRecipeLoads() throws {
    #expect(
      try workspace.run("run", "-e", "blend(load(\"in.png\"))", "in.png", "out.png", "--frame", "1")
        == .silentSuccess)
    #expect(
      try workspace.run("run", "-e", "sepia", "in.png", "out.png", "--frame", "1").errors.contains(
        "no frame 1"))
  }
}
