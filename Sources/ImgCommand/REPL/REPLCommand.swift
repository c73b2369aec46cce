import ImgDSL
import ImgSystem
import ImgTerminal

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
      OptionGroup(title: "Rendering", EngineArguments.resourceOptions),
    ]
  }

  private static let input = Operand(
    "IN", .file, isRequired: false, replacement: InputArguments.size.description, "A picture to start with")
  private static let preview = PreviewStyle.option(default: "auto, or none for piped input")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    guard arguments[input] != "-" else {
      throw Failure.usage("the picture cannot be standard input, which is where statements come from")
    }
    if let path = arguments[input],
      let mistake = Failure.recipeInPlaceOfPicture(
        path, hint: "start with a picture, then type ':open \(path)'")
    {
      throw mistake
    }
    var options = REPLOptions()
    options.style = arguments[preview] ?? .auto
    options.reading = InputArguments.readOptions(arguments)
    options.writing = OutputArguments.writeOptions(arguments)
    options.format = arguments[OutputArguments.format]
    options.didSave = { OutputArguments.noteUnused(arguments, formats: [$0]) }
    let file = try arguments[input].map {
      try InputArguments.file(at: $0, options: options.reading, for: .frames)
    }
    return try REPL.run(
      options: options, context: EngineArguments.context(arguments, caches: true),
      input: file?.chosenFrames() ?? InputArguments.canvas(arguments).map(Animation.init))
  }
}
