import ImgTerminal

/// `imgdsl studio`.
enum StudioCommand: Command {
  static let name: String = "studio"
  static let summary: String = "Not built yet"

  static func run(_ arguments: ParsedArguments) throws -> ExitCode { throw Failure.usage("not built yet") }
}
