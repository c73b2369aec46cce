import Testing

@Suite struct StrictTests {
  let workspace: Workspace

  init() throws {
    workspace = try Workspace.withPictures()
    // A gamma of 0 is ignored with a warning.
    try workspace.writeNoise(to: "odd/c.png", chunks: [("gAMA", [0, 0, 0, 0])])
    try workspace.write("test \"odd/c.png\" gives \"in/a.png\"", to: "same.fx")
  }

  @Test(arguments: [
    "run look.fx odd/c.png o.png", #"run -e 'load("odd/c.png")' in/a.png o.png"#,
    "batch look.fx odd --out out",
    "sheet odd/c.png o.png look.fx", "explain look.fx odd/c.png", "diff odd/c.png in/a.png", "info odd/c.png",
    "test same.fx",
  ])
  func aWarningBecomesAFailure(command: String) throws {
    let strict = try workspace.shell("imgdsl \(command) --strict")
    #expect(strict.status == 1 && strict.errors.contains("odd/c.png"))
    #expect(try !workspace.folder.names().contains("o.png") && workspace.files().isEmpty)
    #expect(try workspace.shell("imgdsl \(command)").status == 0)
  }

  @Test func anUpToDatePictureStillFailsAndTheOthersAreSkipped() throws {
    #expect(try workspace.written(by: "look.fx in odd --out out") == ["a.png", "c.png", "deep/b.png"])
    let outcome = try workspace.shell("imgdsl batch look.fx in odd --out out --strict --timeout 99 --json")
    let statuses = outcome.output.matches(of: /"status": "(\w+)"/).map(\.1).sorted()
    #expect(outcome.status == 1 && statuses == ["failed", "unchanged", "unchanged"])
    #expect(try workspace.written(by: "look.fx in odd --out out") == [])
  }

  @Test func aPictureThatIsPassedOverFailsTheBatch() throws {
    try workspace.write("", to: "in/logo.svg")
    let outcome = try workspace.run("batch", "look.fx", "in", "--out", "out", "--strict")
    #expect(outcome.status == 1 && outcome.errors.contains("logo.svg"))
    #expect(try workspace.files() == ["a.png", "deep/b.png"] && workspace.written() == [])
  }

  @Test func theErrorInJSONTellsTheRemedy() throws {
    let outcome = try workspace.shell("imgdsl batch look.fx in/a.png --out out --max-pixels 100 --json")
    #expect(outcome.output.contains("100 pixels; raise it with --max-pixels"))
  }
}
