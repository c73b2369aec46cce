import ImgDSL
import ImgSyntax
import ImgSystem

extension StepList {
  /// The text with a step turned into a comment, such as `# off: blur(4)`, or back into code.
  ///
  /// A comment ends its line, so a pipeline on one line is split there, and joined again when the step comes back.
  package func switching(_ index: Int, on: Bool) throws(ImageError) -> String {
    guard try step(at: index).isOn != on else { return text }
    let edited = on ? switchingOn(index) : switchingOff(index)
    let result = try checked(edited, gaining: 0, refusal: "the step cannot be switched \(on ? "on" : "off")")
    // Only a step that parses is found in a comment again.
    guard on || list(of: result).steps.count(where: { !$0.isOn }) > steps.count(where: { !$0.isOn }) else {
      throw ImageError(
        .invalidRecipe, "the step cannot be switched off", hint: "correct the recipe's errors first")
    }
    return result
  }

  private func switchingOff(_ index: Int) -> TextBuffer {
    let step = steps[index]
    var (text, code, span) = (buffer, unpiped(step), step.span)
    var (endsLine, indentation) = (endsLine(index, from: span.end), step.pipe == nil ? "" : "  ")
    var strayPipe: Span?
    if let pipe = step.pipe, !givesUpFollowingPipe(index) {
      if text.isBlank(from: pipe.end, to: span.start) { span = pipe.through(span) } else { strayPipe = pipe }
    } else if let next = follower(of: index).map({ steps[$0] }), let pipe = next.pipe {
      code += " |"
      if step.pipe == nil { text.replace(next.span, with: unpiped(next)) }
      if text.isBlank(from: span.end, to: pipe.start) {
        span = span.through(pipe)
        endsLine = self.endsLine(index, from: pipe.end)
      } else {
        text.erase(pipe)
      }
    }
    if text.has(";", after: span.end) {
      span = Span(span.start, text.endOfBlanks(from: span.end) + 1)
      (endsLine, indentation) = (self.endsLine(index, from: span.end), "")
    }
    var comment = OffComment.text(for: code, indentation: text.indentation(at: span.start))
    if !endsLine {
      comment += "\n" + (text.startsLine(span.start) ? text.indentation(at: span.start) : indentation)
      span = Span(span.start, text.endOfBlanks(from: span.end))
    }
    text.replace(span, with: comment)
    if let strayPipe { text.erase(strayPipe) }
    return text
  }

  private func switchingOn(_ index: Int) -> TextBuffer {
    let step = steps[index]
    var text = buffer
    let position = tree.tokenIndices(in: step.span).lowerBound
    let before = position > 0 ? tree.tokens[position - 1].kind : .semicolon
    guard before != .pipe else {
      text.replace(step.span, with: piped(step.text, at: step.span.start) + " |")
      return text
    }
    let (previous, isInline) = (steps[..<index].lastIndex(where: \.isOn), !text.startsLine(step.span.start))
    let isPiped =
      step.isStage && before != .semicolon && previous.map { steps[$0].isStage } == true
      && (follower(of: index) != nil || isInline || text.isIndented(step.span.start))
      && steps[(previous ?? 0)..<index].allSatisfy(\.isStage)
    let wasOneLine = isPiped && !text.startsLine(steps[(previous ?? 0) + 1].span.start)
    if step.isStage { rejoin(after: index, wasOneLine: wasOneLine, in: &text) }
    let separator = isPiped ? "| " : isInline && before != .semicolon ? "; " : ""
    text.replace(step.span, with: separator + (isPiped ? piped(step.text, at: step.span.start) : step.text))
    return text
  }

  /// Undoes what switching a stage off did to the steps after it.
  private func rejoin(after index: Int, wasOneLine: Bool, in text: inout TextBuffer) {
    let (step, later) = (steps[index], steps[(index + 1)...].prefix(while: \.isStage))
    guard let next = later.first else { return }
    let resumed = later.first(where: \.isOn).flatMap {
      step.holdsPipe && $0.pipe == nil && !isValue($0.text, at: $0.span.start) ? $0 : nil
    }
    if let resumed, text.isIndented(resumed.span.start) { text.insert("| ", at: resumed.span.start) }
    let gap = Span(step.span.end, (next.pipe ?? next.span).start)
    guard text.text(of: gap).trimmed.isEmpty, text.text(of: gap).count(where: \.isNewline) == 1 else {
      return
    }
    let isIndented = text.isIndented(gap.end)
    if next.isOn, next.pipe == nil {
      if resumed != nil, !isIndented { text.replace(gap, with: " | ") }
    } else if isIndented ? wasOneLine : step.holdsPipe {
      text.replace(gap, with: " ")
    }
  }
}
