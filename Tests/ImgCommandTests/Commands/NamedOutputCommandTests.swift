import Foundation
import ImgDSL
import TestSupport
import Testing

/// Values, formats and measurements in `run`, `explain`, `lut`, `test` and the REPL.
@Suite struct NamedOutputCommandTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace.withPicture() }

  @Test func jsonPrintsTheValuesAndNeedsNoOut() throws {
    let recipe =
      #"output c = #f80; output "a b" = [width, 50%, #ff880080, true, "\"\u001b", 1 / 0]; output small = it"#
    let outcome = try workspace.shell(#"imgdsl run -e "$1" in.png --json | tr -d ' \n'"#, arguments: [recipe])
    #expect(outcome.errors == "")
    #expect(
      outcome.output
        == ##"{"outputs":[],"values":{"c":"#ff8800","ab":[40,"50%","#ff880080",true,"\"\u001b",null]}}"##)
  }

  @Test func jsonTellsOfEachFile() throws {
    let outcome = try workspace.run(
      "run", "-e", "output s = resize(20)", "in.png", "o.bmp", "--output", "s=s.png", "--json")
    let files = try #require(
      (JSONSerialization.jsonObject(with: Data(outcome.bytes)) as? [String: Any])?["outputs"]
        as? [NSDictionary])
    let sizes = try ["o.bmp", "s.png"].map { try workspace.folder.read($0).count }
    #expect(
      files.map {
        "\($0["name"] as? String ?? "it") \($0["path"]!) \($0["format"]!) \($0["width"]!)x\($0["height"]!) \($0["bytes"]!)"
      } == [
        "it o.bmp bmp 40x30 \(sizes[0])", "s s.png png 20x15 \(sizes[1])",
      ])
  }

  @Test(arguments: [("a.bmp", "BM"), ("a.picture", "P6"), ("-", "P6")])
  func onlyThePathsExtensionComesBeforeTheOutputsFormat(path: String, start: String) throws {
    let recipe = "output a = it with format = [ppm, png]"
    let outcome = try workspace.run("run", "-e", recipe, "in.png", "--output", "a=\(path)", "--format", "png")
    #expect(try (path == "-" ? outcome.bytes : workspace.folder.read(path)).starts(with: start.utf8))
  }

  @Test func anOutputsSettingsComeBeforeTheCommandLinesForItAlone() throws {
    let outcome = try workspace.run(
      "run", "-e", "output a = it with depth = 8", "in.png", "o.png", "--output", "a=a.png", "--depth", "16")
    #expect(outcome == .silentSuccess)
    #expect(try ["a.png", "o.png"].map { try workspace.folder.read($0)[24] } == [8, 16])
  }

  @Test func wrongRequestsAreNamed() throws {
    let recipe = #"for w in [10, 20] { output "w\(w)" = resize(w) }; output c = mean(it)"#
    func run(_ arguments: String) throws -> Outcome {
      try workspace.shell(#"imgdsl run -e "$1" in.png \#(arguments)"#, arguments: [recipe])
    }
    #expect(
      try run("--output big=a.png")
        == .error(2, "the recipe has no output named 'big'", hint: "it has w10, w20 and c"))
    #expect(
      try run("--output c=a.png")
        == .error(2, "the output 'c' is a value, not an image", hint: "--json prints it"))
    #expect(try run("- --format png --json").errors.contains("cannot both use standard output"))
    #expect(
      try run("--output w10=a.png").errors.contains(
        "output 'w20'; add --output w20=PATH\nimgdsl: note: not asked for: value 'c'"))
  }

  @Test(.enabled(if: OutputFormat.jpeg.isAvailable), arguments: [("1G", 300), ("200K", 900)])
  func aMeasuredJPEGIsDecodedOnceIfItFits(memory: String, rows: Int) throws {
    try workspace.writeNoise(to: "big.png", width: 400, height: 300)
    let outcome = try workspace.shell(
      "imgdsl run -e it big.png big.jpg && imgdsl run -e 'repeat(2, exposure(mean(it).r))' big.jpg o.png --stats --memory \(memory)"
    )
    #expect(
      outcome.errors.contains("decoded      \(rows) rows\n")
        && outcome.errors.contains("measured     2 values\n"))
  }

  @Test func aStepThatNoFileNeedsIsNotMeasured() throws {
    let outcome = try workspace.run(
      "run", "-e", "output a = it; exposure(mean(it).r)", "in.png", "--output", "a=a.png", "--stats")
    #expect(outcome.status == 0 && !outcome.errors.contains("measured"))
  }

  @Test func damageThatAMeasurementMeetsFailsTheRun() throws {
    let outcome = try workspace.shell(
      "head -c 2000 in.png > cut.png; imgdsl run -e 'output c = mean(it)' cut.png --json")
    #expect(outcome.status == 1 && outcome.errors.contains("cut.png") && outcome.output == "")
  }

  @Test func explainShowsWhatIsMeasured() throws {
    let text = try workspace.run(
      "explain", "-e", "let b = blurhash(it); solid(mean(it)) | blend(input | solid(mean(it)))"
    ).output
    #expect(
      text.contains(
        /blurhash\(it\) +not needed, so not made\n +mean\(it\) +made once for 2 calls: #808080 on the stand-in\n/
      )
    )
  }

  @Test func aRecipeThatMeasuresItsInputCannotBeBaked() throws {
    #expect(
      try workspace.run("lut", "-e", "exposure(mean(it).r)", "a.cube").errors.contains(
        "measures the picture cannot be baked"))
    #expect(
      try workspace.run("lut", "-e", #"output c = mean(it); exposure(mean(load("in.png")).r)"#, "a.cube")
        == .silentSuccess)
  }

  @Test(arguments: [#"if exif("Model") == "" then noir else sepia"#, "exposure(count(input.name))"])
  func aRecipeThatReadsFactsOfItsInputCannotBeBaked(recipe: String) throws {
    #expect(
      try workspace.run("lut", "-e", recipe, "a.cube").errors.contains("name or EXIF data cannot be baked"))
  }

  @Test func aMissingTagIsNamedWhereItsDefaultIsNoNumber() throws {
    let outcome = try workspace.run("run", "-e", #"exposure(100 / exif("ISO"))"#, "in.png", "out.png")
    #expect(outcome.errors.contains(#"this picture has no ISO; write 'exif("ISO", default: ...)'"#))
  }

  @Test func theREPLReplacesALoopOnlyIfNothingElseIsLost() throws {
    let script = #"""
      for w in [8, 16] { output "w\(w)" = resize(w) }
      for w in [8, 16] { output "w\(w)" = resize(w * 2) }
      :write a.fx
      output w8 = noir
      """#
    try workspace.write(script, to: "script")
    let outcome = try workspace.shell("imgdsl repl in.png < script; imgdsl run a.fx in.png --output w8=o.png")
    #expect(outcome.errors.contains("the output 'w8' comes from an earlier step that does more"))
    #expect(try workspace.pixels(of: "o.png").width == 16)
  }

  @Test func testChecksNamedPicturesAndValues() throws {
    func test(_ expectations: String, _ flags: String = "") throws -> Outcome {
      let recipe = #"for w in [10] { output "w\(w)" = resize(w) }; output v = [width / 3, #102030, "a"]"#
      try workspace.write(recipe + "\ntest \"in.png\" gives \(expectations)", to: "a.fx")
      return try workspace.shell("imgdsl test \(flags)")
    }
    #expect(try test(#"w10 = "small.png""#, "--update").status == 0)
    #expect(try workspace.pixels(of: "small.png").width == 10)
    #expect(try test(#""in.png", "w10" = "small.png", v = [13.33, #112030, "a"]"#) == .silentSuccess)
    #expect(try test(#"v = [1.3e1, #102030, "a"]"#) == .silentSuccess)
    for wrong in [
      #"w10 = "in.png""#, "w10 = 1", #"w20 = "small.png""#, #"v = [13.34, #102030, "a"]"#,
      #"v = [13.30, #102030, "a"]"#, #"v = [13.0, #102030, "a"]"#, #"v = [13, #102030, "a"]"#,
      #"v = [13.3, #122030, "a"]"#, #"v = [13.3, #102030, "b"]"#,
    ] {
      #expect(try test(wrong).status == 1, "\(wrong)")
    }
    #expect(
      try test("v = 1", "--update").errors.contains(#"'v' is [13.333333333333334, #102030, "a"], not 1"#))
  }

  @Test func theREPLLoopsMeasuresAndWritesWhatRuns() throws {
    let script = #"""
      let dark = mean(solid(#123))
      dark
      for i in range(1, 3) {
        output "o\(i)" = load("\(input.name).png")
        exposure(mean(it).r - i)
      }
      if mean(it).r > 2 then it else flip
      :save saved.png
      :write deep/a.fx
      """#
    try workspace.write(script, to: "script")
    let outcome = try workspace.shell(
      "mkdir deep; imgdsl repl in.png < script && imgdsl run deep/a.fx in.png run.png --output o2=o.png")
    #expect(outcome.status == 0 && outcome.output.hasPrefix("#112233\n"), "\(outcome.errors)")
    #expect(try workspace.folder.read("saved.png") == workspace.folder.read("run.png"))
    #expect(try workspace.pixels(of: "saved.png") != workspace.pixels(of: "in.png"))
  }
}
