import ImgDSL
import ImgSyntax

extension Draft {
  package func dropping(_ step: Step) throws(ImageError) -> Draft {
    guard entries[step.entry].stages.count > 1 else {
      var draft = self
      draft.entries.remove(at: step.entry)
      return draft
    }
    return try editing(step) { list, index throws(ImageError) in try list.removing(index) }
  }

  /// The draft with other code in a step's place. Its paths start where those of the step did.
  package func replacing(_ step: Step, with code: String) throws(ImageError) -> Draft {
    try editing(step) { list, index throws(ImageError) in try list.replacing(index, with: code) }
  }

  /// - Parameters:
  ///   - index: A position in ``steps``.
  ///   - destination: The position that the step has afterwards.
  package func moving(_ index: Int, to destination: Int) throws(ImageError) -> Draft {
    let steps = steps
    let range = steps[min(index, destination)].entry...steps[max(index, destination)].entry
    guard entries[range].allSatisfy({ $0.folder == entries[range.lowerBound].folder }) else {
      return try movingAsEntry(index, to: destination)
    }
    let list = list(of: range)
    let (running, skipped) = (list.runningIndices, steps.count { $0.entry < range.lowerBound })
    return rewriting(range, as: try list.moving(running[index - skipped], to: running[destination - skipped]))
  }

  /// The step that a look would take the place of.
  package func step(replacedBy look: Look) -> Step? {
    guard let last = entries.lastIndex(where: \.changesImage),
      list(of: last...last).indexOfStep(replacedBy: look) != nil
    else { return nil }
    return steps.last { $0.entry == last }
  }

  /// Steps whose paths start from different folders cannot share a statement.
  private func movingAsEntry(_ index: Int, to destination: Int) throws(ImageError) -> Draft {
    var draft = self
    for cut in [index, index + 1, destination + (index < destination ? 1 : 0)] where cut < steps.count {
      let step = draft.steps[cut]
      if step.stage ?? 0 > 0 { draft = try draft.editing(step) { $0.splitting(before: $1).text } }
    }
    let steps = draft.steps
    let entry = draft.entries.remove(at: steps[index].entry)
    draft.entries.insert(entry, at: steps[destination].entry)
    return draft
  }

  private func editing(_ step: Step, _ edit: (StepList, Int) throws(ImageError) -> String) throws(ImageError)
    -> Draft
  {
    let list = list(of: step.entry...step.entry)
    return rewriting(step.entry...step.entry, as: try edit(list, list.runningIndices[step.stage ?? 0]))
  }

  private func list(of range: ClosedRange<Int>) -> StepList {
    StepList(
      entries[range].map(\.source.text).joined(separator: "\n"),
      earlierValues: Set(entries[..<range.lowerBound].compactMap(\.valueName)))
  }

  private func rewriting(_ range: ClosedRange<Int>, as text: String) -> Draft {
    var added = Entry.entries(of: SourceFile(name: entries[range.lowerBound].source.name, text: text))
    if text.hasPrefix("\n"), let first = added.first { added[0] = first.replacing([(Span(at: 0), "\n")]) }
    var draft = self
    draft.entries.replaceSubrange(range, with: added)
    return draft
  }
}

extension StepList {
  /// To a draft, a step that is switched off is a comment like any other.
  fileprivate var runningIndices: [Int] { steps.indices.filter { steps[$0].isOn } }
}
