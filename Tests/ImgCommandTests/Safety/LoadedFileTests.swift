import Testing

/// No command replaces a file that its recipe reads, except `run` as its OUT.
@Suite struct LoadedFileTests {
  let workspace: Workspace

  init() throws {
    workspace = try Workspace.withPictures(recipe: "output x = load(\"out/a.png\")\ninvert")
    try workspace.writeNoise(to: "out/a.png", width: 9)
  }

  @Test(arguments: [
    "batch look.fx in --out out", "batch look.fx in --out link/../out --shard 1/2",
    "batch look.fx in --out link --shard 2/2 --dry-run",
    #"batch -e 'param p = solid(red); blend(p)' --set p=link/a.png in --out out"#,
    "run look.fx in/a.png out/new.png --output x=link/a.png", "sheet in/a.png out/a.png look.fx",
  ])
  func aLoadedPictureIsRefusedBeforeAnyWork(command: String) throws {
    let before = try workspace.folder.read("out/a.png")
    let outcome = try workspace.shell("ln -s out link && imgdsl \(command)")
    #expect(outcome.status == 2 && outcome.errors.contains("a.png, which a result would replace"))
    #expect(try workspace.folder.read("out/a.png") == before && workspace.files() == ["a.png"])
  }

  @Test func aPictureThatOnlyOneInputLoadsStopsThatInput() throws {
    try workspace.write("if width == 40 then load(\"out/a.png\") else it", to: "look.fx")
    let before = try workspace.folder.read("out/a.png")
    let outcome = try workspace.run("batch", "look.fx", "in", "--out", "out")
    #expect(outcome.status != 0 && outcome.errors.contains("which a result would replace"))
    #expect(try workspace.folder.read("out/a.png") == before)
  }

  @Test func aLoadedTableIsNotBakedOver() throws {
    let outcome = try workspace.shell(
      """
      imgdsl lut -e invert --size 2 a.cube && cp a.cube old
      imgdsl lut -e 'lut("a.cube") | invert' ./a.cube; echo $?; cmp a.cube old
      """)
    #expect(outcome.output == "2\n" && outcome.status == 0)
  }

  @Test func anUpdateSparesWhatALaterRecipeLoads() throws {
    try workspace.write("invert\ntest \"in/a.png\" gives \"out/a.png\"", to: "a.fx")
    try workspace.write("load(\"out/a.png\")\ntest \"in/a.png\" gives \"b.png\"", to: "b.fx")
    let before = try workspace.folder.read("out/a.png")
    let outcome = try workspace.run("test", "a.fx", "b.fx", "--update")
    #expect(outcome.status == 1 && outcome.errors.contains("--update leaves that picture alone"))
    #expect(try workspace.folder.read("out/a.png") == before)
  }

  @Test func runMayReplaceWhatItReadsAsOut() throws {
    #expect(
      try workspace.run("run", "-e", #"load("out/a.png") | resize(3, 3)"#, "in/a.png", "out/a.png").status
        == 0)
    #expect(try workspace.pixels(of: "out/a.png").height == 3)
  }

  @Test(arguments: ["in/a.png in/deep/b.png out/", "in/a.png new/", "in out", "in/a.png in/deep/b.png c.png"])
  func runPointsToBatchForManyPictures(operands: String) throws {
    let outcome = try workspace.shell("imgdsl run -e sepia \(operands)")
    #expect(outcome.status == 2 && outcome.errors.contains("hint: for many pictures, use 'imgdsl batch"))
  }
}
