import ImgDSL
import ImgSystem

/// Why a command stops, in the words that the user sees.
package struct Failure: Error, Equatable {
  package let status: ExitCode
  package let message: String
  package var hint: String?
  /// If there are any, they are printed in place of the message.
  package var diagnostics: [Recipe.Diagnostic] = []
  private var remedy: Remedy?

  /// The command line is wrong.
  package static func usage(_ message: String, hint: String? = nil) -> Failure {
    Failure(status: .usage, message: message, hint: hint)
  }

  /// A file or a render failed.
  package static func failed(_ message: String, hint: String? = nil) -> Failure {
    Failure(status: .failure, message: message, hint: hint)
  }

  /// The error for a path that should name a picture, if it names a recipe.
  package static func recipeInPlaceOfPicture(_ path: String, hint: String) -> Failure? {
    RecipeText.isRecipeName(path) ? .usage("\(path) is a recipe, not a picture", hint: hint) : nil
  }

  /// For a report that has no place for a hint.
  package var messageWithRemedy: String { message + (remedy.map { "; \($0.flagAdvice)" } ?? "") }

  /// Its diagnostics, or else one that stands for it.
  package var asDiagnostics: [Recipe.Diagnostic] {
    diagnostics.isEmpty ? [Recipe.Diagnostic(error: message, hint: hint)] : diagnostics
  }
}

extension Failure {
  /// The library's errors keep their kind. Any other is a failed file or render, in its own words.
  package init(_ thrown: any Error) {
    if let failure = thrown as? Failure {
      self = failure
      return
    }
    let error = ImageError(thrown, or: .renderFailed)
    self.init(
      status: error.kind == .invalidRecipe || error.kind == .invalidArgument ? .usage : .failure,
      message: error.message, hint: error.remedy?.flagAdvice ?? error.hint, diagnostics: error.diagnostics,
      remedy: error.remedy)
  }
}
