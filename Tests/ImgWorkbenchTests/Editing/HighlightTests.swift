import ImgWorkbench
import Testing

@Suite struct HighlightTests {
  @Test(arguments: [
    (
      "sepia(0.8, r: 3%) | noir # 😀",
      "filter sepia,number 0.8,label r,number 3%,operator |,filter noir,comment # 😀"
    ),
    ("\u{FEFF}let a = #f80\r\nnoir", "keyword let,name a,operator =,color #f80,filter noir"),
    (#"text("é\(a + 1)b")"#, #"filter text,text "é\(,name a,operator +,number 1,text )b""#),
    (#"text("a\(wid"#, #"filter text,text "a\(,name wid"#),
    ("import css as web", "keyword import,name css,keyword as,name web"),
    (
      #"test "a" gives "b" with x = 1"#,
      #"keyword test,text "a",keyword gives,text "b",keyword with,name x,operator =,number 1"#
    ),
    ("for i in l where i { it }", "keyword for,name i,keyword in,name l,keyword where,name i,keyword it"),
    ("let test = 1; blur(test)", "keyword let,name test,operator =,number 1,filter blur,name test"),
    ("def f = it\nf", "keyword def,filter f,operator =,keyword it,filter f"),
    ("blend(it, mode: saturation)", "filter blend,keyword it,label mode,name saturation"),
  ])
  func namesEachPart(text: String, expected: String) {
    #expect(
      Highlight.all(in: text).map { "\($0.kind) \(text[bytes: $0.range])" }.joined(separator: ",") == expected
    )
  }
}
