import ImgSyntax
import ImgSystem

extension StepList {
  /// The text with code after the last step that makes the main result, and so before the outputs and tests that
  /// follow. It joins that step's pipeline, if there is one.
  package func adding(_ call: String) -> String {
    let new = list(of: call.trimmed)
    guard !new.text.isEmpty else { return text }
    // A bare word is meant as the filter, also where a value has its name.
    let isShadowed = Look.isFilter(new.text) && isValue(new.text, at: .max)
    let code = new.text + (isShadowed ? "()" : "")
    // An open bracket or a `|` at the end would take in what follows, wherever that went.
    guard !steps.isEmpty, !tree.diagnostics.hasErrors else {
      return text + (text.isEmpty || text.utf8.last == UInt8(ascii: "\n") ? "" : "\n") + code + "\n"
    }
    guard let index = lastStep(before: new) else { return inserting(code, before: 0, .statement).text }
    let isPlain =
      new.tree.comments.isEmpty && new.tree.statements.count == 1 && new.steps.allSatisfy(\.isStage)
    var joint = (isPlain && steps[index].isOn ? joint(at: index) : nil) ?? .statement
    let end = steps[index].span.end
    let width = end - buffer.lineStart(of: end) + " | ".count + code.count
    if case .inline = joint, width > RecipeFormatter.lineWidth { joint = .statement }
    let hidesRest = !new.tree.comments.isEmpty && !endsLine(index, from: end)
    return inserting(code + (hidesRest ? "\n" : ""), after: index, joint).text
  }

  /// The text with a look added, or in the place of the last step if that is one that it replaces.
  package func adding(look: Look) -> String {
    let ready = list(of: look.module.map(importing) ?? text)
    guard let index = ready.indexOfStep(replacedBy: look) else { return ready.adding(look.call) }
    let step = ready.steps[index]
    var text = ready.buffer
    let isShadowed = step.pipe == nil && ready.isValue(look.call, at: step.span.start)
    text.replace(step.span, with: look.call + (isShadowed ? "()" : ""))
    return text.text
  }

  /// The position of the step that a look would take the place of.
  package func indexOfStep(replacedBy look: Look) -> Int? {
    guard let index = steps.lastIndex(where: { $0.isOn && $0.changesImage }) else { return nil }
    let step = steps[index]
    let isPicture = step.pipe == nil && isValue(step.text, at: step.span.start)
    return !isPicture && look.replaces(step.text, calling: step.name) ? index : nil
  }

  /// The step that new code has to follow: the last that changes the picture, or a later one that it names.
  private func lastStep(before new: StepList) -> Int? {
    guard steps.contains(where: \.changesImage) else { return steps.lastIndex { $0.role != .result } }
    let words = Set(new.tree.tokens.filter(\.isWord).map(\.text))
    return steps.lastIndex { $0.changesImage || ($0.role != .result && $0.name.map(words.contains) == true) }
  }

  /// The text with a built-in module imported before its first stage.
  private func importing(_ module: String) -> String {
    let statement = "import \(module)"
    let opening = steps.prefix { !$0.changesImage && $0.role != .result }
    guard !opening.contains(where: { $0.isOn && $0.text == statement }) else { return text }
    guard !steps.isEmpty, !tree.diagnostics.hasErrors else { return adding(statement) }
    let last = opening.lastIndex { $0.text.hasPrefix("import ") || $0.text.hasPrefix("imgdsl ") }
    return
      (last.map { inserting(statement, after: $0, .statement) } ?? inserting(statement, before: 0, .statement))
      .text
  }
}
