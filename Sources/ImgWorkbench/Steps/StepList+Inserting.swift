import ImgSyntax

extension StepList {
  /// How a step is set beside its neighbour.
  enum Joint {
    case statement
    /// With `|`, on the same line.
    case inline
    /// With `|`, at the start of a line.
    case line(indentation: String)
  }

  /// How the pipeline of a stage that is on is laid out. Nil if it has no other stage.
  func joint(at index: Int) -> Joint? {
    let step = steps[index].pipe == nil ? follower(of: index).map { steps[$0] } : steps[index]
    guard let step, let pipe = step.pipe else { return nil }
    let text = buffer
    let start = [pipe.start, step.span.start].first(where: text.startsLine)
    return start.map { .line(indentation: text.indentation(at: $0)) } ?? .inline
  }

  /// - Parameter code: As it would be written at the start of a statement.
  func inserting(_ code: String, after index: Int, _ joint: Joint) -> TextBuffer {
    var text = buffer
    let end = steps[index].span.end
    let lineEnd = endsLine(index, from: end) ? text.lineEnd(of: end) : end
    switch joint {
    case .inline: text.insert(" | " + piped(code, at: end), at: end)
    case .line(let indentation): text.insert("\n\(indentation)| " + piped(code, at: end), at: lineEnd)
    case .statement:
      if let next = follower(of: index) {
        return list(of: splitting(before: next).text).inserting(code, after: index, joint)
      }
      text.insert("\n" + code, at: lineEnd)
    }
    return text
  }

  func inserting(_ code: String, before index: Int, _ joint: Joint) -> TextBuffer {
    var text = buffer
    let (step, start) = (steps[index], steps[index].span.start)
    let startsWithValue = step.pipe == nil && isValue(step.text, at: start)
    switch (startsWithValue ? .statement : joint, step.pipe) {
    case (.statement, nil): text.insert(code + "\n", at: start)
    case (.statement, _): return list(of: splitting(before: index).text).inserting(code, before: index, joint)
    case (.inline, nil): text.insert(code + " | ", at: start)
    case (.inline, _): text.insert(piped(code, at: start) + " | ", at: start)
    case (.line(let indentation), nil): text.insert("\(code)\n\(indentation)| ", at: start)
    case (.line(let indentation), _): text.insert("\(piped(code, at: start))\n\(indentation)| ", at: start)
    }
    return text
  }

  /// The text with a stage at the start of a statement of its own.
  func splitting(before index: Int) -> TextBuffer {
    var text = buffer
    let step = steps[index]
    guard let pipe = step.pipe else { return text }
    text.replace(step.span, with: unpiped(step))
    if text.isBlank(from: pipe.end, to: step.span.start) {
      let gap = Span(text.startOfBlanks(before: pipe.start), step.span.start)
      text.replace(gap, with: text.startsLine(pipe.start) ? "" : "\n")
    } else {
      text.erase(pipe)
    }
    return text
  }
}
