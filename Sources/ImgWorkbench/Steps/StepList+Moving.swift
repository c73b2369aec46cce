import ImgDSL
import ImgSyntax

extension StepList {
  /// The text with a step at another position. If it has its line to itself, a comment at the end of that goes along.
  package func moving(_ index: Int, to destination: Int) throws(ImageError) -> String {
    let (step, target) = (try step(at: index), try step(at: destination))
    guard index != destination else { return text }
    guard !tree.diagnostics.hasErrors else {
      throw ImageError(
        .invalidRecipe, "the step cannot be moved", hint: "correct the recipe's syntax errors first")
    }
    guard step.isOn, target.isOn else {
      let (before, after) =
        step.isOn ? (destination, destination + (index < destination ? -1 : 1)) : (index, destination)
      let moved = try list(of: switching(before, on: true)).moving(index, to: destination)
      return try list(of: moved).switching(after, on: false)
    }
    let remark = remark(of: index)
    var bare = buffer
    bare.replace(remark, with: "")
    let rest = list(of: try list(of: bare.text).removing(index))
    let neighbor = index < destination ? destination - 1 : destination
    let joint = step.isStage && target.isStage ? joint(at: destination) ?? joint(at: index) : nil
    // A bare filter may move past a value of the same name.
    let isFilter = step.pipe != nil || !isValue(step.text, at: step.span.start)
    let code = step.text + (isFilter && isValue(step.text, at: target.span.end) ? "()" : "")
    let edited =
      index < destination
      ? rest.inserting(code, after: neighbor, joint ?? .statement)
      : rest.inserting(code, before: neighbor, joint ?? .statement)
    let moved = list(of: try checked(edited, gaining: 0, refusal: "the step cannot go there"))
    return moved.adding(remark: buffer.text(of: remark), to: destination)
  }

  /// The comment after a step that has its line to itself, with the blanks before it. Otherwise an empty span.
  private func remark(of index: Int) -> Span {
    let (step, text) = (steps[index], buffer)
    let isAlone = text.startsLine(step.span.start) || step.pipe.map { text.startsLine($0.start) } == true
    guard isAlone, endsLine(index, from: step.span.end) else { return Span(at: step.span.end) }
    return Span(step.span.end, text.lineEnd(of: step.span.end))
  }

  private func adding(remark: String, to index: Int) -> String {
    guard !remark.allSatisfy(\.isWhitespace) else { return text }
    var text = buffer
    let end = steps[index].span.end
    text.replace(Span(end, text.endOfBlanks(from: end)), with: remark + (text.endsLine(end) ? "" : "\n  "))
    return text.text
  }
}
