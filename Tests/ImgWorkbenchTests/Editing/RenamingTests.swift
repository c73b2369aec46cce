import ImgDSL
import ImgSystem
import ImgWorkbench
import TestSupport
import Testing

@Suite struct RenamingTests {
  private func renamed(_ marked: String, to name: String) throws(RecipeDocument.RenameRefusal) -> String {
    let recipe = MarkedRecipe(marked)
    let changes = try recipe.document.renaming(at: recipe.offset, to: name, in: RecipeSearch(folders: []))
    return recipe.document.text.applying(changes.flatMap(\.edits))
  }

  @Test(arguments: [
    ("let ‸a = 1; blur(a); let a = 2; blur(a)", "let né = 1; blur(né); let a = 2; blur(a)"),
    ("\u{FEFF}let a = 1\r\ntext(\"😀 a \\(‸a)\") # a", "\u{FEFF}let né = 1\r\ntext(\"😀 a \\(né)\") # a"),
    ("param ‸contrast = 1; contrast(contrast)", "param né = 1; contrast(né)"),
    ("def f(‸radius) = blur(radius); f(r: 1) | f(radius: 2)", "def f(né) = blur(né); f(né: 1) | f(né: 2)"),
    ("def blur(r) = blur(r); ‸blur(1)", "def né(r) = blur(r); né(1)"),
    ("param ‸a = 1; test \"x\" gives \"y\" with a = 2", "param né = 1; test \"x\" gives \"y\" with né = 2"),
    ("test \"x\" gives o = \"y\"; output ‸o = it", "test \"x\" gives né = \"y\"; output né = it"),
    ("import css as ‸w; w.sepia | w.blur(1)", "import css as né; né.sepia | né.blur(1)"),
    (
      "for ‸i in [1] where i > 0 { repeat(i, blur(i)) }",
      "for né in [1] where né > 0 { repeat(né, blur(né)) }"
    ),
    ("def f(né) = it; def g(‸a) = f(a)", "def f(né) = it; def g(né) = f(né)"),
    ("let ‸a = 1; blur(a); blnd(2)", "let né = 1; blur(né); blnd(2)"),
  ])
  func changesEveryUseAndNothingElse(marked: String, expected: String) throws {
    #expect(try renamed(marked, to: "né") == expected)
  }

  @Test(arguments: [
    ("let ‸a = 1", "", "not a name"), ("let ‸a = 1", "2b", "not a name"), ("let ‸a = 1", "b c", "not a name"),
    ("let ‸a = 1", "b-c", "not a name"), ("let ‸a = 1", "😀", "not a name"),
    ("let ‸a = 1", "then", "reserved"),
    ("let ‸a = 1\nlet b = 2", "b", "already defined, on line 2"),
    ("def f(‸a, b) = a", "b", "already defined"),
    ("output ‸a = it; output b = it", "b", "already defined"), ("def ‸f = it", "blur", "hide the built-in"),
    ("let ‸a = 1; blur(width)", "width", "would change"),
    ("let ‸a = fill; resize(9, 9, fit: a)", "cover", "would change"),
    ("def f(‸a = 1, radius = 2) = it; f(r: 1)", "r", "would change"),
    ("let ‸a = 1; blur(b)", "b", "would change"),
    ("‸blur", "b", "only a name"), ("import css; css.‸sepia", "b", "only a name"),
    ("import ‸css", "b", "as name"),
    ("output \"‸a\" = it", "b", "in quotes"), ("let ‸a = 1; blur(1 1 a)", "b", "syntax error"),
    ("def ‸glow = blur(2)\nblend(imag: glow)", "b", "'glow' means on line 2 of this recipe"),
    ("def ‸glow = blur(2)\nglow\nblnd(glow)", "b", "'glow' means on line 3"),
    ("def ‸glow = blur(2)\ntext(\"\\(blnd(glow))\")", "b", "'glow' means on line 2"),
  ])
  func refuses(marked: String, name: String, reason: String) {
    let refusal = #expect(throws: RecipeDocument.RenameRefusal.self) { try renamed(marked, to: name) }
    #expect(refusal?.reason.contains(reason) == true)
  }

