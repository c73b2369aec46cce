import ImgDSL
import ImgSystem
import TestSupport
import Testing

/// What `run` does with the files that people have.
@Suite struct RunFileTests {
  let workspace: Workspace

  init() throws { workspace = try .withPicture() }

  private func copy(_ input: String, to output: String, _ flags: String = "") throws {
    #expect(try workspace.shell("imgdsl run -e '' \(input) \(output) \(flags)") == .silentSuccess)
  }

  @Test func aFileNameIsOnlyAFileName() throws {
    try workspace.writeNoise(to: "a:b %d[0].jpg")
    #expect(try workspace.run("run", "-e", "", "--", "a:b %d[0].jpg", "-50% [1].PNG") == .silentSuccess)
    #expect(try workspace.folder.read("-50% [1].PNG") == workspace.folder.read("in.png"))
  }

  @Test func anUnknownExtensionNeedsAFormat() throws {
    let outcome = try workspace.run("run", "-e", "", "in.png", "out.xyz")
    #expect(outcome.status == 2)
    #expect(
      outcome.errors.hasPrefix("imgdsl: error: out.xyz: its extension names no format that imgdsl writes\n"))
    try copy("in.png", to: "out.bin", "--format png")
  }

  @Test func otherFilesAreNamedForWhatTheyAre() throws {
    try workspace.write("<!DOCTYPE html><title>404</title>", to: "page.png")
    let outcome = try workspace.run("run", "-e", "", "page.png", "out.png")
    #expect(outcome.status == 1)
    #expect(outcome.errors.hasPrefix("imgdsl: error: page.png: this is an HTML page"))
  }

  @Test func aCutOffInputLeavesTheOldOutput() throws {
    let outcome = try workspace.shell(
      "head -c 2000 in.png > cut.png; echo old > out.png; imgdsl run -e '' cut.png out.png")
    #expect(outcome == .error(1, "cut.png: damaged PNG file: it is cut off"))
    #expect(try workspace.text(of: "out.png") == "old\n")
  }

  @Test func theOutputMayBeTheInputThroughALink() throws {
    let script = """
      imgdsl run -e invert in.png expected.png; chmod 640 in.png; ln -s in.png link.png
      imgdsl run -e invert in.png link.png && cmp in.png expected.png && stat -c '%a %F' in.png link.png
      """
    #expect(try workspace.shell(script).output == "640 regular file\n777 symbolic link\n")
  }

  @Test(
    .enabled(if: dlsym(nil, "__tsan_init") == nil, "Thread Sanitizer cannot start under a file-size limit"))
  func aFileSizeLimitIsAnErrorAndLeavesNoLitter() throws {
    let outcome = try workspace.shell("echo old > out.png; ulimit -f 1; imgdsl run -e '' in.png out.png")
    #expect(outcome == .error(1, "out.png: cannot write it: file too large"))
    #expect(try workspace.text(of: "out.png") == "old\n")
    #expect(try workspace.folder.names() == ["in.png", "out.png"])
  }

  /// The second output is a pipe that nobody empties, so the render is certain to be under way at the signal.
  @Test func anInterruptionLeavesTheOldOutputAndNoLitter() throws {
    let script = """
      echo old > out.png; mkfifo pipe.png
      env --default-signal=INT imgdsl run -e 'output big = resize(1000)' in.png out.png --output big=pipe.png --effort 0 &
      exec 3< pipe.png; head -c 1 <&3 > /dev/null; kill -INT $!; wait $!
      """
    #expect(try workspace.shell(script).status == 130)
    #expect(try workspace.text(of: "out.png") == "old\n")
    #expect(try workspace.folder.names() == ["in.png", "out.png", "pipe.png"])
  }

  @Test func orientationIsAppliedAndNotWrittenAgain() throws {
    let clockwise: [UInt8] = [
      77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0,
    ]
    try workspace.writeNoise(to: "turned.png", chunks: [("eXIf", clockwise)])
    try copy("turned.png", to: "out.png", "--metadata all")
    _ = try workspace.run("run", "-e", "rotate(90)", "in.png", "expected.png")
    #expect(try workspace.pixels(of: "out.png") == workspace.pixels(of: "expected.png"))
    #expect(try workspace.info("size", of: "turned.png") == "30 x 40")
    #expect(try workspace.info("orientation", of: "out.png") == nil)
  }

  @Test func theColourSpaceIsKeptUnlessConverted() throws {
    try workspace.writeNoise(to: "p3.png", chunks: [("cICP", [12, 13, 0, 1])])
    try copy("p3.png", to: "kept.png")
    try copy("p3.png", to: "srgb.png", "--profile srgb")
    #expect(try workspace.folder.read("kept.png") == workspace.folder.read("p3.png"))
    #expect(try workspace.info("colour", of: "srgb.png") == workspace.info("colour", of: "in.png"))
    #expect(try workspace.pixels(of: "srgb.png") == workspace.pixels(of: "p3.png"))
    #expect(try workspace.pixels(of: "srgb.png") != workspace.pixels(of: "in.png"))
  }

  @Test(arguments: [
    ("basic", true, false), ("camera", true, false), ("all", true, true), ("none", false, false),
  ])
  func metadataFollowsThePolicy(policy: String, keepsCopyright: Bool, keepsComment: Bool) throws {
    let texts = ["Copyright\0Public domain", "Comment\0private"].map { ("tEXt", Array($0.utf8)) }
    try workspace.writeNoise(to: "tagged.png", chunks: texts)
    try copy("tagged.png", to: "out.png", policy == "basic" ? "" : "--metadata \(policy)")
    #expect(try workspace.info("copyright", of: "out.png") == (keepsCopyright ? "Public domain" : nil))
    #expect(try workspace.text(of: "out.png").contains("private") == keepsComment)
  }

  @Test(arguments: [
    ("", "gray, 16 bits"), ("blur(2)", "gray, 16 bits"), ("sepia", "RGB, 16 bits"),
    ("opacity(0.5)", "gray+alpha, 16 bits"),
  ])
  func theOutputHasTheChannelsThatItNeeds(recipe: String, channels: String) throws {
    _ = try workspace.run("run", "-e", "grayscale", "in.png", "gray.png", "--depth", "16")
    #expect(try workspace.run("run", "-e", recipe, "gray.png", "out.png") == .silentSuccess)
    #expect(try workspace.info("channels", of: "out.png") == channels)
  }

  @Test func ditherKeepsTheMeanBetweenTwoLevels() throws {
    _ = try workspace.run(
      "run", "-e", "map([100.25 / 255, 0, 0, 1])", "--size", "64x64", "out.png", "--dither")
    let bytes = try workspace.pixels(of: "out.png").bytes
    let reds = stride(from: 0, to: bytes.count, by: 4).map { Double(bytes[$0]) }
    #expect(abs(reds.reduce(0, +) / Double(reds.count) - 100.25) < 0.04)
  }

  @Test(.enabled(if: FileFormat.jpeg.isAvailable))
  func transparencyIsFlattenedForJPEG() throws {
    let note = "imgdsl: note: out.jpg: JPEG has no transparency, so it is flattened on"
    let onWhite = try workspace.run("run", "-e", "", "--size", "1x1", "out.jpg")
    #expect(onWhite == Outcome(errors: "\(note) white (--background changes that)\n"))
    #expect(try workspace.pixels(of: "out.jpg").bytes == [255, 255, 255, 255])
    let onOrange = try workspace.run("run", "-e", "", "--size", "1x1", "out.jpg", "--background", "f80")
    #expect(onOrange == Outcome(errors: "\(note) #ff8800\n"))
    #expect(
      try workspace.pixels(of: "out.jpg").distance(
        to: Bitmap(width: 1, height: 1, bytes: [255, 136, 0, 255])) <= 2)
  }

  @Test(.enabled(if: FileFormat.jpeg.isAvailable), arguments: [("false", 30), ("true", 240)])
  func aLargeReductionOfAJPEGStartsInTheDecoder(exact: String, rows: Int) throws {
    _ = try workspace.run("run", "-e", "resize(320)", "in.png", "large.jpg")
    let outcome = try workspace.run(
      "run", "-e", "resize(20, exact: \(exact))", "large.jpg", "out.png", "--stats")
    #expect(outcome.errors.contains("\ndecoded      \(rows) rows\n"))
  }

  @Test(.enabled(if: FileFormat.webp.isAvailable))
  func qualityAndLosslessReachTheEncoder() throws {
    for (name, flags) in [("low", "--quality 10"), ("high", "--quality 95"), ("exact", "--lossless")] {
      try copy("in.png", to: "\(name).webp", flags)
    }
    #expect(try workspace.folder.read("low.webp").count < workspace.folder.read("high.webp").count)
    #expect(try workspace.pixels(of: "exact.webp") == workspace.pixels(of: "in.png"))
  }

  @Test func aStillOutputOfAnAnimationNeedsAFrame() throws {
    func control(sequence: UInt8, width: UInt8, height: UInt8) -> Workspace.Chunk {
      ("fcTL", [0, 0, 0, sequence, 0, 0, 0, width, 0, 0, 0, height] + [UInt8](repeating: 0, count: 14))
    }
    let blackPixel: [UInt8] = [0x78, 1, 1, 4, 0, 0xFB, 0xFF, 0, 0, 0, 0, 0, 4, 0, 1]
    try workspace.writeNoise(
      to: "moving.png",
      chunks: [("acTL", [0, 0, 0, 2, 0, 0, 0, 0]), control(sequence: 0, width: 40, height: 30)],
      trailer: [control(sequence: 1, width: 1, height: 1), ("fdAT", [0, 0, 0, 2] + blackPixel)])
    let outcome = try workspace.run("run", "-e", "", "moving.png", "out.ppm")
    #expect(outcome.status == 1)
    #expect(outcome.errors.hasSuffix("pick one with --frame 0 to 1\n"))
    try copy("moving.png", to: "out.png", "--frame 1")
    #expect(
      try workspace.pixels(of: "out.png").bytes == [0, 0, 0, 255]
        + workspace.pixels(of: "in.png").bytes.dropFirst(4))
    // With a still IN, the flag is for what the recipe loads, unless the call names a frame.
    let (first, second) = (try workspace.pixels(of: "in.png"), try workspace.pixels(of: "out.png"))
    let loads = [
      (#"'load("moving.png", frame: 1)'"#, second), (#"'load("moving.png")' --frame 1"#, second),
      (#"'load("moving.png", frame: 0)' --frame 1"#, first),
      ("'param p = input; p' --set p=moving.png --frame 1", second),
    ]
    for (arguments, expected) in loads {
      #expect(try workspace.shell("imgdsl run -e \(arguments) in.png loaded.png") == .silentSuccess)
      #expect(try workspace.pixels(of: "loaded.png") == expected, "\(arguments)")
    }
  }
}
