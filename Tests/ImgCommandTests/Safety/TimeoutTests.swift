import Testing

/// The slow work here would take minutes or never end, so no test rests on a machine's speed.
@Suite struct TimeoutTests {
  private static let slow: String = "resize(30000, 30000) | twirl | blur(20) | twirl | resize(10)"

  let workspace: Workspace

  init() throws { workspace = try Workspace.withPictures(recipe: Self.slow) }

  @Test(arguments: [
    "run look.fx in/a.png out/a.png", "batch look.fx in --out out", "test slow.fx --update",
    "run -e invert pipe out/a.png", "run pipe in/a.png out/a.png", "sheet pipe out/a.png", "info pipe",
    "diff in/a.png pipe --out out/a.png", "explain -e invert pipe", "run -e invert - out/a.png <>pipe",
  ])
  func theWorkEndsAndTheOldFileStays(command: String) throws {
    try workspace.write("old", to: "out/a.png")
    try workspace.write(Self.slow + "\ntest \"in/a.png\" gives \"out/a.png\"", to: "slow.fx")
    let outcome = try workspace.shell("mkfifo pipe && imgdsl \(command) --timeout 0.2")
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("limit of 0.2 s") && outcome.errors.contains("--timeout"))
    #expect(try workspace.text(of: "out/a.png") == "old" && workspace.files() == ["a.png"])
  }

  @Test func workThatIsInTimeIsWritten() throws {
    #expect(try workspace.shell("imgdsl run -e invert in/a.png o.png --timeout 600") == .silentSuccess)
    #expect(try workspace.pixels(of: "o.png").width == 40)
  }

  @Test(arguments: ["0", "-1", "nan", "1e99", "soon"])
  func aSenselessTimeIsRefused(value: String) throws {
    #expect(try workspace.run("info", "in/a.png", "--timeout", value).status == 2)
  }
}
