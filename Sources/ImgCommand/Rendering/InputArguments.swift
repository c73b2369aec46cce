import ImgDSL
import ImgSystem
import ImgTerminal

/// IN, and the options that say how pictures are read.
enum InputArguments {
  static let size = Option("size", .dimensions, "A transparent canvas, in place of IN")
  static let frame = Option(
    "frame", .integer(in: 0...1_000_000), "One frame of an animation, or a page of a TIFF, from 0")
  static let maximumPixels = Option(
    "max-pixels", .pixelCount, "Refuse larger pictures, whether read or made (default 1000M)")
  static let strict = Option(flag: "strict", "Treat a warning about a picture as a failure")

  /// `--size` is apart, since not every command has an IN for it to stand for.
  static var options: [OptionDescription] {
    [frame.description, maximumPixels.description, strict.description]
  }

  static func operand(isRequired: Bool) -> Operand<String?> {
    Operand(
      "IN", .file, isRequired: isRequired, replacement: size.description, "A picture, or - for standard input"
    )
  }

  static func readOptions(_ arguments: ParsedArguments) -> ReadOptions {
    var options = ReadOptions(
      maximumPixels: arguments[maximumPixels] ?? ReadOptions().maximumPixels, frame: arguments[frame])
    options.isStrict = arguments[strict]
    return options
  }

  /// The canvas of `--size`.
  static func canvas(_ arguments: ParsedArguments) throws -> Image? {
    try arguments[size].map { try Image(width: $0.width, height: $0.height, options: readOptions(arguments)) }
  }

  /// A recipe at work on the picture at `path`, or else on the canvas of `--size`, or else on `standIn`.
  static func frames(
    of recipe: Recipe, at path: String?, _ arguments: ParsedArguments, settings: RecipeSettings,
    files: FileEnvironment, standIn: Image? = nil
  ) throws -> RecipeFrames {
    if let path {
      let file = try file(at: path, options: readOptions(arguments), for: .input(of: recipe))
      return try RecipeFrames(recipe, input: file, settings: settings, files: files, frame: arguments[frame])
    }
    guard let image = try canvas(arguments) ?? standIn else { throw Failure.usage("IN is missing") }
    return try RecipeFrames(
      recipe, input: Animation(image), settings: settings, files: files, frame: arguments[frame])
  }

  /// Opens a picture that the command line names, where `-` is standard input.
  static func file(at path: String, options: ReadOptions, for use: PictureFile.Use = .picture) throws
    -> PictureFile
  {
    guard path != "-" else {
      if FileDescriptor.standardInput.isTerminal {
        throw Failure.usage("standard input is a terminal, not a picture")
      }
      return try PictureFile(
        path: "standard input", from: .standardInput, options: options, for: use)
    }
    do {
      return try PictureFile(path: path, options: options, for: use)
    } catch {
      guard FilePath(path).exists, !PictureFile.isPicture(at: path),
        let mistake = Failure.recipeInPlaceOfPicture(path, hint: "one recipe comes first, then the pictures")
      else { throw error }
      throw mistake
    }
  }

  /// Standard input can be read only once.
  static func checkStandardInput(among paths: [String?]) throws(Failure) {
    if paths.count(where: { $0 == "-" }) > 1 { throw .usage("only one argument can be standard input") }
  }
}
