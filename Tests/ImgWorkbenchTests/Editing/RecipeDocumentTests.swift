import ImgDSL
import ImgWorkbench
import TestSupport
import Testing

@Suite struct RecipeDocumentTests {
  @Test func outlinesDefinitions() {
    let text =
      "import css as web\nparam a = 1\ndef f(r) = { let b = r; blur(b) }\noutput o = it with quality = 9"
    let outline = MarkedRecipe(text).document.outline
    #expect(outline.map { text[bytes: $0.range] } == text.split(separator: "\n").map(String.init))
    #expect(outline.map { text[bytes: $0.nameRange] } == ["web", "a", "f", "o"])
    #expect(outline.map(\.detail) == ["", "number", "(r)", "image"])
    #expect(outline.map { $0.children.map(\.name) } == [[], [], ["b"], []])
  }

  @Test func showsColorsThatAreWrittenOut() {
    let text = "#fade\nlet red = 3\nlet c = [#f00, blue, rgb(0, 255, 0, 0.5), rgb(red, 0, 0)]; let d = c[0]"
    let swatches = MarkedRecipe(text).document.swatches
    #expect(swatches.map { text[bytes: $0.range] } == ["#f00", "blue", "rgb(0, 255, 0, 0.5)"])
    #expect(swatches.map(\.channels) == [[1, 0, 0, 1], [0, 0, 1, 1], [0, 1, 0, 0.5]])
  }

  @Test func spellsAColor() {
    #expect(Swatch(range: 0..<0, channels: [1, 0.2, 0, 1]).spellings == ["#ff3300", "rgb(255, 51, 0)"])
    #expect(
      Swatch(range: 0..<0, channels: [1e300, -1, .nan, 0.4]).spellings == [
        "#ff000066", "rgb(255, 0, 0, 0.4)",
      ])
  }

  @Test(arguments: [
    ("noir\nblur( 1 )\nnoir\n", "noir\nblur(1)\nnoir\n"),
    ("\u{FEFF}noir;blur\r\nnoir", "\u{FEFF}noir\r\nblur\r\nnoir\r\n"),
    ("noir\n\n\n\nnoir\n", "noir\n\nnoir\n"), ("", ""), ("blur(", nil),
  ])
  func formats(text: String, expected: String?) {
    #expect(MarkedRecipe(text).document.formatting.map(text.applying) == expected)
  }

  @Test func answersAnywhereInAnyText() {
    let pieces = [
      "let a = ", "def f(r) = ", "import ", "css", ".", "output ", "with ", "for i in ", "blur(", "load(",
      "map(", "(", ")",
      "[", "]", "{", "}", "\"", "\\(", "\\", "/", "/*", "a", "r:", ",", "|", " ", "\n", "\r\n", "\r", "#f80",
      "😀", "é",
      "\u{301}", "\u{FEFF}", "\u{1A}", "1", "test ", "animate ", "=", "'",
    ]
    var generator = SeededGenerator(seed: 2)
    for _ in 0..<60 {
      let text = (0..<12).compactMap { _ in pieces.randomElement(using: &generator) }.joined()
      let document = RecipeDocument(text, path: nil, host: RecipeHost(files: .denied))
      let highlights = Highlight.all(in: text).map(\.range)
      var ranges =
        highlights + document.problems.flatMap { [$0.range] + $0.fixes.flatMap(\.edits).map(\.range) }
      ranges += document.outline.map(\.range) + (document.formatting ?? []).map(\.range)
      for offset in [.max, Int.random(in: -1...text.utf8.count, using: &generator)] {
        ranges += [document.completions(at: offset).replacing, document.hover(at: offset)?.range].compactMap {
          $0
        }
        _ = document.signatureHelp(at: offset)
      }
      #expect(
        ranges.allSatisfy { $0.lowerBound >= 0 && $0.upperBound <= text.utf8.count },
        "\(text.debugDescription)")
      #expect(
        zip(highlights, highlights.dropFirst()).allSatisfy { $0.upperBound <= $1.lowerBound },
        "\(text.debugDescription)")
    }
  }

  @Test func completesInsideEndlessInsertions() {
    #expect(MarkedRecipe(String(repeating: "\"\\(", count: 20_000) + "‸").labels == [])
  }
}
