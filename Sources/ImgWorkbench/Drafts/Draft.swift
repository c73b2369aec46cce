import ImgDSL
import ImgSyntax

/// A recipe that is being worked on, and the picture that it is tried on. The text is all the state there is:
/// every change is an edit of it, so what is written out replays to what was seen.
package struct Draft {
  /// What `:list` gives a number: a stage of a pipeline, or any other statement.
  package struct Step {
    let entry: Int
    package let stage: Int?
    /// On one line.
    package let text: String

    /// The filter that it calls, or the name that it declares.
    package var name: String {
      let words = text.split { !($0.isLetter || $0.isNumber || $0 == "_" || $0 == ".") }
      return String(words.dropFirst(stage == nil ? 1 : 0).first ?? "")
    }
  }

  var entries: [Entry] = []
  package var input: Animation?
  /// The frame that is shown, as far as there are that many.
  var frame = 0

  /// The same steps on another picture.
  package func with(input: Animation?) -> Draft { Draft(entries: entries, input: input) }

  /// The same, showing another frame.
  package func at(frame: Int) -> Draft { Draft(entries: entries, input: input, frame: frame) }

  /// The same picture with no steps.
  package var emptied: Draft { with(entries: []) }

  func with(entries: [Entry]) -> Draft { Draft(entries: entries, input: input, frame: frame) }

  package var steps: [Step] {
    entries.enumerated().flatMap { index, entry -> [Step] in
      func step(_ span: Span, stage: Int?) -> Step {
        Step(entry: index, stage: stage, text: entry.tree.oneLine(of: span))
      }
      guard let statement = entry.statement else { return [] }
      let stages = entry.stages.enumerated().map { step($1.span, stage: $0) }
      return stages.isEmpty ? [step(statement.span, stage: nil)] : stages
    }
  }

  /// Leaves out what a REPL allows and a file does not: a late version, and the earlier of two `animate`s or of two
  /// outputs of one name.
  mutating func append(_ entry: Entry) {
    if case .version = entry.statement?.kind, entries.contains(where: { $0.statement != nil }) { return }
    if let name = entry.outputName { entries.removeAll { $0.outputName == name } }
    if entry.animates { entries.removeAll(where: \.animates) }
    entries.append(entry)
  }

  /// Does the same for outputs whose names are worked out, which only a replay of this draft tells.
  func removingOutputs(replacedAtEndOf replay: Replay) throws(ImageError) -> Draft {
    let names = Set(replay.records.last?.outputNames ?? [])
    var draft = self
    for record in replay.records.dropLast() {
      guard let shared = record.outputNames.first(where: names.contains) else { continue }
      guard !record.entry.changesImage, record.outputNames.allSatisfy(names.contains) else {
        throw ImageError(
          .invalidRecipe, "the output '\(shared)' comes from an earlier step that does more",
          hint: "drop that step first, or choose another name")
      }
      draft.entries.removeAll { $0 === record.entry }
    }
    return draft
  }

  /// For a pipeline that has lost the `|` before it: at the start of a line, a bare word is a value first.
  func startingWithFilter(_ entry: Entry) -> Entry {
    guard let first = entry.stages.first, case .name(let word) = first.kind,
      entries.contains(where: { $0.valueName == word })
    else { return entry }
    return entry.replacing([(Span(at: first.span.end), "()")])
  }
}
