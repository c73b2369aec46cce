import ImgCodecs
import ImgLanguage
import ImgSyntax
import ImgSystem

/// A recipe that has been parsed and checked, with its imports. It can be applied to any number of images.
///
/// A recipe cannot write files or run programs. It can read any picture, colour table or recipe that the process can,
/// unless a ``RecipeHost`` confines it.
public struct Recipe: Sendable {
  package let checked: CheckedRecipe
  /// What it was confined to when it was read. That holds wherever it is applied.
  let files: FileAccess
  /// False for text whose paths have no folder to start from.
  let hasFolder: Bool

  /// The names of its `param`s, in order.
  public var parameterNames: [String] { checked.parameterNames }
  /// Its `param`s, in order.
  public var parameters: [Parameter] { checked.parameters.map(Parameter.init) }
  /// The names of its `output`s, in order. One that is worked out, as `"w\(w)"` is, is only in the ``Results``.
  public var outputNames: [String] { checked.outputNames }
  /// What is doubtful in it, though not wrong.
  public var warnings: [Diagnostic] { checked.warnings.map(Diagnostic.init) }

  /// Reads a recipe file. The paths in it start from its folder.
  public init(contentsOf path: String) throws(ImageError) {
    try self.init(contentsOf: path, host: RecipeHost())
  }

  /// Reads a recipe file, which may itself lie anywhere. The host's ``RecipeHost/files`` hold for its imports, and
  /// for all that it reads when it is applied.
  public init(contentsOf path: String, host: RecipeHost) throws(ImageError) {
    try self.init(Self.source(named: path, bytes: Self.bytes(at: path)), host: host)
  }

  /// Parses a recipe's text.
  ///
  /// - Parameters:
  ///   - text: The recipe.
  ///   - path: What diagnostics call the text. The paths in it start from this path's folder.
  /// - Throws: An error with all of the recipe's diagnostics.
  public init(_ text: String, path: String = "<recipe>") throws(ImageError) {
    try self.init(text, path: path, host: RecipeHost())
  }

  /// Parses a recipe's text. The host's ``RecipeHost/files`` hold for its imports, and for all that it reads when it
  /// is applied.
  public init(_ text: String, path: String = "<recipe>", host: RecipeHost) throws(ImageError) {
    try self.init(
      SourceFile(name: path, text: text), hasFolder: !FilePath(path).folder.text.isEmpty, host: host)
  }

  /// - Parameter observer: Is told each import before it is read.
  package init(
    _ source: SourceFile, hasFolder: Bool = true, host: RecipeHost = RecipeHost(),
    observer: ((String) -> Void)? = nil
  ) throws(ImageError) {
    self.hasFolder = hasFolder
    files = hasFolder ? host.files : host.files.startingInFolder
    var environment = FileEnvironment(host: RecipeHost(cancellation: host.cancellation, files: files))
    environment.observer = observer
    do {
      checked = try CheckedRecipe(source, host: environment)
    } catch {
      throw host.explain(ImageError(error))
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
