import ImgSyntax
import ImgSystem

extension Recipe {
  /// A stretch of a recipe's text. Lines and columns count from 1, and the end is exclusive.
  package struct Place: Sendable {
    package let location: SourceLocation

    package init(_ location: SourceLocation) { self.location = location }

    package var path: String { location.file.name }
    package var start: (line: Int, column: Int) { (location.start.line, location.start.column) }
    package var end: (line: Int, column: Int) { (location.end.line, location.end.column) }
  }
}

extension Recipe.Diagnostic {
  /// An error that a tool found, and not the language.
  package init(
    error message: String, at place: Recipe.Place? = nil, hint: String? = nil, notes: [String] = []
  ) {
    self.init(
      ImgSyntax.Diagnostic(.error, message, at: place?.location, hint: hint, notes: notes.map { .init($0) }))
  }

  package var place: Recipe.Place? { details.location.map(Recipe.Place.init) }
  /// "error" or "warning".
  package var severity: String { details.severity.rawValue }

  package var notes: [(message: String, place: Recipe.Place?)] {
    details.notes.map { ($0.message, $0.location.map(Recipe.Place.init)) }
  }

  package func adding(note: String) -> Self {
    var details = details
    details.notes.append(.init(note))
    return Self(details)
  }

  /// The hint, with a setting in a front end's own words.
  package func hint(advising words: (Remedy) -> String) -> String? { details.advising(words).hint }

  /// The full report, with a final newline.
  package func report(usesColor: Bool, advising words: (Remedy) -> String) -> String {
    DiagnosticRenderer(usesColor: usesColor).render(details.advising(words))
  }
}
