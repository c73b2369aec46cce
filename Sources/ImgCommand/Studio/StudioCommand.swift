import ImgDSL
import ImgStudio
import ImgSystem
import ImgTerminal

/// `imgdsl studio`.
enum StudioCommand: Command {
  static let name: String = "studio"
  static let summary: String = "Edit a recipe in the browser, with sliders, beside its picture"
  static let details: [String] = [
    """
    It prints its address and opens it. Only this computer can reach that address, and only with the token in it. \
    Ctrl-C stops the studio.
    """,
    """
    RECIPE need not exist yet: saving makes it. A recipe can read only files under the working folder. The picture \
    is never changed.
    """,
  ]
  static let examples: [String] = [
    "studio photo.jpg", "studio look.fx photo.jpg", "studio card.fx --size 1200x630 --port 8080 --no-open",
  ]
  static var operands: [OperandDescription] { [recipe.description, input.description] }

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup([port.description, staysClosed.description]),
      OptionGroup(title: "Reading", [InputArguments.size.description] + InputArguments.options),
      OptionGroup(title: "Writing, for Export", OutputArguments.settings),
      OptionGroup(title: "Rendering", EngineArguments.resourceOptions),
    ]
  }

  private static let recipe = Operand("RECIPE", .file, isRequired: false, "The recipe to edit")
  private static let input = Operand(
    "IN", .file, isRequired: false, replacement: InputArguments.size.description, "A picture to start with")
  private static let port = Option(
    "port", .integer(in: 0...65535), "The port to listen on (default: a free one)")
  private static let staysClosed = Option(flag: "no-open", "Only print the address, and start no browser")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    var options = StudioOptions()
    (options.recipePath, options.picturePath) = try paths(arguments)
    options.canvas = try InputArguments.canvas(arguments)
    options.port = UInt16(arguments[port] ?? 0)
    options.reading = InputArguments.readOptions(arguments)
    options.writing = OutputArguments.writeOptions(arguments)
    options.advice = { $0.flagAdvice }
    guard Studio.isAvailable else {
      throw Failure.failed(
        "the studio needs libmicrohttpd, which this imgdsl does not have",
        hint: "install libmicrohttpd12, or to build from source libmicrohttpd-dev")
    }
    let studio = try Studio(options: options, context: EngineArguments.context(arguments, caches: true))
    try Console.output.write("The studio is at \(studio.address)\n")
    if !arguments[staysClosed], !Browser.open(studio.address) {
      Console.note("no browser could be started, so open that address in one")
    }
    // A signal ends the process.
    while true { withExtendedLifetime(studio) { SystemThread.sleep(seconds: 3600) } }
  }

  /// One file alone is the picture, unless it is a recipe.
  private static func paths(_ arguments: ParsedArguments) throws(Failure) -> (
    recipe: String?, picture: String?
  ) {
    var (recipe, picture) = (arguments[recipe], arguments[input])
    if let path = [recipe, picture].compactMap({ $0 }).first(where: { $0 == "-" || FilePath($0).isFolder }) {
      throw .usage(
        "the studio opens files, and not " + (path == "-" ? "standard input" : "the folder \(path)"))
    }
    if let path = recipe, !RecipeText.isRecipeName(path), !FilePath(path).isStream,
      PictureFile.isPictureName(path) || PictureFile.isPicture(at: path)
    {
      guard picture == nil else {
        throw .usage(
          "\(path) is a picture, not a recipe", hint: "the recipe comes first: imgdsl studio RECIPE IN")
      }
      (recipe, picture) = (nil, path)
    }
    if let mistake = picture.flatMap({
      Failure.recipeInPlaceOfPicture($0, hint: "the studio edits one recipe")
    }) {
      throw mistake
    }
    if picture != nil, arguments[InputArguments.size] != nil { throw .usage("give IN or --size, not both") }
    if let folder = recipe.map({ FilePath($0).folder }), !folder.text.isEmpty, !folder.isFolder {
      throw .failed("\(folder): there is no such folder to save the recipe in")
    }
    return (recipe, picture)
  }
}
