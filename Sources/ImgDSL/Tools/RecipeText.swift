import ImgCodecs
import ImgSyntax
import ImgSystem

/// A recipe's text as it was typed or stored, not yet checked.
package struct RecipeText: Sendable {
  /// A longer text is refused.
  package static var byteLimit: Int { SyntaxLimits.sourceBytes }

  /// Whether the path ends as a recipe's does.
  package static func isRecipeName(_ path: String) -> Bool { path.lowercased().hasSuffix(".fx") }

  package let source: SourceFile
  package let storedBytes: [UInt8]
  /// What the file is, such as "a PNG picture", if it is plainly no recipe.
  package let foreignKind: String?

  package init(_ text: String, name: String = "<recipe>") {
    (source, storedBytes, foreignKind) = (SourceFile(name: name, text: text), Array(text.utf8), nil)
  }

  /// `descriptor` is read in place of the path if it is given.
  package init(path: String, from descriptor: FileDescriptor? = nil) throws(ImageError) {
    storedBytes = try Recipe.bytes(at: path, from: descriptor)
    foreignKind = FileSignature.kindOfNonRecipe(storedBytes)
    source = SourceFile(name: path, bytes: storedBytes, foreignKind: foreignKind)
  }

  package var name: String { source.name }

  /// The text with `\n` line ends. Throws if the bytes are no text, so that editing it would lose some.
  package func editable() throws(ImageError) -> String {
    guard let defect = source.defect else { return source.text }
    throw ImageError(.invalidRecipe, "\(name): \(defect.message)", hint: defect.hint)
  }

  /// Throws an error with all of the recipe's diagnostics.
  ///
  /// - Parameter observer: Is told each import before it is read.
  package func checked(observer: ((String) -> Void)? = nil) throws(ImageError) -> Recipe {
    try Recipe(source, observer: observer)
  }

  /// The text in the standard layout. Only an error of syntax prevents that.
  package func formatted() throws(ImageError) -> String {
    let tree = SyntaxTree(parsing: source)
    if let text = RecipeFormatter.format(tree) { return text }
    throw ImageError(
      .invalidRecipe, "\(name) has a syntax error", diagnostics: tree.diagnostics.map(Recipe.Diagnostic.init))
  }
}
