import ImgDSL
import ImgWorkbench
import Testing

@Suite struct StepListTests {
  private func look(_ name: String, in family: String? = nil) throws -> Look {
    try #require((family.map(Look.family(named:)) ?? Look.standard).first { $0.name == name })
  }

  @Test func listsStagesAndStatementsWithTheirBytes() {
    let text =
      "let é = 2 # off: a note\ncss.blur(é) | noir\n  # off: blur(4) # soft\n  | { it }\noutput a = it"
    let steps = StepList(text).steps
    #expect(steps.map(\.text) == ["let é = 2", "css.blur(é)", "noir", "blur(4)", "{ it }", "output a = it"])
    #expect(steps.map(\.name) == ["é", "css.blur", "noir", "blur", nil, "a"])
    #expect(steps.map(\.isStage) == [false, true, true, true, true, false])
    #expect(steps.map(\.isOn) == [true, true, true, false, true, true])
    #expect(steps.map(\.range) == [0..<10, 25..<37, 40..<44, 47..<61, 73..<79, 80..<93])
  }

  @Test func aCommentInsideAStepIsNoStep() {
    #expect(StepList("let a = noir\n  # off: invert\n  | blur\n{\n# off: sepia\nit }").steps.count == 2)
  }

  @Test(arguments: [
    ("a | b | c\n", 0, "b | c\n"), ("a | b | c\n", 1, "a | c\n"), ("a|b|c # n", 2, "a|b # n"),
    ("a\n  | b\n  | c\n", 0, "b\n  | c\n"), ("a\n  | b\n  | c\n", 1, "a\n  | c\n"),
    ("a\n  # why\n  | b # n\n  | c", 1, "a\n  # why\n  # n\n  | c"), ("a |\n  b |\n  c\n", 1, "a |\n  c\n"),
    ("a |\n  b |\n  c\n", 2, "a |\n  b\n"), ("a; b; c", 1, "a; c"), ("a; b", 1, "a"),
    ("# top\n\nlet s = 1\n\na\n", 0, "# top\n\n\na\n"), ("a # off: b # n\n", 1, "a # n\n"),
    ("param fade = 1\na | fade", 1, "param fade = 1\nfade()"), ("a | gold", 0, "gold()"), ("a", 0, ""),
  ])
  func removes(text: String, index: Int, expected: String) throws {
    #expect(try StepList(text).removing(index) == expected)
  }

  @Test(arguments: [
    ("a\nblur(4)\nc\n", 1, "a\n# off: blur(4)\nc\n"), ("a | b | c\n", 0, "# off: a |\nb | c\n"),
    ("a | b | c\n", 1, "a # off: b\n  | c\n"), ("a | b  # n\nc", 1, "a # off: b  # n\nc"),
    ("a\n  | b\n  | c\n", 0, "# off: a |\n  b\n  | c\n"),
    ("a\n  | b # n\n  | c\n", 1, "a\n  # off: b # n\n  | c\n"),
    ("a\n  | b\nc", 1, "a\n  # off: b\nc"), ("a |\n  b |\n  c", 1, "a |\n  # off: b |\n  c"),
    ("a\noutput t = b\n", 1, "a\n# off: output t = b\n"), ("f(#fff)", 0, "# off: f(#fff)"),
    ("a\n  | f(\n    1, # n\n\n  )\n", 1, "a\n  # off: f(\n  # ...     1, # n\n  # ... \n  # ...   )\n"),
  ])
  func switchesOffAndBackToTheSameBytes(text: String, index: Int, off: String) throws {
    #expect(try StepList(text).switching(index, on: false) == off)
    #expect(try StepList(off).switching(index, on: true) == text)
    #expect(try StepList(text).switching(index, on: true) == text)
  }

  @Test(arguments: [[1, 2], [2, 1]], ["a | b | c | d\n", "a\n  | b\n  | c\n  | d\n"])
  func neighboursComeBackInEitherOrder(order: [Int], text: String) throws {
    let off = try order.reduce(text) { try StepList($0).switching($1, on: false) }
    for order in [order, order.reversed()] {
      #expect(try order.reduce(off) { try StepList($0).switching($1, on: true) } == text)
    }
  }