  @Test func reachesImportersThatAreNotOpen() throws {
    let folder = try TemporaryFolder()
    try folder.write("def glow = blur(2)".utf8, to: "lib/lib.fx")
    try folder.write("import \"../lib/lib.fx\" as l\r\nl.glow | halo".utf8, to: "a/closed.fx")
    try folder.write("import css\ndef glow = it\nglow".utf8, to: "unrelated.fx")
    let open = [FilePath(folder["lib/lib.fx"]).canonical.text: "# Unsaved.\ndef glow = blur(2)"]
    let recipe = MarkedRecipe("import \"lib/lib.fx\"\n‸glow", path: folder["main.fx"], open: open)
    let search = RecipeSearch(folders: [folder.path])
    let changes = try recipe.document.renaming(at: recipe.offset, to: "shine", in: search)
    #expect(
      changes.map { $0.file.text.applying($0.edits) } == [
        "import \"lib/lib.fx\"\nshine", "import \"../lib/lib.fx\" as l\nl.shine | halo",
        "# Unsaved.\ndef shine = blur(2)",
      ])
    #expect(
      recipe.document.occurrences(at: recipe.offset, in: search).map(\.isDefinition) == [false, false, true])
    #expect(recipe.document.definition(at: recipe.offset)?.range == 15..<19)
    #expect(recipe.document.definition(at: 9)?.range == 0..<0)

    try folder.write("import \"lib/lib.fx\"\ndef shine = it".utf8, to: "clash.fx")
    #expect(throws: RecipeDocument.RenameRefusal.self) {
      try recipe.document.renaming(at: recipe.offset, to: "shine", in: search)
    }
  }

  /// Renames in `lib.fx`, and gives the new texts of the other files that change.
  private func renamed(_ marked: String, to name: String, beside files: [String: String]) throws -> [String] {
    let folder = try TemporaryFolder()
    for (file, text) in files { try folder.write(text.utf8, to: file) }
    let recipe = MarkedRecipe(marked, path: folder["lib.fx"])
    let changes = try recipe.document.renaming(
      at: recipe.offset, to: name, in: RecipeSearch(folders: [folder.path]))
    return changes.dropFirst().map { $0.file.text.applying($0.edits) }
  }

  @Test(arguments: [
    ("import \"a.fx\"\ndef ‸glow = it", "import \"lib.fx\"\nglow", "'glow' means on line 2 of a.fx"),
    ("def ‸glow = it", "import \"lib.fx\"\nblnd(glow)", "'glow' means on line 2 of a.fx"),
    ("def ‸glow = it", "import \"lib.fx\"\nimport \"other.fx\"", "already defined"),
  ])
  func refusesForAnImporter(marked: String, importer: String, reason: String) {
    let refusal = #expect(throws: RecipeDocument.RenameRefusal.self) {
      try renamed(marked, to: "shine", beside: ["a.fx": importer, "other.fx": "def shine = it"])
    }
    #expect(refusal?.reason.contains(reason) == true)
  }

  @Test func passesOverOnlyImportersThatCannotUseTheName() throws {
    let files = [
      "short.fx": "import \"lib.fx\"; f(r: 1)", "broken.fx": "import \"lib.fx\"; import css; f(1 1)",
    ]
    #expect(
      try renamed("def f(‸radius) = blur(radius)", to: "size", beside: files) == [
        "import \"lib.fx\"; f(size: 1)"
      ])
  }

  @Test func searchesDefinitionsAndNotUses() throws {
    let texts = ["/a.fx": "def Glow = it", "/b.fx": "var glowing = 1", "/c.fx": "import \"a.fx\"; Glow"]
    let found = RecipeSearch(folders: []).definitions(
      matching: "gLo", openTexts: texts, host: RecipeHost(files: .denied))
    #expect(found.map(\.item.name) == ["Glow", "glowing"])
  }

  @Test func refusesAfterASearchThatWasStopped() throws {
    let (folder, cancellation) = (try TemporaryFolder(), Cancellation())
    let document = RecipeDocument(
      "let a = 1", path: folder["a.fx"], host: RecipeHost(cancellation: cancellation))
    cancellation.cancel()
    #expect(throws: RecipeDocument.RenameRefusal.self) {
      try document.renaming(at: 4, to: "b", in: RecipeSearch(folders: [folder.path]))
    }
  }
}
