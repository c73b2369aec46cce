import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// The steps in the text of a recipe, which may have errors.
///
/// An edit gives the new text, in which comments and layout elsewhere are as they were. It is refused if it would
/// bring a syntax error. Whether names and values are still right is for an evaluation to say.
package struct StepList: Sendable {
  /// In the order of the text, with those that are switched off.
  package let steps: [Step]
  let text: String
  let tree: SyntaxTree
  /// The `let`s and `param`s that stand before the text, if that is a part of a recipe.
  private let earlierValues: Set<String>

  /// - Parameter text: With `\n` line ends.
  package init(_ text: String) { self.init(text, earlierValues: []) }

  init(_ text: String, earlierValues: Set<String>) {
    let tree = SyntaxTree(parsing: SourceFile(name: "<recipe>", text: text))
    (self.text, self.tree, self.earlierValues) = (text, tree, earlierValues)
    var steps: [Step] = []
    var switchedOff = OffComment.steps(in: tree)[...]
    for step in tree.statements.flatMap({ Step.steps(of: $0, in: tree) }) {
      // Only a stage can come back between two stages, and nothing inside another step.
      steps += switchedOff.prefix { $0.span.start < step.span.start }.filter {
        $0.isStage || step.pipe == nil
      }
      switchedOff = switchedOff.drop { $0.span.start < step.span.end }
      steps.append(step)
    }
    self.steps = steps + switchedOff
  }

  var buffer: TextBuffer { TextBuffer(tree.file.bytes) }

  /// The steps of an edited text.
  func list(of text: String) -> StepList { StepList(text, earlierValues: earlierValues) }

  func step(at index: Int) throws(ImageError) -> Step {
    guard steps.indices.contains(index) else {
      throw ImageError(
        .invalidArgument, "there is no such step: the recipe has \(steps.count.counted("step"))")
    }
    return steps[index]
  }

  /// The position of the next stage of the same pipeline that is on.
  func follower(of index: Int) -> Int? {
    steps[(index + 1)...].firstIndex(where: \.isOn).flatMap { steps[$0].pipe == nil ? nil : $0 }
  }

  /// Whether the rest of a step's line, from an offset, is at most a comment that holds no step.
  func endsLine(_ index: Int, from offset: Int) -> Bool {
    let buffer = buffer
    guard buffer.has("#", after: offset) || buffer.has("//", after: offset) else {
      return buffer.endsLine(offset)
    }
    return index + 1 == steps.count || steps[index + 1].span.start != buffer.endOfBlanks(from: offset)
  }

  /// The edited text, unless the edit broke it.
  ///
  /// - Parameter change: How many steps it should have gained, if that is known.
  func checked(_ edited: TextBuffer, gaining change: Int?, refusal: String) throws(ImageError) -> String {
    let result = list(of: edited.text)
    guard !tree.diagnostics.hasErrors else { return result.text }
    let error = result.tree.diagnostics.first { $0.severity == .error }
    guard error == nil, change.map({ steps.count + $0 == result.steps.count }) ?? true else {
      throw ImageError(.invalidRecipe, refusal + (error.map { ": " + $0.message } ?? ""), hint: error?.hint)
    }
    return result.text
  }

  /// Whether a word at the start of a statement is a value. After `|` it is always a filter.
  func isValue(_ word: String, at offset: Int) -> Bool {
    earlierValues.contains(word) || ColorNames.bits(of: word) != nil
      || steps.contains { $0.role == .value && $0.isOn && $0.name == word && $0.span.start < offset }
  }

  /// A step's text with the meaning that it has now, to stand at the start of a statement.
  func unpiped(_ step: Step) -> String {
    step.text + (step.pipe != nil && isValue(step.text, at: step.span.start) ? "()" : "")
  }

  /// Text with the meaning that it has at the start of a statement, to stand after `|`.
  func piped(_ code: String, at offset: Int) -> String { isValue(code, at: offset) ? "(\(code))" : code }
}
