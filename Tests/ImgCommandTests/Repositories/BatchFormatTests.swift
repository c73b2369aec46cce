import ImgCodecs
import TestSupport
import Testing

/// Which files a batch takes from a folder, and what it writes them as.
@Suite struct BatchFormatTests {
  let workspace: Workspace
  private let fixtures = "'\(Repository.root)/Tests/Formats'"

  init() throws { workspace = try .withPictures() }

  @Test(.enabled(if: ImageFormat(name: "heic")?.isBuiltIn == true))
  func aPhonesPhotographBecomesAJPEG() throws {
    let copy = "cp \(fixtures)/quarters.heic in/IMG_1.HEIC"
    #expect(try workspace.written(after: copy) == ["IMG_1.jpg", "a.png", "deep/b.png"])
    #expect(try workspace.written().isEmpty)
  }

  @Test func aNewerFormatGivesWayInAFolderOnly() throws {
    _ = try workspace.shell("imgdsl run -e '' in/deep/b.png in/a.bmp")
    let note = "passed over in/a.bmp, since in/a.png writes out/a.ppm"
    let batch = "imgdsl batch look.fx --out out --format ppm"
    #expect(try workspace.shell("\(batch) in") == Outcome(errors: "imgdsl: note: \(note)\n"))
    #expect(try workspace.pixels(of: "out/a.ppm").width == workspace.pixels(of: "in/a.png").width)
    #expect(try workspace.shell("\(batch) in --strict") == .error(1, note))
    #expect(try workspace.shell("\(batch) in/a.bmp in/a.png").status == 2)
    #expect(try workspace.written() == ["a.bmp", "a.png", "deep/b.png"])
  }

  @Test func iconsAreTakenOnRequest() throws {
    _ = try workspace.shell("imgdsl run -e '' in/a.png in/favicon.ico")
    let note =
      "imgdsl: note: in: passed over 1 ICO file, such as favicon.ico (--include ico takes such files)\n"
    #expect(try workspace.run("batch", "look.fx", "in", "--out", "out") == Outcome(errors: note))
    #expect(try workspace.written(by: "look.fx in --out out --include svg,ICO") == ["favicon.ico"])
    #expect(try workspace.run("batch", "look.fx", "in", "--out", "out", "--include", "pdf").status == 2)
  }

  @Test func anAnimationInAStillFormatOrAMissingLibraryDoesNotFailAFolder() throws {
    let outcome = try workspace.shell(
      "cp \(fixtures)/quarters-flipping.avif in && imgdsl batch look.fx in --out out --format ppm")
    #expect(outcome.status == 0)
    #expect(outcome.errors.contains(ImageFormat.avif.isBuiltIn ? "has 2 frames" : "install libavif-dev"))
    #expect(try workspace.files() == ["a.ppm", "deep/b.ppm"])
    #expect(
      try workspace.shell("imgdsl batch look.fx in/quarters-flipping.avif --out out --format ppm").status == 1
    )
  }
}
