import ImgSystem
import ImgTerminal

/// `imgdsl completions`.
enum CompletionsCommand: Command {
  static let name: String = "completions"
  static let summary: String = "Print a script that completes imgdsl's arguments in a shell"
  static var operands: [OperandDescription] { [shell.description] }
  static let examples: [String] = [
    "completions bash > ~/.local/share/bash-completion/completions/imgdsl",
    "completions zsh > \"${fpath[1]}/_imgdsl\"",
    "completions fish > ~/.config/fish/completions/imgdsl.fish",
  ]

  private static let shells: [String] = ["bash", "zsh", "fish"]
  private static let shell = Operand("SHELL", .words { shells }, shells.listed(with: "or"))

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    switch arguments[shell] {
    case "bash": try Console.output.write(BashCompletions.script)
    case "zsh": try Console.output.write(ZshCompletions.script)
    case "fish": try Console.output.write(FishCompletions.script)
    case let other: throw Failure.usage("SHELL is \(shells.listed(with: "or")), not '\(other)'")
    }
    return .success
  }
}

extension Command {
  /// What to offer for any positional word. Options can stand for operands, so positions are not counted.
  static var operandCompletion: Completion {
    operands.first { if case .file = $0.completion { true } else { false } }?.completion
      ?? operands.first?.completion ?? .nothing
  }
}
