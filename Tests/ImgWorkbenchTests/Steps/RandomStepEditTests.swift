import ImgDSL
import ImgWorkbench
import TestSupport
import Testing

/// Makes the same edits to a text and to a plain array of its steps.
@Suite struct RandomStepEditTests {
  private struct Item: Equatable {
    var text: String
    var isOn = true
  }

  private static let stages: [String] = [
    "noir", "blur(2)", "duotone(#123, #fed)", "rotate(\n  90, # inside\n)", "if true then invert else it",
    "{ let é = 1\n  blur(é) }", "(sepia | fade)",
  ]
  private static let statements: [String] = [
    "let a = noir\n  | blur", "def f = mono", "for i in [1] { fade }",
  ]
  private static let pipes: [String] = [
    " | ", "|", "\n  | ", " |\n  ", " # kept\n\t| ", " | # kept\n", "\n# kept\n| ",
  ]
  private static let breaks: [String] = ["\n", "; ", ";\n", "\n\n", "  # kept\n", "\n// kept\n  "]

  @Test(arguments: 0..<4) func editsMatchThoseOfAnArray(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    func pick(_ texts: [String]) -> String { texts.randomElement(using: &random) ?? "" }
    for _ in 0..<25 {
      var (text, items, wasStage) = ("", [Item](), false)
      for _ in 0..<6 {
        let isStage = Int.random(in: 0..<5, using: &random) > 0
        items.append(Item(text: pick(isStage ? Self.stages : Self.statements)))
        let isPiped = isStage && wasStage && Int.random(in: 0..<4, using: &random) > 0
        text += (text.isEmpty ? "" : pick(isPiped ? Self.pipes : Self.breaks)) + items[items.count - 1].text
        wasStage = isStage
      }
      let remarks = text.ranges(of: "kept").count
      for _ in 0..<10 where !items.isEmpty {
        let (list, before) = (StepList(text), Comment(rawValue: text))
        let (index, other) = (
          Int.random(in: items.indices, using: &random), Int.random(in: items.indices, using: &random)
        )
        let kind = Int.random(in: 0..<7, using: &random)
        let edit = Comment(rawValue: "edit \(kind) of \(index), \(other) in:\n\(before)")
        switch kind {
        case 0:
          text = try #require(try? list.removing(index), edit)
          items.remove(at: index)
        case 1:
          items[index].text = pick(Self.stages)
          text = try #require(try? list.replacing(index, with: items[index].text), edit)
        case 2, 3:
          text = try #require(try? list.moving(index, to: other), edit)
          items.insert(items.remove(at: index), at: other)
        default:
          items[index].isOn.toggle()
          text = try #require(try? list.switching(index, on: items[index].isOn), edit)
        }
        try #require(StepList(text).steps.map { Item(text: $0.text, isOn: $0.isOn) } == items, edit)
        try #require(text.ranges(of: "kept").count == remarks, edit)
        try #require((try? Recipe(text)) != nil, edit)
        #expect(StepList(StepList(text).adding("gamma")).steps.count == items.count + 1, edit)
      }
    }
  }

  @Test func brokenTextIsListedWithinItsBytesAndEditedWithoutATrap() {
    var random = SeededGenerator(seed: 1)
    let pieces = [
      "a", "|", "(", ")", "\n", " ", ";", "# off: ", "# ... ", "let ", "=", "é", "\"", "{", "if ",
    ]
    for _ in 0..<300 {
      let text = (0..<10).map { _ in pieces.randomElement(using: &random) ?? "" }.joined()
      let list = StepList(text)
      for (index, step) in list.steps.enumerated() {
        #expect(step.range.upperBound <= text.utf8.count)
        _ = (try? list.removing(index), try? list.switching(index, on: !step.isOn))
        _ = (try? list.moving(index, to: 0), try? list.replacing(index, with: "b"))
      }
      #expect(list.adding("zoom").contains("zoom"))
    }
  }
}
