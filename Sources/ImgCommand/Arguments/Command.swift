import ImgTerminal

/// One subcommand of `imgdsl`. Parsing, `--help`, the completions and the manual page all read this.
///
/// To add a command, write a type in a folder of its own and list it in ``Program/commands``.
protocol Command {
  static var name: String { get }
  /// One line, without a full stop.
  static var summary: String { get }
  /// Paragraphs for the command's own help.
  static var details: [String] { get }
  /// The positional arguments, in order. Only the last may be a list.
  static var operands: [OperandDescription] { get }
  static var optionGroups: [OptionGroup] { get }
  /// Command lines, without the leading `imgdsl`.
  static var examples: [String] { get }

  /// What was probably meant by more operands than the command takes.
  static func hint(forTooMany operands: [String]) -> String?

  /// A thrown error is reported as ``Failure/init(_:)`` describes it.
  static func run(_ arguments: ParsedArguments) throws -> ExitCode
}

extension Command {
  static var details: [String] { [] }
  static var operands: [OperandDescription] { [] }
  static var optionGroups: [OptionGroup] { [] }
  static var examples: [String] { [] }

  static func hint(forTooMany operands: [String]) -> String? { nil }

  static var options: [OptionDescription] { optionGroups.flatMap(\.options) }

  /// Such as `imgdsl run RECIPE IN [OUT] [OPTIONS]`.
  static var synopsis: String {
    let words = ["imgdsl", name] + operands.map(\.synopsis) + (optionGroups.isEmpty ? [] : ["[OPTIONS]"])
    return words.joined(separator: " ")
  }
}

/// Options that stand under one heading in the help.
struct OptionGroup: Sendable {
  let title: String
  let options: [OptionDescription]

  init(title: String = "Options", _ options: [OptionDescription]) {
    self.title = title
    self.options = options
  }
}
