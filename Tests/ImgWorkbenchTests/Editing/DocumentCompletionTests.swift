import ImgDSL
import ImgWorkbench
import TestSupport
import Testing

@Suite struct DocumentCompletionTests {
  @Test(arguments: [
    ("noir | vignet‸", "vignette"), ("blur(1 +)\nnope(\nlet a = 1\nsepi‸\nnoir", "sepia"),
    ("blur(3\nsepi‸", "sepia"),
    ("vignette(1, ‸", "radius:"), ("resize(\n  width: 3,\n  hei‸\n)", "height:"),
    ("resize(\n  width: 3,\n  hei‸", "height:"),
    ("blend(it, mode: scr‸", "screen"), ("blend(it, mode: \"scr‸\")", "screen"), ("import ‸", "css"),
    ("import css as web\nweb.hue‸", "hue_rotate"), ("import css\ncss.sepia(‸", "amount:"),
    ("def f(amount) = blur(‸", "amount"), ("def f(amount) = ‸", "amount"),
    ("def f(radius) = blur(rad‸)", "radius"),
    ("def f(amount) = {\n  let inner = 1\n  blur(inn‸", "inner"),
    ("def f(amount) = {\n  let inner = 1\n  blur(amo‸", "amount"),
    ("for step in [1] {\n  blur(ste‸", "step"), ("for size in [1] where siz‸ { it }", "size"),
    ("def glow(tint) = it\nglow(‸", "tint:"), ("let name = 1\ntext(\"😀\\(nam‸", "name"), ("map([‸", "x"),
    ("noir\nif wi‸", "width"), ("if true then it el‸", "else"), ("let ink = if true then bl‸", "black"),
    ("param fit = co‸", "cover"), ("[for size in [1] where (siz‸", "size"), ("test \"a\" ‸", "gives"),
    ("param cell = 1\ntest \"a\" gives \"b\" with ‸", "cell ="), ("import \"a.fx\" ‸", "as"),
    ("output a = it with ‸", "quality ="),
    ("for i in [1] {\n output a = it with format = png\n noir | ‸\n}", "blur"),
    ("Sep‸", "sepia"), ("noir | cigau‸", "CIGaussianBlur"), ("blur(Rad‸", "radius:"),
    ("blend(it, mode: \"Scr‸\")", "screen"),
  ])
  func offers(marked: String, label: String) {
    #expect(MarkedRecipe(marked).labels.contains(label))
  }

  @Test(arguments: [
    "let zebra = zeb‸", "blur(zeb‸)\nlet zebra = 1", "def f(zebra) = it\nblur(zeb‸)",
    "{ let zebra = 1; it }\nblur(zeb‸",
    "noir # sep‸", "text(\"‸", "let ‸", "blur(0.‸",
  ])
  func offersNothing(marked: String) {
    #expect(MarkedRecipe(marked).labels == [])
  }

  @Test func replacesTheTypedLettersAndDescribes() throws {
    let recipe = MarkedRecipe("\u{FEFF}# 😀\r\n# Très doux.\r\ndef été(r = 2) = blur(r)\r\nnoir | ét‸")
    #expect(recipe.document.text[bytes: recipe.completions.replacing] == "ét")
    let item = try #require(recipe.completions.items.first)
    #expect([item.insertion, item.detail, item.summary] == ["été", "été(r = 2)", "😀\nTrès doux."])
  }

  @Test func ranksStepsBeforeFunctionsAndTheTypedCaseFirst() throws {
    let labels = MarkedRecipe("import css; noir | ‸").labels
    let first = try #require(labels.firstIndex(of: "abs"))
    #expect(labels[..<first].contains("vignette") && labels[..<first].contains("css."))
    #expect(MarkedRecipe("let Zed = 1; let zebra = 2; blur(1 + ze‸").labels == ["zebra", "Zed"])
  }

