import ImgSyntax

/// A stretch of a recipe or of a file that it imports.
package struct RecipePlace: Sendable {
  /// The text that places are in. Many places share one.
  package final class File: Sendable {
    /// Canonical. Nil for a document that has no file.
    package let path: String?
    /// The editor's if the file is open there, and otherwise without a byte order mark and with LF line ends.
    package let text: String
    package let positions: TextPositions
    let offsets: SourceOffsets

    init(path: String?, text: String) {
      (self.path, self.text) = (path, text)
      (positions, offsets) = (TextPositions(text), SourceOffsets(text))
    }
  }

  package let file: File
  /// In UTF-8 bytes of the file's text.
  package let range: Range<Int>
}

/// Makes places of the locations in one document's analysis.
struct PlaceFinder {
  private let document: RecipeDocument
  private var files: [SourceFile: RecipePlace.File] = [:]

  init(_ document: RecipeDocument) { self.document = document }

  mutating func place(of location: SourceLocation) -> RecipePlace {
    let file = files[location.file] ?? file(for: location.file)
    files[location.file] = file
    return RecipePlace(file: file, range: file.offsets.range(of: location.span))
  }

  private func file(for source: SourceFile) -> RecipePlace.File {
    let path = document.identity(of: source)
    let open = source == document.file ? document.text : path.flatMap { document.openTexts[$0] }
    return RecipePlace.File(path: path, text: open ?? source.text)
  }
}
