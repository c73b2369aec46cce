import ImgFilters
import ImgLanguage
import Testing

@Suite struct LoopTests {
  @Test(arguments: [
    ("for r in [1, 2, 3] where r != 2 { blur(r) }", "blur(1) | blur(3)"),
    ("for a in [1, 2] { sepia; for b in [3] { blur(a * b) } }", "sepia | blur(3) | sepia | blur(6)"),
    ("for i in range(9) where width > 40 { resize(50%) }", "resize(50%) | resize(50%) | resize(50%)"),
    ("for layer in [invert, noir] { blend(layer) }", "blend(invert) | blend(input | noir)"),
    ("def soft = { for r in [1, 2] { blur(r) }; it }; sepia | soft", "sepia | blur(1) | blur(2)"),
    ("let kept = { for r in [1] { blur(r) }; 1 }; for r in [] { blur(r) }", "it"),
    ("map(sum([for i in range(3) { it.rgb[i] }]))", "map(it.r + it.g + it.b)"),
  ])
  func aLoopIsItsStepsWrittenOut(text: String, plain: String) throws { try expectSame(text, plain) }

  @Test func outputsTakeTheirNamesAndSettingsFromEachTurn() throws {
    let text = """
      for w in [50, 100, 400] where w <= width {
        output "w\\(w)" = resize(width: w) with format = [webp, jpg, jpeg], quality = w
      }
      output "the rest" = [width, "px"]
      """
    let outputs = try evaluate(text).outputs
    #expect(outputs.map(\.name) == ["w50", "w100", "the rest"])
    #expect(outputs.map { $0.image?.extent.width } == [50, 100, nil])
    #expect(outputs.map(\.settings.quality) == [50, 100, nil])
    #expect(outputs[0].settings.formats.map(\.name) == ["webp", "jpeg"])
    #expect(outputs[2].value?.literal == #"[200, "px"]"#)
    #expect(try compile(text).outputNames == ["the rest"])
  }

  @Test(arguments: ["", "a/b", "..", #"..\\a"#, #"a\nb"#, #"a\u0000"#, "it"])
  func aNameThatCannotBePartOfAFileIsAnError(name: String) {
    #expect(errors("param name = \"x\"; output \"\(name)\" = it").count == 1)
    #expect(
      errors("let name = if width > 1 then \"\(name)\" else \"x\"; output \"\\(name)\" = it").count == 1)
  }

  @Test func aRunningTotalIsWarnedOf() throws {
    #expect(try evaluate("let t = 0; for i in [1] { let t = t + i; blur(t) }").warnings.isEmpty)
    let text = "let t = 0; for i in [1] { let t = t + i }; blur(t)"
    #expect(
      try evaluate(text).warnings.map(\.message) == [
        "this 't' ends with its turn, and the one outside the loop stays as it is"
      ])
  }

  @Test func anImportedLoopGivesNoOutputs() throws {
    let files = MemoryFiles(recipes: ["a.fx": #"for i in [1] { output "o\(i)" = it }"#])
    #expect(try evaluate(#"import "a.fx""#, files: files).outputs.isEmpty)
  }

  @Test func aPathWithInsertionsStartsWhereItIsWritten() throws {
    let files = MemoryFiles(recipes: ["parts/a.fx": #"def mark(size) = load("\(size)/logo.png")"#])
    #expect(try evaluate(#"import "parts/a.fx"; mark(2)"#, files: files).files.last == "parts/2/logo.png")
  }

  @Test func choicesOfTheReleaseKeepTheirMeaning() throws {
    try expectSame("let k = box; resize(20, kernel: k)", "resize(20, kernel: box)")
    let choices = Set(Catalogue.signatures.flatMap(\.parameters).flatMap(\.type.choices))
    let names = BuiltInFunction.all.map(\.name) + PictureFunction.allCases.map(\.rawValue)
    #expect(choices.intersection(names).subtracting(["clamp", "min", "max"]) == [])
    #expect(names.filter { Catalogue.signature(named: $0) != nil } == [])
  }
}
