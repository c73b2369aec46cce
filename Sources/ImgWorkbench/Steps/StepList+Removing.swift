import ImgDSL
import ImgSyntax
import ImgSystem

extension StepList {
  /// The text without a step. A comment beside it stays.
  package func removing(_ index: Int) throws(ImageError) -> String {
    let step = try step(at: index)
    var text = buffer
    if !step.isOn {
      text.erase(step.span)
    } else if let pipe = step.pipe, !givesUpFollowingPipe(index) {
      text.erase(step.span)
      text.erase(pipe)
    } else if let next = follower(of: index).map({ steps[$0] }), let pipe = next.pipe {
      if step.pipe == nil { text.replace(next.span, with: unpiped(next)) }
      if text.text(of: Span(step.span.end, next.span.start)).trimmed == "|" {
        text.replace(Span(step.span.start, next.span.start), with: "")
      } else {
        text.erase(pipe)
        text.erase(step.span)
      }
    } else {
      text.erase(withSemicolon(step.span))
    }
    return try checked(text, gaining: -1, refusal: "the step cannot be removed")
  }

  /// The text with other code, which may be several steps, in a step's place. A step that is off stays off.
  package func replacing(_ index: Int, with code: String) throws(ImageError) -> String {
    let step = try step(at: index)
    guard step.isOn else {
      let edited = list(of: try list(of: switching(index, on: true)).replacing(index, with: code))
      guard edited.steps.count == steps.count else {
        throw ImageError(
          .invalidArgument, "a step that is off can only be replaced with one step",
          hint: "switch it on first")
      }
      return try edited.switching(index, on: false)
    }
    let new = list(of: code.trimmed)
    if let error = new.tree.diagnostics.first(where: { $0.severity == .error }) {
      throw ImageError(
        .invalidRecipe, error.message, hint: error.hint,
        diagnostics: new.tree.diagnostics.map(Recipe.Diagnostic.init))
    }
    let running = new.steps.filter(\.isOn)
    guard let first = running.first, let last = running.last else {
      throw ImageError(.invalidArgument, "a step cannot be replaced with nothing", hint: "remove it instead")
    }
    guard step.pipe == nil || first.isStage, follower(of: index) == nil || last.isStage else {
      throw ImageError(
        .invalidArgument, "a step of a pipeline can only be replaced with steps that make a picture",
        hint: "add the statement by itself, and then move it")
    }
    var text = buffer
    // A comment at its end would hide the rest of the line.
    let hidesRest = new.tree.comments.last?.end == new.tree.file.bytes.count && !text.endsLine(step.span.end)
    text.replace(step.span, with: new.text + (hidesRest ? "\n" : ""))
    return try checked(text, gaining: nil, refusal: "the step cannot be replaced with that")
  }

  /// Whether a stage is followed by the `|` that ends its line, as where a pipeline is split after each one.
  func givesUpFollowingPipe(_ index: Int) -> Bool {
    guard let next = follower(of: index), let pipe = steps[next].pipe else { return false }
    return buffer.isBlank(from: steps[index].span.end, to: pipe.start)
      && buffer.lineEnd(of: pipe.end) < steps[next].span.start
  }

  private func withSemicolon(_ span: Span) -> Span {
    let text = buffer
    if text.has(";", after: span.end) { return Span(span.start, text.endOfBlanks(from: span.end) + 1) }
    let start = text.startOfBlanks(before: span.start)
    return start > 0 && text.has(";", after: start - 1) ? Span(start - 1, span.end) : span
  }
}
