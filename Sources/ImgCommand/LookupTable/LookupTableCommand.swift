import ImgDSL
import ImgSystem
import ImgTerminal

/// `imgdsl lut`.
enum LookupTableCommand: Command {
  static let name: String = "lut"
  static let summary: String = "Bake a colour-only recipe into a .cube table"
  static let details: [String] = [
    """
    The table maps sRGB to sRGB, for video editors and for the lut filter. A step that depends on a pixel's \
    position or its neighbours, or that changes the size or the alpha, cannot be baked, and is named.
    """
  ]
  static let examples: [String] = [
    "lut look.fx look.cube", "lut -e 'chrome | contrast(1.1)' --size 65 chrome.cube",
  ]
  static var operands: [OperandDescription] { [RecipeArguments.path.description, output.description] }
  static var optionGroups: [OptionGroup] {
    [OptionGroup(RecipeArguments.options + [size.description, Timeout.option.description])]
  }

  private static let output = Operand("OUT", .file, "The .cube file to write, or - for standard output")
  private static let size = Option("size", .integer(in: 2...129), "Samples along each axis (default 33)")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    try Timeout.startWatchdog(arguments)
    let path = arguments[output]
    // This also keeps swapped arguments from replacing the recipe.
    guard path == "-" || path.lowercased().hasSuffix(".cube") else {
      throw Failure.usage("\(path): the name of a table must end in .cube", hint: "usage: \(synopsis)")
    }
    let cube = try ColorCube(side: arguments[size] ?? 33)
    let recipe = try RecipeArguments.recipe(arguments)
    let settings = try RecipeArguments.recipeSettings(arguments).wanting(
      result: true, outputs: [], values: false)
    let results = try RecipeArguments.results(of: recipe, for: cube.lattice, settings: settings)
    if path != "-" { try LoadedFiles(results.files).checkNotReplaced(by: path) }
    let bytes = try cube.file(of: results)
    if path == "-" {
      try Console.output.write(String(decoding: bytes, as: UTF8.self))
    } else {
      try ReplacementFile.write(bytes, to: path)
    }
    return .success
  }
}
