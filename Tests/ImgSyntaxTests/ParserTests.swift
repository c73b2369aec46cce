import ImgSyntax
import Testing

@Suite struct ParserTests {
  @Test(arguments: [
    ("", ""),
    ("sepia(0.8) | vignette(1.2, r: 3,)", "(| (sepia 0.8) (vignette 1.2 r:3.0))"),
    ("[1, .5, -2e-3, 12px, 90deg, 1.5rad, 50%]", "(list 1.0 0.5 (- 0.002) 12.0px 90.0deg 1.5rad 50.0%)"),
    ("1 + 2 * 3 - -4", "(1.0 + (2.0 * 3.0) - (- 4.0))"),
    ("not a < b and c or d", "(((not (a < b)) and c) or d)"),
    ("-a.b[0] * 2", "((- a.b[0.0]) * 2.0)"),
    ("if a then b else if c then d else e | f", "(| (if a b c d e) f)"),
    ("a\n\n# why\n  | b |\nc; d\ne", "(| a b c); d; e"),
    ("let a =\n 1 +\n 2\n-3", "(let a (1.0 + 2.0)); (- 3.0)"),
    ("if a\nthen b\nelse c", "(if a b c)"),
    ("f(1\n+ 2)\n(3)", "(f (1.0 + 2.0)); 3.0"),
    ("{ let d = x\n - 1\n -d }", "(block (let d (x - 1.0)) (- d))"),
    ("imgdsl 1\nparam s = .8 in -1..1", "version; (param s 0.8 (- 1.0)..1.0)"),
    ("def f(a, b = 1) = css.sepia(a)", "(def f (a b=1.0) (css.sepia a))"),
    ("import css; import \"a.fx\" as as", "(module css); (import a.fx as)"),
    ("test \"a\" gives \"b\" with c = 1,\n d = 2", "(test a b c=1.0 d=2.0)"),
    ("let test = 1; test | gives(output: with)", "(let test 1.0); (| test (gives output:with))"),
    (#""a\n\u00e9\ud83d\ude00\/""#, "\"a\\né😀/\""),
    ("let größe\u{A0}=\t1", "(let größe 1.0)"),
  ])
  func parses(text: String, expected: String) {
    let tree = parse(text)
    #expect(tree.diagnostics.isEmpty)
    #expect(describe(tree.statements) == expected)
  }

  @Test(arguments: [
    ("#!/usr/bin/env imgdsl\n#add\nnoir #fade", "noir"),
    ("noir | #fade\n mono", "(| noir mono)"),
    ("f(#f80, #ff8800cc) #bad", "(f #ff8800ff #ff8800cc)"),
    ("f( #add grain\n 1, #fade this later\n #f008)", "(f 1.0 #ff000088)"),
    ("if a then #fff else #f00 // red", "(if a #ffffffff #ff0000ff)"),
    ("{ let a = 1; #fff }", "(block (let a 1.0) #ffffffff)"),
    ("{\n #add\n let a = 1\n #fff\n}", "(block (let a 1.0) #ffffffff)"),
    ("{\n noir\n #fade\n}", "(block  noir)"),
  ])
  func tellsColorsFromComments(text: String, expected: String) {
    parses(text: text, expected: expected)
  }

  @Test(arguments: [
    "blur(", "blur(1,\n", "noir |", "let a =", "1 +", "def f = {\nlet a = 1", "if a", "if a then b", "[[1",
  ])
  func asksForMore(text: String) {
    #expect(parse(text).isIncomplete)
  }

  @Test(arguments: ["", "noir", "let a", "blur)", "load(\"a", "blur(r = 1", "solid(#12345)", "a b |"])
  func doesNotAskForMore(text: String) {
    #expect(!parse(text).isIncomplete)
  }

  @Test func readsEveryEncoding() {
    let text = "let é = 1\r\nnoir\rmono\n"
    let little = text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
    let big = text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
    for bytes in [[0xEF, 0xBB, 0xBF] + Array(text.utf8), [0xFF, 0xFE] + little, [0xFE, 0xFF] + big] {
      #expect(SourceFile(name: "", bytes: bytes).text == "let é = 1\nnoir\nmono\n")
    }
  }

  @Test(arguments: [
    ([0x23, 0x20, 0xE9, 0x0A] as [UInt8], "1:3: error: byte 0xE9 is not valid UTF-8"),
    ([0x61, 0, 0x62, 0], "NUL bytes"),
    ([0xFF, 0xFE, 0x61], "UTF-16 text is damaged"),
  ])
  func refusesWhatIsNotText(bytes: [UInt8], expected: String) {
    let diagnostics = SyntaxTree(parsing: SourceFile(name: "", bytes: bytes)).diagnostics
    #expect(diagnostics.count == 1)
    #expect(DiagnosticRenderer().render(diagnostics).contains(expected))
  }
}
