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
    ("for w in a where w < 2 { f(w); g }", "(for w a where (w < 2.0) {(f w); g})"),
    ("for w in f(1) where (a)\n{\n  #fade\n}", "(for w (f 1.0) where a {})"),
    ("for c in [#fff] where #000 == c {}", "(for c (list #ffffffff) where (#ff == c) {})"),
    ("for a in b {\n for c in d {\n  output o = c\n }\n}", "(for a b {(for c d {(output o c)})})"),
    ("[for i in a { let b = i; #fff }]", "(for i a {(let b i)} #ffffffff)"),
    (#""a\(b | f("\(#fff))"))c""#, #"(text "a" (| b (f (text "" #ffffffff ")"))) "c")"#),
    (
      #"output "w\(w)" = f(w) with format = [a, b],\#n quality = 7"#,
      #"(output (text "w" w "") (f w) format=(list a b) quality=7.0)"#
    ),
    ("output o = a\n  with depth = 8\nwith", "(output o a depth=8.0); with"),
    (#"test "a" gives "b", o = f(1),\#n "w 1" = "c" with p = 1"#, #"(test a b o->(f 1.0) w 1->"c" p=1.0)"#),
  ])
  func parsesLoopsTextAndOutputs(text: String, expected: String) {
    parses(text: text, expected: expected)
  }

  @Test(arguments: [
    ("let for = 2; blur(for)", "(let for 2.0); (blur for)"),
    ("for(in: 3)\n{ a }", "(for in:3.0); (block  a)"),
    ("[for, for(1), for + 1]", "(list for (for 1.0) (for + 1.0))"),
    ("for\nwhere | with", "for; (| where with)"),
    ("output with = with\nwith(1)", "(output with with); (with 1.0)"), ("for and while", "(for and while)"),
    ("for for in where where with { f }", "(for for where where with {f})"),
    ("let a = #fade with care\n 1", "(let a 1.0)"),
  ])
  func theNewKeywordsStayNames(text: String, expected: String) {
    parses(text: text, expected: expected)
  }

  @Test func theEssenceHasNeitherCommentsNorLayout() {
    #expect(parse("# why\nf( 1,\n 2, ) | g // so\n\n;h").essence == parse("f(1, 2)\n  | g\nh").essence)
    #expect(parse("{ a\n-b }").essence != parse("{ a - b }").essence)
    #expect(parse(#""a  #b""#).essence != parse(#""a #b""#).essence)
  }

  @Test func refusesTextThatIsNestedTooDeeply() {
    let text = String(repeating: #""\("#, count: 5000)
    #expect(parse(text).diagnostics.map(\.message) == ["text is nested deeper than the limit of 8 levels"])
  }

  @Test(arguments: [
    "for a in b", "for a in b {\noutput o = a", "output o = a with b = 1,", "[for a in b {",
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
