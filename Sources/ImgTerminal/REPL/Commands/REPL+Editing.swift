import ImgDSL
import ImgSystem
import ImgWorkbench

extension REPL {
  func list() throws {
    let steps = draft.steps
    guard !steps.isEmpty else { return try say("no steps yet") }
    let width = String(steps.count).count
    try Console.output.write(
      lines: steps.enumerated().map { index, step in
        let number = String(repeating: " ", count: width - String(index + 1).count) + String(index + 1)
        let pipe = step.stage ?? 0 > 0 ? "  | " : ""
        return "\(Console.output.styled(number, .dim))  \(pipe)\(step.text.printable)"
      })
  }

  func drop(_ word: String) throws {
    guard !word.isEmpty else {
      throw Failure.usage("':drop' needs a step's number", hint: "':list' shows them")
    }
    try drop(step(named: word), cause: ":drop \(word)")
  }

  func drop(_ step: Draft.Step, cause: String) throws {
    try commit(draft.dropping(step), cause: cause, unless: "the step stays")
    try say("dropped \(step.text)")
    try showPicture()
  }

  /// Takes a step, and its new text. Without that, the next line starts as the whole command, with the present text.
  func edit(_ argument: String) throws {
    let (word, text) = argument.firstWordAndRest
    let index = try index(ofStepNamed: word)
    let step = draft.steps[index]
    guard !text.isEmpty else {
      let line = ":edit \(index + 1) \(step.text)"
      if reader?.prefill(with: line) == true { return }
      throw Failure.usage("':edit' needs the step's new text here", hint: "change this line: \(line)")
    }
    // `:list` shows a `|` before a stage, so it may have been copied along.
    let code = text.hasPrefix("|") ? text.dropFirst().trimmed : text
    guard code != step.text else { return try remark("Nothing was changed.") }
    try revise(
      draft.replacing(step, with: code), cause: ":edit \(argument)",
      unless: "step \(index + 1) stays as it was")
    try say("replaced \(step.text) with \(code)")
    try showPicture()
  }

  func move(_ argument: String) throws {
    let words = argument.split(whereSeparator: \.isWhitespace).map(String.init)
    guard words.count == 2 else {
      throw Failure.usage("':move' needs N M", hint: "':move 3 1' makes the third step the first")
    }
    let (index, destination) = (try index(ofStepNamed: words[0]), try index(ofStepNamed: words[1]))
    guard index != destination else { return try remark("Nothing was changed.") }
    let step = draft.steps[index]
    try revise(draft.moving(index, to: destination), cause: ":move \(argument)", unless: "nothing was moved")
    try say("moved \(step.text) to \(destination + 1)")
    try showPicture()
  }

  func reset() throws {
    try bench.commit(draft.emptied, cause: ":reset")
    try showPicture()
  }

  /// Takes `NAME VALUE`, with or without an equals sign between them.
  func set(_ text: String) throws {
    let name = text.prefix { !$0.isWhitespace && $0 != "=" }
    let rest = text[name.endIndex...].trimmed
    let value = rest.hasPrefix("=") ? rest.dropFirst().trimmed : rest
    guard !value.isEmpty else { throw Failure.usage("':set' needs NAME VALUE") }
    try bench.commit(bench.draft(setting: String(name), to: value.unquoted), cause: ":set \(text)")
    try showPicture()
  }

  func step(named word: String) throws(Failure) -> Draft.Step { draft.steps[try index(ofStepNamed: word)] }

  /// By its number in `:list`, or the last one of that name.
  private func index(ofStepNamed word: String) throws(Failure) -> Int {
    let steps = draft.steps
    if let number = Int(word), number > 0, number <= steps.count { return number - 1 }
    if let index = steps.lastIndex(where: { $0.name == word }) { return index }
    let hint = steps.isEmpty ? "there are none yet" : "':list' shows the \(steps.count.counted("step"))"
    throw .usage("there is no step \(Int(word) == nil ? "named '\(word)'" : word)", hint: hint)
  }

  /// For a change that can break a step which the user did not touch: `consequence` follows the report.
  func commit(_ draft: Draft, cause: String, unless consequence: String) throws {
    try noting("\(consequence); ':drop' this step first") { try bench.commit(draft, cause: cause) }
  }

  private func revise(_ draft: Draft, cause: String, unless consequence: String) throws {
    try noting(consequence) { Console.report(try bench.revise(draft, cause: cause)) }
    bench.fileNotes.forEach(Console.warn)
  }

  /// Adds a note to the report of a recipe's error.
  private func noting(_ note: String, _ change: () throws -> Void) throws {
    do {
      try change()
    } catch let error as ImageError where !error.diagnostics.isEmpty {
      var failure = Failure(error)
      guard let last = failure.diagnostics.indices.last else { throw failure }
      failure.diagnostics[last] = failure.diagnostics[last].adding(note: note)
      throw failure
    }
  }
}
