import Foundation
import Testing

/// Batches whose outputs depend on the picture, and their manifest.
@Suite struct BatchOutputTests {
  static let recipe = #"""
    param widths = [10, 30]
    for w in widths where w <= width { output "w\(w)" = resize(w) with format = [png, bmp] }
    output color = dominant_colors(solid(#123), 1)[0]
    output light = mean(it).light > 0
    """#
  static let all = [
    "a-w10.bmp", "a-w10.png", "a-w30.bmp", "a-w30.png", "a.png", "deep/b-w10.bmp", "deep/b-w10.png",
    "deep/b.png",
  ]
  static let batch = "look.fx in --out out --manifest site/list.json"

  private struct Manifest: Decodable {
    struct Picture: Decodable {
      let input: String, width: Int, height: Int, outputs: [File], values: Values
    }
    struct File: Decodable {
      let name: String?, path: String, format: String, width: Int, height: Int, bytes: Int
    }
    struct Values: Decodable {
      let color: String, light: Bool
    }
    let version: Int, pictures: [Picture]
  }

  let workspace: Workspace

  init() throws { workspace = try .withPictures(recipe: Self.recipe) }

  private func statistics(after change: String = ":", by arguments: String = batch) throws -> String {
    let outcome = try workspace.shell("\(change) && imgdsl batch \(arguments) --stats")
    #expect(outcome.status == 0, "\(outcome.errors)")
    return outcome.errors.split(separator: "\n").filter { $0.contains(/^(outputs|decoded|measured)\s/) }.map {
      $0.dropFirst(13)
    }.joined(separator: "; ")
  }

  @Test func theManifestTellsOfEveryFile() throws {
    #expect(try workspace.written(by: Self.batch) == Self.all)
    #expect(try workspace.files() == Self.all)
    let manifest = try JSONDecoder().decode(
      Manifest.self, from: Data(workspace.folder.read("site/list.json")))
    #expect(manifest.version == 1)
    #expect(
      manifest.pictures.map { "\($0.input) \($0.width)x\($0.height) \($0.values.color) \($0.values.light)" }
        == [
          "in/a.png 40x30 #112233 true", "in/deep/b.png 20x30 #112233 true",
        ])
    let files = manifest.pictures.flatMap(\.outputs)
    #expect(files.map(\.path) == Self.all)
    #expect(files.prefix(5).map(\.name) == ["w10", "w10", "w30", "w30", nil])
    for file in files {
      let pixels = try workspace.pixels(of: "out/" + file.path)
      #expect(
        [file.width, file.height] == [pixels.width, pixels.height] && file.path.hasSuffix(file.format))
      #expect(try file.bytes == workspace.folder.read("out/" + file.path).count)
    }
  }

  @Test func theManifestIsCompleteWhenNothingIsRendered() throws {
    #expect(try statistics() == "8 written; 60 rows; 4 values")
    let first = try workspace.text(of: "site/list.json")
    #expect(
      try statistics(after: "rm site/list.json; sed -i '2i # Why.' look.fx")
        == "8 unchanged; 0 rows; 0 values")
    #expect(try workspace.text(of: "site/list.json") == first)
    #expect(try statistics(after: "rm out/.imgdsl/pictures") == "8 unchanged; 60 rows; 4 values")
    #expect(try workspace.text(of: "site/list.json") == first)
  }

  @Test func valuesAreMeasuredOnlyForAManifest() throws {
    #expect(try statistics(by: "look.fx in --out out") == "8 written; 60 rows; 0 values")
    #expect(try statistics() == "8 unchanged; 60 rows; 4 values")
  }

  @Test func aFurtherWidthRendersOnlyItself() throws {
    _ = try workspace.written()
    #expect(
      try workspace.written(by: "look.fx in --out out --set 'widths=[10, 25, 30]'") == [
        "a-w25.bmp", "a-w25.png",
      ])
  }

  @Test func aRenamedInputIsRenderedAgainOnlyWhereItsNameIsRead() throws {
    try workspace.write("output plain = invert\noutput named = resize(10 + count(input.name))", to: "look.fx")
    let batch = "look.fx in --out out --only plain"
    _ = try workspace.written()
    #expect(
      try statistics(after: "mv in/a.png in/lake.png", by: batch)
        == "1 written (1 by copying), 1 unchanged; 0 rows; 0 values")
    #expect(try workspace.folder.read("out/lake-plain.png") == workspace.folder.read("out/a-plain.png"))
    #expect(
      try statistics(by: "look.fx in --out out") == "2 written (1 by copying), 4 unchanged; 30 rows; 0 values"
    )
    #expect(try workspace.pixels(of: "out/lake-named.png").width == 14)
  }

  @Test func anOutputThatWasChangedIsNotCopied() throws {
    _ = try workspace.written()
    _ = try workspace.written(after: "cp out/deep/b.png out/a.png; mv in/a.png in/c.png")
    #expect(try workspace.pixels(of: "out/c.png") == workspace.pixels(of: "in/c.png"))
  }

  @Test func twoInputsMayExchangeTheirNames() throws {
    _ = try workspace.written()
    _ = try workspace.written(after: "mv in/a.png x; mv in/deep/b.png in/a.png; mv x in/deep/b.png")
    for name in ["a.png", "deep/b.png"] {
      #expect(try workspace.pixels(of: "out/" + name) == workspace.pixels(of: "in/" + name))
    }
  }

  @Test(arguments: ["", "--threads 1", "--shard 1/2", "--shard 2/2"])
  func aWorkedOutNameNeverTakesAnotherInputsFile(options: String) throws {
    try workspace.writeNoise(to: "in/a-w10.png", width: 5)
    let first = try workspace.shell("imgdsl batch look.fx in --out out \(options)")
    let second = try workspace.shell("imgdsl batch look.fx in --out out")
    #expect(
      second.status == 1 && second.errors.contains("in/a-w10.png and in/a.png would both write out/a-w10.png")
    )
    #expect(first.status == 1 || options.contains("shard"))
    #expect(try workspace.pixels(of: "out/a-w10.png").width == 5)
    #expect(try workspace.files().filter { $0.hasPrefix("a") } == ["a-w10.png"])
  }

  @Test func aPictureFailsIfItLoadsWhatAnotherWrites() throws {
    let recipe = #"output s = it with format = bmp; if input.name == "b" then load("out/a-s.bmp") else it"#
    try workspace.write(recipe, to: "look.fx")
    let outcome = try workspace.shell("imgdsl batch look.fx in --out out --threads 1")
    #expect(outcome.status == 1 && outcome.errors.contains("reads out/a-s.bmp, which a result would replace"))
  }

  @Test func aChangedTableRendersOnlyWhatUsesIt() throws {
    try workspace.write(#"output graded = lut("a.cube")"#, to: "look.fx")
    func written(with filter: String) throws -> [String] {
      try workspace.written(after: "imgdsl lut -e \(filter) --size 2 a.cube", by: "look.fx in --out out")
    }
    #expect(try written(with: "sepia").count == 4)
    #expect(try written(with: "noir") == ["a-graded.png", "deep/b-graded.png"])
  }

  @Test func twoInputsOfOneStemCannotShareAFormat() throws {
    let outcome = try workspace.shell(
      "imgdsl run -e flip in/a.png in/a.ppm; imgdsl batch look.fx in --out out --json")
    #expect(
      outcome.status == 1 && outcome.errors.contains("in/a.png and in/a.ppm would both write out/a-w10.png"))
    #expect(try workspace.files() == Self.all)
  }

  @Test func aFileNameStaysText() throws {
    try workspace.write(#"output "\(input.name)" = it; output name = input.name"#, to: "look.fx")
    let script =
      #"cd in; mv a.png '\("a") $x.png'; mv deep/b.png '"b" $x.png'; cd ..; imgdsl batch look.fx in --out out --manifest -"#
    let outcome = try workspace.shell(script)
    #expect(outcome.status == 1 && outcome.errors.contains("its file could leave the folder"))
    #expect(try workspace.files() == [#""b" $x-"b" $x.png"#, #""b" $x.png"#])
    #expect(
      outcome.output.contains(#""name": "\"b\" $x""#) && outcome.output.ranges(of: #""input""#).count == 1)
  }

  @Test func eachPictureMayLoadFilesOfItsOwn() throws {
    try workspace.write(#"mask(load("masks/\(input.name).png"))"#, to: "look.fx")
    let make =
      "mkdir many masks; for i in {1..60}; do cp in/a.png many/$i.png; cp in/a.png masks/$i.png; done; ulimit -n 32"
    #expect(try workspace.written(after: make, by: "look.fx many --out out").count == 60)
    #expect(
      try workspace.written(after: "cp in/deep/b.png masks/7.png", by: "look.fx many --out out") == ["7.png"])
  }

  @Test func onlyAndDryRunKnowWorkedOutNames() throws {
    let outcome = try workspace.shell(
      "imgdsl batch look.fx in --out out --only w30,w99 --dry-run --manifest m.json; ls")
    #expect(outcome.output == "in/a.png -> out/a-w30.png\nin/a.png -> out/a-w30.bmp\nin\nlook.fx\n")
    #expect(outcome.errors == "imgdsl: warning: --only: no picture has a file from an output named 'w99'\n")
  }

  @Test func aPictureThatFailsBeforeItHasAPathStillCounts() throws {
    let outcome = try workspace.shell(
      "echo no > in/a.png; imgdsl batch look.fx in --out out --only w10 --json")
    #expect(
      outcome.status == 1 && outcome.output.contains(#""output": null, "name": null, "status": "failed""#))
  }

  @Test(arguments: ["look.fx", "in/a.png", "out/a.png", "in"])
  func theManifestReplacesNothingThatMatters(path: String) throws {
    #expect(try workspace.run("batch", "look.fx", "in", "--out", "out", "--manifest", path).status == 2)
    #expect(try workspace.text(of: "look.fx") == Self.recipe && workspace.files() == [])
  }
}
