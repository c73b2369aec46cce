import ImgCodecs
import ImgDSL
import ImgSystem

/// IN, and the options that say how pictures are read.
enum InputArguments {
  static let size = Option("size", .dimensions, "A transparent canvas, in place of IN")
  static let frame = Option(
    "frame", .integer(in: 0...1_000_000), "The frame of an animation or the page of a TIFF, from 0")
  static let maximumPixels = Option(
    "max-pixels", .pixelCount, "Refuse larger pictures, whether read or made (default 1000M)")

  /// `--size` is apart, since not every command has an IN for it to stand for.
  static var options: [OptionDescription] { [frame.description, maximumPixels.description] }

  static func operand(isRequired: Bool) -> Operand<String?> {
    Operand(
      "IN", .file, isRequired: isRequired, replacement: size.description, "A picture, or - for standard input"
    )
  }

  static func readOptions(_ arguments: ParsedArguments) -> ReadOptions {
    ReadOptions(
      maximumPixels: arguments[maximumPixels] ?? ReadOptions().maximumPixels, frame: arguments[frame])
  }

  /// The picture at `path`, or else the canvas of `--size`, or else nil.
  ///
  /// - Parameter mayLoadOthers: Whether `--frame` may be meant for another file, so that a still picture ignores it.
  static func image(at path: String?, _ arguments: ParsedArguments, mayLoadOthers: Bool = false) throws
    -> Image?
  {
    let options = readOptions(arguments)
    var fileOptions = options.fileOptions
    fileOptions.stillIgnoresFrame = mayLoadOthers
    if let path { return Image(try file(at: path, options: fileOptions), options: options) }
    return try arguments[size].map { try Image(width: $0.width, height: $0.height, options: options) }
  }

  /// Opens a picture that the command line names, where `-` is standard input.
  static func file(at path: String, options: ImageFile.Options) throws -> ImageFile {
    guard path != "-" else {
      if FileDescriptor.standardInput.isTerminal {
        throw Failure.usage("standard input is a terminal, not a picture")
      }
      return try ImageFile(descriptor: .standardInput, name: "standard input", options: options)
    }
    do {
      return try ImageFile(path: path, options: options)
    } catch {
      guard case .notAnImage = error.problem, path.lowercased().hasSuffix(".fx") else { throw error }
      throw Failure.usage(
        "\(path) is a recipe, not a picture", hint: "one recipe comes first, then the pictures")
    }
  }

  /// Standard input can be read only once.
  static func checkStandardInput(among paths: [String?]) throws(Failure) {
    if paths.count(where: { $0 == "-" }) > 1 { throw .usage("only one argument can be standard input") }
  }
}
