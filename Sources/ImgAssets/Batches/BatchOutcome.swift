import ImgDSL
import ImgSystem

/// What became of one input of a batch.
package struct BatchOutcome {
  package enum Status: String, CaseIterable, Sendable {
    case written, unchanged, failed
    /// A dry run would have written it.
    case pending
  }

  package struct File {
    /// The name of an `output`, or nil for the recipe's result.
    package let output: String?
    package let path: String
    package let status: Status
  }

  package let input: String
  package internal(set) var files: [File] = []
  package internal(set) var error: ImageError?
  /// What is doubtful in the recipe, for this picture.
  package internal(set) var diagnostics: [Recipe.Diagnostic] = []
  /// About the picture and the files that the recipe loaded.
  package internal(set) var warnings: [String] = []
  /// What was lost on the way into the formats.
  package internal(set) var notes: [(message: String, remedy: Remedy?)] = []
}
