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
    let step = try step(named: word)
    try commit(draft.dropping(step), cause: ":drop \(word)", unless: "the step stays")
    try say("dropped \(step.text)")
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

  /// By its number in `:list`, or the last one of that name.
  func step(named word: String) throws(Failure) -> Draft.Step {
    let steps = draft.steps
    if let number = Int(word), number > 0, number <= steps.count { return steps[number - 1] }
    if let step = steps.last(where: { $0.name == word }) { return step }
    let hint = steps.isEmpty ? "there are none yet" : "':list' shows the \(steps.count.counted("step"))"
    throw .usage("there is no step \(Int(word) == nil ? "named '\(word)'" : word)", hint: hint)
  }

  /// For a change that can break a step which the user did not touch: `consequence` follows the report.
  func commit(_ draft: Draft, cause: String, unless consequence: String) throws {
    do {
      try bench.commit(draft, cause: cause)
    } catch let error as ImageError where !error.diagnostics.isEmpty {
      var failure = Failure(error)
      guard let last = failure.diagnostics.indices.last else { throw failure }
      failure.diagnostics[last] = failure.diagnostics[last].adding(
        note: "\(consequence); ':drop' this step first")
      throw failure
    }
  }
}
