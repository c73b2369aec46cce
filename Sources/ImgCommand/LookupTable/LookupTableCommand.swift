import ImgCodecs
import ImgDSL
import ImgLanguage
import ImgRender
import ImgSyntax
import ImgSystem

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
  static var optionGroups: [OptionGroup] { [OptionGroup(RecipeArguments.options + [size.description])] }

  private static let output = Operand("OUT", .file, "The .cube file to write, or - for standard output")
  private static let size = Option("size", .integer(in: 2...129), "Samples along each axis (default 33)")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let path = arguments[output]
    // This also keeps swapped arguments from replacing the recipe.
    guard path == "-" || path.lowercased().hasSuffix(".cube") else {
      throw Failure.usage("\(path): the name of a table must end in .cube", hint: "usage: \(synopsis)")
    }
    let side = arguments[size] ?? 33
    let lattice = try lattice(side: side)
    let results = try RecipeArguments.results(
      of: try RecipeArguments.recipe(arguments), for: lattice, arguments)
    let (steps, result) = (results.evaluation.steps, results.image.graph)
    func isBakeable(_ image: ImageGraph) -> Bool {
      image.extent == lattice.bounds && image.isColorFunction(of: lattice.graph)
    }
    guard isBakeable(result) else {
      throw refusal(steps, "it depends on more than each pixel's own colour") { isBakeable($0) }
    }
    if let location = results.evaluation.firstSizeRead {
      throw refusal("a recipe that reads the picture's size cannot be baked into a table", at: location)
    }
    let colors = try RenderContext(cacheLimit: 0).renderer.values(
      of: result, in: lattice.bounds, as: .encoded)
    guard colors.allSatisfy({ $0.w > 0.999 }) else {
      throw refusal(steps, "it makes pixels transparent") { !$0.layout.hasAlpha }
    }
    let values = colors.flatMap { [$0.x, $0.y, $0.z] }.map { $0.clamped(to: 0...1) }
    let bytes = ColorLookupTable(cube: .init(size: side, values: values)).cubeFile()
    if path == "-" {
      try Console.output.write(String(decoding: bytes, as: UTF8.self))
    } else {
      try ReplacementFile.write(bytes, to: path)
    }
    return .success
  }

  /// Every sample of the cube as one pixel, with red varying fastest.
  private static func lattice(side: Int) throws -> Image {
    let levels = (0..<side).map { Float($0) / Float(side - 1) }
    var values: [Float] = []
    for blue in levels {
      for green in levels {
        for red in levels { values += [red, green, blue] }
      }
    }
    let bytes = values.withUnsafeBytes(Array.init)
    return Image(try Bitmap(width: side * side, height: side, channels: .rgb, depth: .float32, bytes: bytes))
  }

  /// Blames the step after the last whose image was still sound.
  private static func refusal(_ steps: [Evaluation.Step], _ reason: String, isSound: (ImageGraph) -> Bool)
    -> Failure
  {
    let step = steps.dropFirst(steps.lastIndex { isSound($0.image) }.map { $0 + 1 } ?? 0).first
    let message = "\(step?.name.map { "'\($0)'" } ?? "this step") cannot be baked into a table: \(reason)"
    return refusal(message, at: step?.location)
  }

  private static func refusal(_ message: String, at location: SourceLocation?) -> Failure {
    Failure(
      status: .usage, message: message, hint: nil, diagnostics: [Diagnostic(.error, message, at: location)])
  }
}
