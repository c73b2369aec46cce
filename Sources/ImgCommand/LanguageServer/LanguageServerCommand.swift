import ImgTerminal

/// `imgdsl lsp`.
enum LanguageServerCommand: Command {
  static let name: String = "lsp"
  static let summary: String = "Not built yet"

  static func run(_ arguments: ParsedArguments) throws -> ExitCode { throw Failure.usage("not built yet") }
}
