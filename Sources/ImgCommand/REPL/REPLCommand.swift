import ImgSystem

/// `imgdsl repl`.
enum REPLCommand: Command {
  static let name: String = "repl"
  static let summary: String = "Try filters on a picture and see each result"
  static let details: [String] = [
    """
    Each line is a statement of a recipe, and the picture is drawn after it. Lines that start with a colon are \
    commands: ':help' lists them. ':save' writes the picture and ':write' the recipe.
    """,
    "Piped input runs as a script, which goes on after an error and ends with the worst status that it met.",
  ]
  static let examples: [String] = ["repl photo.jpg", "repl photo.jpg --preview sixel", "repl --size 800x600"]
  static var operands: [OperandDescription] { [input.description] }

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup([preview.description]),
      OptionGroup(title: "Reading", [InputArguments.size.description] + InputArguments.options),
      OptionGroup(title: "Writing, for :save", OutputArguments.options),
      OptionGroup(title: "Rendering", EngineArguments.previewOptions),
    ]
  }

  private static let input = Operand(
    "IN", .file, isRequired: false, replacement: InputArguments.size.description, "A picture to start with")
  private static let preview = PreviewStyle.option(default: "auto, or none for piped input")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    guard arguments[input] != "-" else {
      throw Failure.usage("the picture cannot be standard input, which is where statements come from")
    }
    if let path = arguments[input], path.lowercased().hasSuffix(".fx") {
      throw Failure.usage(
        "\(path) is a recipe, not a picture", hint: "start with a picture, then type ':open \(path)'")
    }
    let isInteractive = FileDescriptor.standardInput.isTerminal
    // A script's output is plain text even on a terminal, which is what a dumb one gets.
    if !isInteractive { ThisProcess.setEnvironmentVariable("TERM", to: "dumb") }
    let picture = try InputArguments.image(at: arguments[input], arguments)
    if isInteractive { Signals.install() }
    defer { if isInteractive { TerminalMode.restore() } }
    let repl = try REPL(
      arguments, input: picture, style: arguments[preview] ?? .auto, isInteractive: isInteractive)
    return repl.run()
  }
}