  @Test(arguments: [
    ("a | b | c\n", 0, 2, "b | c | a\n"), ("a | b # n\n", 1, 0, "b | a # n\n"),
    ("a\n  | b # n\n  | c\n", 1, 2, "a\n  | c\n  | b # n\n"), ("a\n  | b\n", 1, 0, "b\n  | a\n"),
    ("# top\na\nb\n", 1, 0, "# top\nb\na\n"), ("a | b\nc\n", 2, 1, "a | c | b\n"),
    ("let s = 1\na | b\n", 0, 1, "a\nlet s = 1\nb\n"), ("a\n# off: b\nc\n", 1, 2, "a\nc\n# off: b\n"),
    ("a\n# off: b\nc\n", 2, 1, "a\nc\n# off: b\n"), ("let s = a\ns | b\n", 1, 2, "let s = a\nb | (s)\n"),
    ("let s = a\ns | b\n", 2, 1, "let s = a\nb\ns\n"),
  ])
  func moves(text: String, index: Int, destination: Int, expected: String) throws {
    #expect(try StepList(text).moving(index, to: destination) == expected)
  }

  @Test(arguments: [
    ("a  |  b # n", 1, "x(1) | y", "a  |  x(1) | y # n"), ("a | b", 0, "x # why", "x # why\n | b"),
    ("# off: a\nb", 0, "x(2)", "# off: x(2)\nb"), ("let s = 1\na", 0, " param s = 2 ", "param s = 2\na"),
  ])
  func replaces(text: String, index: Int, code: String, expected: String) throws {
    #expect(try StepList(text).replacing(index, with: code) == expected)
  }

  @Test(arguments: [
    ("", "x\n"), ("# top", "# top\nx\n"), ("a # n\n", "a # n\nx\n"), ("a | b # n\n", "a | b | x # n\n"),
    ("a\n    | b # n\n\ntest \"i\" gives \"o\"\n", "a\n    | b # n\n    | x\n\ntest \"i\" gives \"o\"\n"),
    ("param p = 1\noutput t = a\n", "param p = 1\nx\noutput t = a\n"), ("output t = a", "x\noutput t = a"),
    ("a\nlet p = 1\noutput t = a", "a\nx\nlet p = 1\noutput t = a"), ("a\ndef x = b\n", "a\ndef x = b\nx\n"),
    ("a\n# off: b\n", "a\n# off: b\nx\n"), ("for i in [1] { a }\n", "for i in [1] { a }\nx\n"),
    ("a(", "a(\nx\n"),
  ])
  func adds(text: String, expected: String) { #expect(StepList(text).adding("x") == expected) }

  @Test func aLookReplacesTheLastLookOnly() throws {
    let (noir, vivid) = (try look("noir"), try look("vivid", in: "looks"))
    #expect(
      StepList("blur | sepia(0.5) # n\noutput t = it").adding(look: noir) == "blur | noir # n\noutput t = it")
    #expect(StepList("sepia | blur\n").adding(look: noir) == "sepia | blur | noir\n")
    #expect(StepList("imgdsl 1\nnoir\n").adding(look: vivid) == "imgdsl 1\nimport looks\nlooks.vivid\n")
    #expect(StepList("import looks\nlooks.matte").adding(look: vivid) == "import looks\nlooks.vivid")
    #expect(StepList("").adding(look: vivid) == "import looks\nlooks.vivid\n")
    #expect(StepList("param fade = 1\nnoir").adding(look: try look("fade")) == "param fade = 1\nfade()")
    let blur = try look("box_blur", in: "blur")
    #expect(StepList("noir\n").adding(look: blur) == "noir\nbox_blur\n")
    #expect(StepList("blur\n").adding(look: blur) == "box_blur\n")
    #expect(StepList("blur(7.5)\n").adding(look: blur) == "blur(7.5)\nbox_blur\n")
  }

  @Test func refusesWhatWouldBreakTheText() {
    let list = StepList("imgdsl 1\na | b")
    func message(_ edit: () throws -> String) -> String {
      do { return try edit() } catch { return (error as? ImageError)?.message ?? "" }
    }
    #expect(message { try list.removing(3) } == "there is no such step: the recipe has 3 steps")
    #expect(message { try list.moving(1, to: -1) }.hasPrefix("there is no such step"))
    #expect(message { try list.moving(0, to: 2) }.hasPrefix("the step cannot go there: "))
    #expect(message { try list.replacing(1, with: "# n") } == "a step cannot be replaced with nothing")
    #expect(message { try list.replacing(1, with: "let s = 1") }.hasPrefix("a step of a pipeline can only"))
    #expect(message { try StepList("# off: a").replacing(0, with: "b | c") }.hasSuffix("with one step"))
    #expect(message { try list.replacing(1, with: "blur(") }.contains("'('"))
    #expect(
      message { try StepList("blur(1 +)").switching(0, on: false) } == "the step cannot be switched off")
  }
}
