import ImgLanguageServer
import ImgSystem
import ImgTerminal

/// `imgdsl lsp`.
enum LanguageServerCommand: Command {
  static let name: String = "lsp"
  static let summary: String = "Serve an editor with errors, completion and more"
  static let details: [String] = [
    "An editor starts this command, and speaks the Language Server Protocol on its standard input and output.",
    "The exit status is 0 if the editor asked for a shutdown first, and otherwise 1.",
  ]
  static let examples: [String] = ["lsp"]
  static var optionGroups: [OptionGroup] { [OptionGroup([stdio.description])] }

  private static let stdio = Option(flag: "stdio", "Changes nothing. Some editors pass it")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    LanguageServer.serve(input: .standardInput, output: .standardOutput) ? .success : .failure
  }
}