  @Test(arguments: ["noir | ‸", "noir | CI‸", "import css; css.‸", "import looks; looks.‸"])
  func describesEveryFilter(marked: String) {
    let filters = MarkedRecipe(marked).completions.items.filter { $0.kind == .filter }
    #expect(filters.count >= 10)
    #expect(filters.filter(\.summary.isEmpty).map(\.label) == [])
  }

  @Test func doesNotDoubleAColon() {
    #expect(MarkedRecipe("blur(rad‸)").completions.items.map(\.insertion) == ["radius: "])
    #expect(MarkedRecipe("blur(rad‸: 2)").completions.items.map(\.insertion) == ["radius"])
  }

  @Test func listsPathsThatAreAllowed() throws {
    let folder = try TemporaryFolder()
    for name in ["secret.png", "in/a.png", "in/lib.fx", "in/.hidden", "in/more/b \"2\".png"] {
      try folder.write([], to: name)
    }
    func recipe(_ marked: String, _ files: FileAccess = .unrestricted) -> MarkedRecipe {
      MarkedRecipe(marked, path: folder["in/main.fx"], files: files)
    }
    #expect(recipe("load(\"‸\")").labels == ["a.png", "lib.fx", "more/"])
    #expect(recipe("import \"‸").labels == ["lib.fx", "more/"])
    #expect(recipe("test \"a‸\" gives \"b\"").labels == ["a.png"])
    let inner = recipe("load(\"more/b‸").completions
    #expect(inner.replacing == 11..<12 && inner.items.map(\.insertion) == [#"b \"2\".png"#])
    #expect(recipe("load(\"../s‸").labels == ["secret.png"])
    #expect(recipe("load(\"../s‸", .folder(folder["in"])).labels == [])
    #expect(recipe("load(\"a‸", .folder(folder["in"])).labels == ["a.png"])
    #expect(recipe("load(\"‸", .denied).labels == [])
  }

  @Test(arguments: [
    ("clamp(‸", "value"), ("clamp(1, ‸)", "low = 0"), ("clamp(1, high: ‸", "high = 1"),
    ("clamp([1, 2, ‸", "value"),
    ("clamp(min(1, 2), (1 + ‸", "low = 0"), ("clamp(low: 1, hi‸", "high = 1"), ("clamp(low: 1, ‸", nil),
    ("clamp(1, 2, 3, ‸", nil), ("def é(à, radius = 2) = it\né(r: ‸", "radius = 2"),
    ("sepia(‸", "intensity = 1"),
  ])
  func knowsTheParameter(marked: String, parameter: String?) throws {
    let recipe = MarkedRecipe(marked)
    let help = try #require(recipe.document.signatureHelp(at: recipe.offset))
    #expect(help.activeParameter.map { help.label[bytes: help.parameters[$0].range] } == parameter)
  }

  @Test(arguments: ["blur(1)‸", "def blur(‸", "nope(‸"])
  func hasNoSignatureOutsideACall(marked: String) {
    let recipe = MarkedRecipe(marked)
    #expect(recipe.document.signatureHelp(at: recipe.offset) == nil)
  }

  @Test(arguments: [
    ("se‸pia", "sepia(intensity = 1)"), ("sepia(inten‸sity: 1)", "intensity = 1"),
    ("blur(cl‸amp(2))", "clamp(value, low = 0, high = 1)"),
    ("param a = 1 in 0..2\nblur(‸a)", "param a = 1 in 0..2"), ("for i in [1] { blur(‸i) }", "for i in [1]"),
    ("let a = {\n1 }\nblur(a‸)", "let a = { ..."), ("import css\ncss.se‸pia(1)", "sepia(amount = 1)"),
    ("i‸t", "it"),
    ("import css as web\nw‸eb.sepia", "import css as web"), ("blur(‸1)", nil),
  ])
  func showsHowAWordIsUsed(marked: String, usage: String?) {
    let recipe = MarkedRecipe(marked)
    #expect(recipe.document.hover(at: recipe.offset)?.usage == usage)
  }
}
