import ImgDSL
import TestSupport
import Testing

struct AwkwardFileTests {
  private let workspace: Workspace
  private let faults = "'\(Repository.root)/Tests/Faults'"

  init() throws { workspace = try .withPicture() }

  @Test(.enabled(if: FileFormat.jpeg.isAvailable))
  func aWarningFromDecodingIsPrinted() throws {
    let outcome = try workspace.shell("imgdsl run -e noir - out.png < \(faults)/jpeg-no-end-marker.jpg")
    #expect(outcome.status == 0)
    #expect(
      outcome.errors == "imgdsl: warning: standard input: it has no end marker, but every pixel is there\n")
  }

  @Test func aSecondPictureOnStandardInputIsAnError() throws {
    #expect(
      try workspace.shell("imgdsl run -e noir - out.png < \(faults)/two-frames.ppm")
        == .error(
          1, "standard input: a second picture follows the first, and only one can be read",
          hint: "'run --stream' takes one picture after another, and --frame 0 only the first"))
  }

  @Test func aPictureOnStandardInputIsNoRecipe() throws {
    let outcome = try workspace.shell("imgdsl run - in.png out.png < in.png")
    #expect(outcome.status == 2 && outcome.errors.contains("this is a PNG picture, not a recipe"))
  }

  @Test func aWarningAboutALUTIsPrinted() throws {
    let outcome = try workspace.shell(
      "head -c -12 \(faults)/lut-tiles-identity.png > t.png; imgdsl run -e 'lut(\"t.png\")' in.png out.png")
    #expect(outcome.status == 0 && outcome.errors == "imgdsl: warning: t.png: it has no end chunk\n")
  }

  @Test(.enabled(if: FileFormat.jpeg.isAvailable))
  func explainCountsWhatADecoderHolds() throws {
    let outcome = try workspace.shell(
      "imgdsl run -e 'solid(gray)' --size 1024x1024 a.jpg --effort 8 && imgdsl explain -e noir a.jpg")
    // Two bytes for each grey sample.
    #expect(outcome.output.contains("decoders hold 2.0 MB of that"))
  }
}
