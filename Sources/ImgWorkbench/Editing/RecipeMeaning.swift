import ImgLanguage
import ImgSyntax

/// What every word of a document stands for, in a form that can be compared across a change of name.
struct RecipeMeaning {
  private enum Target: Equatable {
    /// The start of the name that defines it.
    case definition(path: String?, offset: Int)
    case builtIn(Referent)
  }

  let text: String
  let path: String?
  let canonicalPath: String?
  private let targets: [Target]
  private let errorCount: Int

  init(_ document: RecipeDocument) {
    (text, path, canonicalPath) = (document.text, document.path, document.canonicalPath)
    errorCount = document.analysis.errorCount
    var finder = PlaceFinder(document)
    let words = document.analysis.referents.filter { $0.key.file == document.file }
    targets = words.sorted { $0.key.span.start < $1.key.span.start }.map { _, referent in
      guard case .symbol(let symbol) = referent else { return .builtIn(referent) }
      let place = finder.place(of: symbol.location)
      return .definition(path: place.file.path, offset: place.range.lowerBound)
    }
  }

  /// - Parameter edits: By canonical path, each file's in its order.
  func survives(_ edits: [String?: [TextEdit]], as later: RecipeMeaning) -> Bool {
    let shifts = edits.mapValues { edits in
      var total = 0
      return edits.map { edit in
        total += edit.text.utf8.count - edit.range.count
        return (start: edit.range.lowerBound, total: total)
      }
    }
    let moved = targets.map { target -> Target in
      guard case .definition(let path, let offset) = target else { return target }
      let shift = shifts[path]?.prefix(whileSorted: { $0.start < offset }).last?.total ?? 0
      return .definition(path: path, offset: offset + shift)
    }
    return moved == later.targets && errorCount == later.errorCount
  }
}
