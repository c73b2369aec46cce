import Testing

@Suite struct ClosedStreamTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace.withPictures() }

  @Test(arguments: ["-", "/dev/stdout", "/dev/fd/1"], [">&-", "<&- >&-", "<&- >&- 2>&-"])
  func writingToAClosedOutputFailsAndSparesTheInput(output: String, closing: String) throws {
    let before = try workspace.folder.read("in/a.png")
    #expect(try workspace.shell("imgdsl run look.fx in/a.png \(output) --format png \(closing)").status == 1)
    #expect(try workspace.folder.read("in/a.png") == before)
  }

  @Test(arguments: ["run look.fx - o.png", "run look.fx /dev/stdin o.png", "run - in/a.png o.png", "info -"])
  func readingAClosedInputFails(command: String) throws {
    let outcome = try workspace.shell("imgdsl \(command) <&-")
    #expect(outcome.status == 1 && outcome.errors.contains("cannot read"))
  }

  @Test func aBatchWithoutStreamsWritesTheSameFiles() throws {
    try workspace.write("no picture", to: "in/bad.png")
    let outcome = try workspace.shell(
      """
      imgdsl batch look.fx in --out open
      imgdsl batch look.fx in --out closed --json <&- >&- 2>&-
      echo $?; diff -r open closed && echo same
      """)
    #expect(outcome.output == "1\nsame\n")
  }

  @Test func theStatisticsLeaveOutALargeParent() throws {
    // The shell holds 200 MB when it becomes imgdsl.
    let script = "printf -v large '%200000000s' ''; exec imgdsl run look.fx in/a.png o.png --stats"
    let peak = try #require(try workspace.shell(script).errors.firstMatch(of: /peak memory +(\d+)\.\d MB/))
    #expect((1..<200).contains(try #require(Int(peak.1))))
  }
}
