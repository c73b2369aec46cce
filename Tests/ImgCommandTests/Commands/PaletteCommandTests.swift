import ImgDSL
import TestSupport
import Testing

@Suite struct PaletteCommandTests {
  let workspace: Workspace

  init() throws { workspace = try .withPicture() }

  private func colors(of name: String) throws -> Set<[UInt8]> {
    let bytes = try workspace.pixels(of: name).bytes
    return Set(stride(from: 0, to: bytes.count, by: 4).map { Array(bytes[$0..<$0 + 4]) })
  }

  @Test func colorsLimitsAPNG() throws {
    #expect(try workspace.run("run", "-e", "", "in.png", "out.png", "--colors", "5") == .silentSuccess)
    #expect(try colors(of: "out.png").count == 5)
    for count in ["1", "257"] {
      #expect(try workspace.run("run", "-e", "", "in.png", "out.png", "--colors", count).status == 2)
    }
  }

  @Test func otherFormatsSayThatTheyHaveNoPalette() throws {
    let outcome = try workspace.run("run", "-e", "", "in.png", "out.ppm", "--colors", "5")
    #expect(outcome == Outcome(errors: "imgdsl: note: --colors 5 does not apply to PPM\n"))
  }

  @Test(arguments: ["--depth 16", "--lossless"])
  func whatAPaletteRulesOutIsNoted(flag: String) throws {
    let outcome = try workspace.shell("imgdsl run -e '' in.png out.png --colors 5 \(flag)")
    #expect(outcome == Outcome(errors: "imgdsl: note: \(flag) does not apply to a picture with a palette\n"))
  }

  @Test func ditherAddsNoNoiseBeforeThePalette() throws {
    let recipe = "map([100.25 / 255, 0, 0, 1])"
    _ = try workspace.run("run", "-e", recipe, "--size", "64x64", "out.png", "--dither", "--colors", "8")
    #expect(try colors(of: "out.png") == [[100, 0, 0, 255]])
  }

  @Test func ditherChangesThePixelsButThreadsDoNot() throws {
    let script = """
      run() { imgdsl run -e 'resize(width: 900)' in.png "$@" --colors 16; }
      run one.png --dither --threads 1; run four.png --dither --threads 4; run plain.png
      cmp one.png four.png && ! cmp -s one.png plain.png
      """
    #expect(try workspace.shell(script) == .silentSuccess)
  }

  @Test func theLibraryChecksTheCount() throws {
    var options = WriteOptions()
    options.maximumColors = 257
    let image = Image(try Bitmap(width: 1, height: 1, channels: .gray, bytes: [0]))
    let error = #expect(throws: ImageError.self) {
      try RenderContext().encode(image, as: .png, options: options)
    }
    #expect(error?.description.contains("from 2 to 256") == true)
  }

  @Test(.enabled(if: OutputFormat(path: "a.gif")?.codec.isBuiltIn == true))
  func anEmptyRecipeKeepsAGIF() throws {
    let script =
      "imgdsl run -e 'rotate(20)' in.png a.gif && imgdsl run -e '' - b.gif --dither <a.gif && cmp a.gif b.gif"
    #expect(try workspace.shell(script) == .silentSuccess)
    #expect(try colors(of: "b.gif").count == 256)
    #expect(try colors(of: "b.gif").contains([0, 0, 0, 0]))
  }
}
