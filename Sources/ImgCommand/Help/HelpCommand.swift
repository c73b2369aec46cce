import ImgTerminal

/// `imgdsl help`.
enum HelpCommand: Command {
  static let name: String = "help"
  static let summary: String = "List the commands, or describe one"
  static var operands: [OperandDescription] { [topic.description] }

  private static let topic = Operand(
    "COMMAND", .words { Program.commands.map { $0.name } }, isRequired: false, "The command to describe")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let command = try arguments[topic].map(Program.command)
    try Console.output.write(command.map(HelpPage.text) ?? HelpPage.overview)
    return .success
  }
}
