import ImgCodecs
import ImgLanguage
import ImgSyntax
import ImgSystem

/// A recipe that has been parsed and checked, with its imports. It can be applied to any number of images.
///
/// A recipe can read any picture, colour table or recipe that the process can. It cannot write files or run programs.
public struct Recipe: Sendable {
  /// What a recipe made of an image.
  public struct Results: Sendable {
    /// The current image at the end of the recipe.
    public let image: Image
    /// The image of each `output` statement, by name.
    public let outputs: [String: Image]
    package let evaluation: Evaluation
  }

  package let checked: CheckedRecipe

  /// The names of its `param`s, in order.
  public var parameterNames: [String] { checked.parameterNames }
  /// The names of its `output`s, in order.
  public var outputNames: [String] { checked.outputNames }
  /// What is doubtful in it, though not wrong.
  public var warnings: [Diagnostic] { checked.warnings.map(Diagnostic.init) }

  /// Reads a recipe file. The paths in it start from its folder.
  public init(contentsOf path: String) throws(ImageError) {
    try self.init(Self.source(named: path, bytes: Self.bytes(at: path)))
  }

  /// Parses a recipe's text.
  ///
  /// - Parameters:
  ///   - text: The recipe.
  ///   - path: What diagnostics call the text. The paths in it start from this path's folder.
  /// - Throws: An error with all of the recipe's diagnostics.
  public init(_ text: String, path: String = "<recipe>") throws(ImageError) {
    try self.init(SourceFile(name: path, text: text))
  }

  package init(_ source: SourceFile) throws(ImageError) {
    do {
      checked = try CheckedRecipe(source, imports: FileImports())
    } catch {
      throw ImageError(error)
    }
  }

  /// Applies the recipe, with values for some of its `param`s. It computes no pixels, except that `trim`
  /// measures its input to find its size.
  public func results(for input: Image, parameters: [String: ParameterValue] = [:]) throws(ImageError)
    -> Results
  {
    try results(for: input, overrides: parameters.mapValues { .value($0.argument) })
  }

  package func results(for input: Image, overrides: [String: Override], pixelScale: Double = 1)
    throws(ImageError)
    -> Results
  {
    let files = FileEnvironment(options: input.origin.options, pixelScale: pixelScale)
    do {
      let evaluation = try checked.evaluate(input: input.graph, overrides: overrides, environment: files)
      let outputs = evaluation.outputs.map { ($0.name, input.derived($0.image, warnings: files.notes)) }
      return Results(
        image: input.derived(evaluation.image, warnings: files.notes), outputs: Dictionary(outputs) { $1 },
        evaluation: evaluation)
    } catch {
      throw ImageError(error)
    }
  }

  /// A stored recipe's text. Parsing it names a picture or another kind of file that was given by mistake.
  package static func source(named name: String, bytes: [UInt8]) -> SourceFile {
    SourceFile(name: name, bytes: bytes, foreignKind: FileSignature.kindOfNonRecipe(bytes))
  }

  /// A recipe's file as it is stored. `file` is read in place of the path if it is given.
  package static func bytes(at path: String, from file: FileDescriptor? = nil) throws(ImageError) -> [UInt8] {
    do {
      return try (file ?? FileDescriptor(path: path)).readToEnd(limit: SyntaxLimits.sourceBytes + 1)
    } catch {
      throw ImageError(.unreadableInput, "\(path): cannot read the recipe: \(error)")
    }
  }
}

extension Image {
  /// This image with a recipe applied. For the recipe's named outputs, use ``Recipe/results(for:parameters:)``.
  public func applying(_ recipe: Recipe, parameters: [String: ParameterValue] = [:]) throws(ImageError)
    -> Image
  {
    try recipe.results(for: self, parameters: parameters).image
  }
}
