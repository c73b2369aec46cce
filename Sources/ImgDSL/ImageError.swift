import ImgCodecs
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Why a picture could not be read, described, rendered or written.
public struct ImageError: Error, Sendable, CustomStringConvertible {
  /// What went wrong, for a program to act on.
  public enum Kind: Sendable {
    /// A file or its data is missing, damaged, too large, or in a format that cannot be read.
    case unreadableInput
    /// A file could not be written, or its format cannot hold the picture.
    case unwritableOutput
    /// A recipe, or a value given for one of its `param`s, is wrong. See ``ImageError/diagnostics``.
    case invalidRecipe
    /// A filter's name, a parameter or an option is wrong.
    case invalidArgument
    /// The result is empty or too large, or memory or temporary space ran out.
    case renderFailed
    /// The render was cancelled.
    case cancelled
  }

  /// What went wrong.
  public let kind: Kind
  /// The cause in one line, with the name of the file at fault if there is one.
  public let message: String
  /// A way to put it right, if one is known.
  public let hint: String?
  /// Everything that is wrong with a recipe, in the order of its text. Empty if no recipe is involved.
  public let diagnostics: [Recipe.Diagnostic]
  /// The setting that `hint` speaks of, for a front end that has its own name for it.
  package let remedy: Remedy?

  /// The whole report, laid out as the `imgdsl` command prints it.
  public var description: String {
    guard diagnostics.isEmpty else { return diagnostics.map(\.description).joined(separator: "\n") }
    return message + (hint.map { "\n  hint: \($0)" } ?? "")
  }

  package init(
    _ kind: Kind, _ message: String, hint: String? = nil, remedy: Remedy? = nil,
    diagnostics: [Recipe.Diagnostic] = []
  ) {
    self.kind = kind
    self.message = message
    self.hint = remedy?.advice ?? hint
    self.remedy = remedy
    self.diagnostics = diagnostics
  }

  package init(_ error: RecipeError) {
    let first = error.diagnostics.first { $0.severity == .error }
    self.init(
      error.isFileFailure ? .unreadableInput : .invalidRecipe, first?.message ?? "the recipe is wrong",
      hint: first?.hint, remedy: first?.remedy, diagnostics: error.diagnostics.map(Recipe.Diagnostic.init))
  }

  init(_ error: FilterError) {
    self.init(
      error.underlying is FileError ? .unreadableInput : .invalidArgument, error.message, hint: error.hint,
      remedy: error.remedy)
  }

  /// An inner module's error, in its own words.
  package init(_ kind: Kind, describing error: any Error) {
    self.init(kind, "\(error)", remedy: (error as? any RemediableError)?.remedy)
  }

  static func reading<Value>(_ work: () throws -> Value) throws(ImageError) -> Value {
    do { return try work() } catch { throw ImageError(.unreadableInput, describing: error) }
  }

  static func writing<Value>(_ work: () throws -> Value) throws(ImageError) -> Value {
    do { return try work() } catch { throw ImageError(.unwritableOutput, describing: error) }
  }
}
