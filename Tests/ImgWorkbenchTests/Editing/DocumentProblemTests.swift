import ImgDSL
import ImgSystem
import ImgWorkbench
import TestSupport
import Testing

@Suite struct DocumentProblemTests {
  @Test(arguments: ["\n", "\r\n", "\r"], ["", "\u{FEFF}"])
  func marksTheWordInTheGivenText(lineEnd: String, mark: String) throws {
    let text = mark + ["# 😀", "", #"let a = "é😀"; vignete(1)"#, ""].joined(separator: lineEnd)
    let problem = try #require(MarkedRecipe(text).document.problems.first)
    #expect(text[bytes: problem.range] == "vignete")
    #expect(problem.isError && problem.hint == "did you mean 'vignette'?")
  }

  @Test func findsWhatOnlyARunShows() {
    #expect(MarkedRecipe("blur(-10%)").document.problems.map(\.isError) == [true])
    #expect(MarkedRecipe("resize(0.5)").document.problems.map(\.isError) == [false])
  }

  @Test(arguments: [
    ("noir | vignete(1)", "noir | vignette(1)"), ("blur(radus: 2)", "blur(radius: 2)"),
    ("blend(it, mode: scren)", "blend(it, mode: screen)"),
    (#"blend(it, mode: "scren")"#, #"blend(it, mode: "screen")"#),
    ("blend(it, mode: soft-light)", "blend(it, mode: soft_light)"), ("import loks", "import looks"),
    ("blur(it.widht)", "blur(it.width)"), ("map([r, 0, 0])", "map([it.r, 0, 0])"),
    (#"text("\(widht)")"#, #"text("\(width)")"#),
    ("output a = it with qualty = 3", "output a = it with quality = 3"),
    (#"output a = it with format = [png, "pngg"]"#, #"output a = it with format = [png, "png"]"#),
    ("output small = it; test \"a\" gives smal = \"b\"", "output small = it; test \"a\" gives small = \"b\""),
    ("css.sepia(1)\r\n", "import css\r\ncss.sepia(1)\r\n"),
    ("imgdsl 1\ncss.sepia", "imgdsl 1\nimport css\ncss.sepia"),
    ("#!/bin/x\ncss.sepia", "#!/bin/x\nimport css\ncss.sepia"),
    ("drop_shadow(1, 1)", "import css\ncss.drop_shadow(1, 1)"),
    ("noir |> blur", "noir | blur"), ("var a = 1", "let a = 1"), ("blur(radius= 2)", "blur(radius: 2)"),
    ("text('hi')", #"text("hi")"#), ("noir\u{200B}", "noir"), ("let a = !true", "let a = not true"),
    ("if!true then it else it", "if not true then it else it"), ("noir(1) -> blur", "noir(1) | blur"),
    ("def f(a) = blur(a) -> noir", "def f(a) = blur(a) | noir"),
    ("imgdsl 1 # c\r\ncss.sepia", "imgdsl 1 # c\r\nimport css\r\ncss.sepia"),
    ("imgdsl 1; css.sepia # c", "imgdsl 1\nimport css; css.sepia # c"),
    ("import css; css.hue-rotate(90)", "import css; css.hue_rotate(90)"),
    ("import css as c; noir | c.drop-shadow(1, 1)", "import css as c; noir | c.drop_shadow(1, 1)"),
  ])
  func fixesWhatTheHintSays(text: String, fixed: String) throws {
    let fix = try #require(MarkedRecipe(text).document.problems.first?.fixes.first)
    #expect(text.applying(fix.edits) == fixed)
  }

  @Test(arguments: ["qqqqqq(1)", "param a = 1 in 2..0", "let a = 2 ^ 3", "blur(1 < 2 < 3)"])
  func offersNoFixForMereAdvice(text: String) {
    let problems = MarkedRecipe(text).document.problems
    #expect(!problems.isEmpty && problems.allSatisfy(\.fixes.isEmpty))
  }

  @Test(arguments: [
    (#"'it\'s'"#, #""it's""#), ("'it's'", #""it's""#), (#"'a\\b'"#, #""a\\b""#),
    (#"'a\\(width)'"#, #""a\\(width)""#), (#"'a\nb'"#, #""a\nb""#), (#"'say \"hi\"'"#, #""say \"hi\"""#),
    (#"'say "hi"'"#, #""say \"hi\"""#), ("“it’s”", #""it’s""#), ("‘it’s’", #""it’s""#), ("“a\"", #""a""#),
    ("„a“", #""a""#), (#"f"{width}\n""#, #""\(width)\n""#),
  ])
  func straightensQuotesAndKeepsTheMeaning(written: String, fixed: String) throws {
    let text = "text(\(written)) | noir"
    let fix = try #require(MarkedRecipe(text).document.problems.first?.fixes.first)
    #expect(text.applying(fix.edits) == "text(\(fixed)) | noir")
  }

  @Test(arguments: [
    #"text('C:\photos\new')"#, "text('a) | noir", "text(“a’) | noir", "text('a) | text('b')",
    #"text(`${f("a")}`)"#, "def f(a) -> blur(a)", "def f -> noir", "def f(a = min(1, 2)) -> blur(a)",
    "import css; css.hue-rotat(90)",
  ])
  func offersNoFixThatWouldDoHarm(text: String) throws {
    #expect(try #require(MarkedRecipe(text).document.problems.first).fixes.isEmpty)
  }

  @Test func placesAnImportsProblemAtTheImportOrTheCall() throws {
    let folder = try TemporaryFolder()
    try folder.write("\nlet a = widht\ndef soft(r) = blur(r)".utf8, to: "lib.fx")
    let text = "import \"lib.fx\"\nsoft(\"x\")"
    let problems = MarkedRecipe(text, path: folder["a.fx"]).document.problems
    #expect(problems.map { text[bytes: $0.range] } == ["\"lib.fx\"", "soft(\"x\")"])
    let first = try #require(problems.first)
    #expect(first.message == "lib.fx:2:9: nothing is named 'widht'" && first.fixes.isEmpty)
    #expect(first.notes.first?.place?.range == 9..<14)
  }

  @Test func readsAnOpenImportFromTheEditorIfItIsAllowed() throws {
    let folder = try TemporaryFolder()
    let path = FilePath(folder["lib.fx"]).canonical.text
    func document(_ files: FileAccess) -> RecipeDocument {
      MarkedRecipe(
        "import \"lib.fx\"; soft", path: folder["a.fx"], files: files, open: [path: "def soft = it"]
      ).document
    }
    #expect(document(.unrestricted).problems.isEmpty && document(.unrestricted).importedPaths == [path])
    #expect(
      document(.denied).problems.map(\.message) == ["cannot import 'lib.fx': this recipe may read no file"])
  }
}
