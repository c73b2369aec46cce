import Testing

@testable import ImgCommand
@testable import ImgTerminal

@Suite struct ProgramTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace() }

  @Test func helpHasThreeSpellings() throws {
    let page = try workspace.run("completions", "--help")
    #expect(page.output.contains("Usage:\n  imgdsl completions SHELL\n"))
    #expect(try workspace.run("help", "completions") == page)
    #expect(try workspace.run("--help", "completions") == page)
  }

  @Test func unknownCommandsGetAHint() throws {
    #expect(
      try workspace.run("manaul") == .error(2, "no command is named 'manaul'", hint: "did you mean 'manual'?")
    )
    #expect(try workspace.run() == .error(2, "a command is missing", hint: "see 'imgdsl --help'"))
  }

  @Test func invalidUTF8IsRefused() throws {
    let outcome = try workspace.shell(#"imgdsl help $'a\xff\e'"#)
    #expect(outcome == .error(2, "the argument 'a\u{FFFD}<U+001B>' is not valid UTF-8"))
  }

  @Test func aFullStandardOutputIsAFailure() throws {
    let outcome = try workspace.shell("imgdsl --help > /dev/full")
    #expect(outcome == .error(1, "cannot write to standard output: no space left on device"))
  }

  @Test(arguments: [("comp", "completions"), ("completions z", "zsh"), ("manual --h", "--help")])
  func bashCompletes(typed: String, offered: String) throws {
    let script = """
      source <(imgdsl completions bash)
      COMP_WORDS=(imgdsl \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _imgdsl; echo "${COMPREPLY[*]}"
      """
    #expect(try workspace.shell(script).output == offered + "\n")
  }

  @Test func theManualNamesEveryOption() throws {
    let manual = try workspace.run("manual").output.replacing("\\-", with: "-")
    for command in Program.commands {
      #expect(manual.contains(".SS \(command.synopsis)\n"))
      #expect(command.options.map(\.synopsis).filter { !manual.contains($0) } == [])
    }
  }
}
