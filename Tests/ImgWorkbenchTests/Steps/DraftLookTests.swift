import ImgDSL
import ImgWorkbench
import Testing

@Suite struct DraftLookTests {
  @Test(
    arguments: [
      ("blur(1) | sepia(0.5)", nil, "noir", "blur(1) | noir\n"),
      ("sepia | blur(1)", nil, "noir", "sepia | blur(1)\nnoir\n"),
      ("noir; output a = it", "looks", "vivid", "import looks\nlooks.vivid\noutput a = it\n"),
      ("import looks; looks.vivid(0.5)", "looks", "matte", "import looks\nlooks.matte\n"),
      ("param fade = 1; noir", nil, "fade", "param fade = 1\nfade()\n"),
      ("let noir = invert; noir", nil, "fade", "let noir = invert\nnoir\nfade\n"),
      ("noir", "blur", "box_blur", "noir\nbox_blur\n"),
    ] as [(String, String?, String, String)])
  func aLookReplacesTheLastOne(text: String, family: String?, name: String, expected: String) throws {
    let bench = try Workbench(text, on: Image(width: 8, height: 8, color: .white))
    let look = try #require((family.map(Look.family(named:)) ?? Look.standard).first { $0.name == name })
    try bench.commit(look.applied(to: bench.draft), cause: "")
    #expect(bench.text == expected)
  }
}
