import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

extension RecipeDocument {
  /// An error or a warning.
  package struct Problem: Sendable {
    package let range: Range<Int>
    package let isError: Bool
    package let message: String
    package let hint: String?
    package let fixes: [Fix]
    /// Where it really is, if that is in an import, and the calls and the turn of a loop that led there.
    package let notes: [(message: String, place: RecipePlace?)]
  }

  /// A change that does what a hint says.
  package struct Fix: Hashable, Sendable {
    package let title: String
    package let edits: [TextEdit]
  }

  /// What `imgdsl check` reports. One inside an import is placed at the import or the call in this text.
  ///
  /// Each use runs the recipe on stand-ins. After a cancellation it gives those that were found by then.
  package var problems: [Problem] {
    var finder = PlaceFinder(self)
    let diagnostics = analysis.diagnostics(host: environment)
    return diagnostics.filter { $0.location != nil || !environment.isCancelled }.map { diagnostic in
      let isOwn = diagnostic.location?.file == file
      let own =
        isOwn ? diagnostic.location : diagnostic.notes.compactMap(\.location).first { $0.file == file }
      var (message, notes) = (
        diagnostic.message, diagnostic.notes.filter { $0.location == nil || $0.location != own }
      )
      if !isOwn, let origin = diagnostic.location {
        message = "\(FilePath(origin.file.name).name):\(origin.start.line):\(origin.start.column): \(message)"
        notes.insert(Diagnostic.Note(diagnostic.message, at: origin), at: 0)
      }
      return Problem(
        range: offsets.range(of: own?.span ?? Span(at: 0)), isError: diagnostic.severity == .error,
        message: message, hint: diagnostic.hint, fixes: isOwn ? fix(for: diagnostic).map { [$0] } ?? [] : [],
        notes: notes.map { note in
          (note.message, note.location.flatMap { $0.file.isBuiltInModule ? nil : finder.place(of: $0) })
        })
    }
  }
}
