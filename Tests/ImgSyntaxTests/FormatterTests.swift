import ImgSyntax
import Testing

@Suite struct FormatterTests {
  @Test(arguments: [
    ("", ""),
    ("sepia( .8 )|vignette (1.2,r :3,);noir", "sepia(.8) | vignette(1.2, r: 3)\nnoir\n"),
    ("\n\n#!x \n\n\n\nparam a=-1 in -1 .. 1 //why\n\n\n", "#!x\n\nparam a = -1 in -1..1  //why\n"),
    ("a | b | # c\n\n      d", "a\n  | b  # c\n  | d\n"),
    ("f([\n1,2,\n      3,4], b:-a[0]- 1)", "f([\n  1, 2,\n  3, 4,\n], b: -a[0] - 1)\n"),
    ("f(1 #add\n)", "f(1,  # add\n)\n"),
    ("def f(a,b=1)={let d=a;d*d;}", "def f(a, b = 1) = { let d = a; d * d }\n"),
    ("def f={let d=1;\nd}", "def f = {\n  let d = 1\n  d\n}\n"),
    (
      "for w in[1,2]where-w<(3)\n{\noutput\"w\\( w )\"=f(w)with a=[b]\n}",
      "for w in [1, 2] where -w < (3) {\n  output \"w\\( w )\" = f(w) with a = [b]\n}\n"
    ),
    ("f([\nfor i in a where(b){i},\n])", "f([\n  for i in a where (b) { i }\n])\n"),
    ("output a = b\nwith c = 1,\nd = 2", "output a = b\n  with c = 1,\n  d = 2\n"),
    ("{ a; -\nb }", "{\n  a\n  -b\n}\n"),
    ("if a\nthen b|c\nelse d", "if a\n  then b | c\n  else d\n"),
  ])
  func formats(text: String, expected: String) {
    #expect(RecipeFormatter.format(parse(text)) == expected)
  }

  @Test func splitsLongPipelines() {
    let steps = Array(repeating: "vignette(1.2, r: 3)", count: 5)
    #expect(
      RecipeFormatter.format(parse(steps.joined(separator: "|"))) == steps.joined(separator: "\n  | ") + "\n")
  }

  @Test func leavesBrokenRecipesAlone() {
    #expect(RecipeFormatter.format(parse("blur(")) == nil)
  }

  @Test func writesLiteralsThatReadBack() {
    let text = "a\"\\\n\u{1B}é"
    guard case .expression(let value)? = parse(RecipeFormatter.literal(for: text)).statements.first?.kind,
      case .string(let read) = value.kind
    else { return #expect(Bool(false), "not a string") }
    #expect(read == text)
  }

  @Test func keepsMeaningAndCommentsAndSettles() throws {
    for seed in 0..<600 {
      var recipe = RandomRecipe(seed: seed)
      let tree = parse(recipe.text())
      try #require(tree.diagnostics.isEmpty, "\(DiagnosticRenderer().render(tree.diagnostics))")
      try checkRoundTrip(of: tree)
    }
  }

  @Test func survivesDamage() throws {
    for seed in 0..<1500 {
      var recipe = RandomRecipe(seed: seed)
      let tree = parse(recipe.damagedText())
      if !tree.diagnostics.hasErrors { try checkRoundTrip(of: tree) }
      #expect(tree.diagnostics.allSatisfy { ($0.location?.span.end ?? .max) <= tree.file.bytes.count })
    }
  }

  private func checkRoundTrip(of tree: SyntaxTree) throws {
    func comments(in tree: SyntaxTree) -> [String] {
      tree.comments.map { tree.file.text(of: $0).filter { !$0.isWhitespace } }
    }
    let formatted = try #require(RecipeFormatter.format(tree))
    let again = parse(formatted)
    let context: Comment = "\(tree.file.text)\n=>\n\(formatted)"
    try #require(describe(again.statements) == describe(tree.statements), context)
    try #require(comments(in: again) == comments(in: tree), context)
    try #require(RecipeFormatter.format(again) == formatted, context)
  }
}
