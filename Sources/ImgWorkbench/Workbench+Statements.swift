import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

extension Workbench {
  /// What typed statements did.
  package struct Addition {
    package fileprivate(set) var warnings: [Recipe.Diagnostic] = []
    /// What the statements that give no picture gave, as a recipe spells it. Those are not kept.
    package fileprivate(set) var values: [String] = []
    /// The pictures that `let`, `param` and `output` named.
    package fileprivate(set) var pictures: [(name: String, image: Image)] = []
    /// The values that `output` named.
    package fileprivate(set) var namedValues: [(name: String, value: String)] = []
    package fileprivate(set) var changesDraft = false
    package fileprivate(set) var changesPicture = false
  }

  /// What could be typed next.
  package struct Completion {
    /// What has been typed of the word, and a candidate replaces.
    package let prefix: String
    package let candidates: [String]
    /// Whether the candidates are labels, which a value follows.
    package let areLabels: Bool
    /// Whether the cursor is inside quotes. The prefix is then the text so far, to be completed as a path.
    package let isInText: Bool
  }

  /// Adds typed statements to the draft.
  ///
  /// - Parameter mayContinue: Whether a leading `|` carries on a `let`, `def` or `output` before it, as in a file.
  package func add(_ typed: TypedText, mayContinue: Bool = false) throws -> Addition {
    var (next, source) = (draft, typed.source)
    var startsWithPipe = SyntaxTree(parsing: source, mayStartWithPipe: true).tokens.first?.kind == .pipe
    if startsWithPipe, mayContinue, let last = next.entries.lastIndex(where: { $0.statement != nil }),
      next.entries[last].stages.isEmpty
    {
      let lines = next.entries[last...].map(\.source.text) + ["  " + typed.text.trimmed]
      source = SourceFile(name: source.name, text: lines.joined(separator: "\n"))
      next.entries.removeSubrange(last...)
      startsWithPipe = false
    }
    var entries = Entry.entries(of: source)
    if startsWithPipe, let first = entries.firstIndex(where: { $0.statement != nil }) {
      entries[first] = next.startingWithFilter(entries[first])
    }
    // The text is run as it was typed first, so that reports point into it.
    let before = try replayer.replay(next)
    var trial = before.session
    var addition = Addition(
      warnings: try trial.run(source, in: replayer.files(for: before)).warnings.map(Recipe.Diagnostic.init))
    for entry in entries {
      var longer = next
      longer.append(entry)
      let replay = try replayer.replay(longer)
      guard let record = replay.records.last, record.entry === entry else { continue }
      if let value = record.evaluation?.shownValues.first {
        addition.values.append(value.literal)
        continue
      }
      next = try longer.removingOutputs(replacedAtEndOf: replay)
      addition.changesDraft = true
      addition.changesPicture = addition.changesPicture || entry.changesImage || entry.animates
      if let name = entry.valueName, let image = replay.session.image(named: name) {
        addition.pictures.append((name, replay.input.derived(image)))
      }
      for output in record.evaluation?.outputs ?? [] {
        if let image = output.image {
          addition.pictures.append((output.name, replay.input.derived(image)))
        } else if let value = output.value {
          addition.namedValues.append((output.name, value.literal))
        }
      }
    }
    if addition.changesDraft {
      try commit(next, cause: typed.text.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }
    return addition
  }

  /// - Parameter text: The statement up to the cursor.
  package func completion(after text: String) -> Completion {
    let found = replay.session.completions(after: text)
    return Completion(
      prefix: found.prefix, candidates: found.candidates.map(\.text),
      areLabels: found.candidates.first?.kind == .label,
      isInText: found.isInText)
  }
}
