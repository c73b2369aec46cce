import Foundation
import Testing

@testable import ImgLanguageServer

@Suite struct SpellingTests {
  @Test(arguments: [
    ("file:///a%20b/%F0%9F%98%80%23.fx", "/a b/😀#.fx"), ("file://localhost/a.fx", "/a.fx"),
    ("FILE:/a.fx", "/a.fx"),
    ("file:///é b+c.fx", "/é b+c.fx"), ("file://other/a.fx", nil), ("untitled:Untitled-1", nil),
    ("git:/a.fx?x", nil),
    ("file:///a%00.fx", nil), ("file:///%FF.fx", nil), ("", nil),
  ])
  func readsAURI(text: String, path: String?) throws {
    #expect(try JSONDecoder().decode(DocumentURI.self, from: JSONEncoder().encode(text)).path == path)
  }

  @Test func writesAURI() {
    #expect(DocumentURI(path: "/a b/é#?%.fx").text == "file:///a%20b/%C3%A9%23%3F%25.fx")
  }

  @Test(arguments: [
    ("![a](b) <i> *c* `d`", #"!\[a\](b) \<i\> \*c\* \`d\`"#), ("soft_light, _a_.", #"soft_light, \_a\_."#),
    ("# a\n\n- b", "\\# a - b"), ("12. a", #"12\. a"#),
  ])
  func keepsTextAsText(text: String, markdown: String) {
    #expect(Markdown.paragraph(text) == markdown)
  }

  @Test func fencesCodeThatHoldsAFence() {
    #expect(Markdown.codeBlock("a ``` b") == "````imgdsl\na ``` b\n````")
  }
}
