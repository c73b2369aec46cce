import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Why a command stops, in the words that the user sees.
struct Failure: Error, Equatable {
  let status: ExitCode
  let message: String
  let hint: String?
  /// If there are any, they are printed in place of the message.
  var diagnostics: [Diagnostic] = []

  /// The command line is wrong.
  static func usage(_ message: String, hint: String? = nil) -> Failure {
    Failure(status: .usage, message: message, hint: hint)
  }

  /// A file or a render failed.
  static func failed(_ message: String, hint: String? = nil) -> Failure {
    Failure(status: .failure, message: message, hint: hint)
  }
}

extension Failure {
  /// The library's errors keep their kind. Any other is a failed file or render, in its own words.
  init(_ thrown: any Error) {
    guard let error = thrown as? ImageError ?? (thrown as? RecipeError).map(ImageError.init) else {
      self =
        thrown as? Failure ?? .failed("\(thrown)", hint: (thrown as? any RemediableError)?.remedy?.flagAdvice)
      return
    }
    self.init(
      status: error.kind == .invalidRecipe || error.kind == .invalidArgument ? .usage : .failure,
      message: error.message, hint: error.remedy?.flagAdvice ?? error.hint,
      diagnostics: error.diagnostics.map { $0.details.advising(\.flagAdvice) })
  }
}
