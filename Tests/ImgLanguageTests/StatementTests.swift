import ImgFilters
import ImgLanguage
import ImgSyntax
import Testing

@Suite struct StatementTests {
  @Test func anEmptyRecipeCopies() throws {
    #expect(try evaluate("# nothing\n").image.fingerprint == picture.fingerprint)
    #expect(try evaluate("sepia").image.fingerprint != picture.fingerprint)
  }

  @Test(arguments: [
    ("sepia(0.8)\nvignette(1.2, r: 3)", "input | sepia(intensity: 80%) | vignette(1.2, 3)"),
    ("imgdsl 1; sepia()", "sepia"),
    ("let soft = blur(2); output o = invert; sepia", "sepia"),
    ("sepia; input | blur(1)", "blur(1)"),
    ("sepia | blend(blur(2))", "sepia; let b = blur(2); blend(b)"),
    ("resize(width: 50) | blur(width / 10)", "resize(w: 50) | blur(5)"),
    ("blur(10%)", "blur(10)"),
    ("param contrast = 1.1\ncontrast(contrast)", "contrast(1.1)"),
    ("let sepia = invert; sepia | sepia", "invert | sepia"),
    ("def blur(r) = blur(r * 2)\nblur(3)", "blur(6)"),
    ("def soft(radius = width / 100) = blur(radius); soft | soft(r: 1)", "blur(2) | blur(1)"),
    ("let cover = 1; resize(9, 9, fit: cover)", "resize(9, 9, fit: \"cover\")"),
    ("let f = cover; resize(9, 9, fit: f)", "resize(9, 9, cover)"),
    ("let fill = 1; resize(9, 9, fit: if true then fill else cover)", "resize(9, 9, fill)"),
    ("def b(mode = screen) = blend(invert, mode: mode); b(multiply)", "blend(invert, multiply)"),
    ("if width > height then sepia else blur(-1)", "sepia"),
    ("sepia | { invert; let r = 2; blur(r) }", "sepia | invert | blur(2)"),
    ("repeat(3, blur(1) | sepia)", "blur(1) | sepia | blur(1) | sepia | blur(1) | sepia"),
    ("repeat(0, sepia)", ""),
    ("repeat(2, resize(width: width / 2))", "resize(100) | resize(50)"),
    ("def f(a) = a + 1; def g(b) = length(f(b)) + (-b)[0] + min(b, 1)[0]; blur(g([2, 3]) - 4)", "blur(0)"),
    ("def f(a) = if a == cover then it else resize(9, 9, fit: a); f(cover)", ""),
    ("def a = 3; def b = 1; let a_b = 9; blur(a-b)", "blur(2)"),
    ("solid([1, 0, 0])", "solid(red)"),
    ("test \"a.png\" gives \"b.png\"; sepia", "sepia"),
  ])
  func means(text: String, plain: String) throws {
    try expectSame(text, plain)
  }

  @Test func recordsOutputsParametersStepsAndFiles() throws {
    let result = try evaluate(
      """
      param turn = 90deg in 0..pi * 1rad
      def twice = sepia | sepia
      rotate(turn) | twice
      output small = resize(width: 10)
      blend(load("logo.png")) | blend(load("logo.png"))
      """, set: ["turn": "180"])
    #expect(result.outputs.map { "\($0.name) \($0.image?.extent.width ?? 0)" } == ["small 10"])
    let turn = try #require(result.parameters.first)
    #expect(
      [turn.defaultValue?.literal, turn.value.literal, turn.location.text] == ["90deg", "180deg", "90deg"])
    #expect(turn.range == 0...180)
    #expect(result.steps.map(\.name) == ["rotate", "twice", "blend", "blend"])
    #expect(result.steps.map { $0.signature?.name } == ["rotate", nil, "blend", "blend"])
    #expect(result.steps[0].arguments[0]?.value.literal == "180deg")
    #expect(result.steps[1].input.fingerprint == result.steps[0].image.fingerprint)
    #expect(result.files == ["logo.png"])
  }

  @Test func tellsAMissingPictureFromAWrongRecipe() {
    #expect(#expect(throws: RecipeError.self) { try evaluate("load(\"no.png\")") }?.isFileFailure == true)
    #expect(
      #expect(throws: RecipeError.self) { try evaluate("load(\"no.png\") | blur(-1)") }?.isFileFailure
        == false)
  }

  @Test func aPreviewSeesTheFullSize() throws {
    let evaluation = try evaluate("pad(width / 10)", files: MemoryFiles(previewScale: 0.5))
    var miniatures = try #require(evaluation.miniatures)
    #expect(evaluation.image.extent.width == 240 && miniatures.isComputedSmall(evaluation.image))
    #expect(miniatures.miniature(of: evaluation.image).extent.width == 120)
  }

  @Test(arguments: [
    ("crop(5000, 5000, 10, 10)", 0), ("blur(width - 2000)", 0), ("blur(100 - width)", 0),
    ("if width > height then blur(-1) else it", 0), ("blur(-1) | sepia(1 / 0)", 2),
    ("crop(50000, 0, 10, 10) | blur(-1)", 1), ("load(\"no.png\")", 1),
  ])
  func checksWithoutASize(text: String, count: Int) throws {
    #expect(try compile(text).check(host: MemoryFiles()).count == count)
  }

  @Test func evaluatesFromManyThreads() async throws {
    let recipe = try compile("import looks; param r = 1; looks.vivid | blur(r)")
    try await withThrowingTaskGroup { group in
      for radius in 1...6 {
        group.addTask {
          let image = try recipe.evaluate(input: picture, overrides: ["r": .text("\(radius)")]).image
          #expect(
            try image.fingerprint == evaluate("import looks; looks.vivid | blur(\(radius))").image.fingerprint
          )
        }
      }
      try await group.waitForAll()
    }
  }
}
