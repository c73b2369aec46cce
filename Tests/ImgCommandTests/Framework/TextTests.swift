import Foundation
import ImgDSL
import ImgSystem
import Testing

@testable import ImgCommand
@testable import ImgTerminal

@Suite struct TextTests {
  @Test func controlCharactersAreSpelledOut() {
    #expect("a\u{1B}[2J\n\u{202E}é'.png".printable == "a<U+001B>[2J<U+000A><U+202E>é'.png")
  }

  @Test func jsonReadsBack() throws {
    let text = "\"\\\n\t\u{0}\u{7F}\u{2028}é😀"
    let value: JSON = ["text": .string(text), "list": .array([.number(0.1), .number(.nan), ["a": .null]])]
    for written in [value.compact, value.indented] {
      let read = try JSONSerialization.jsonObject(with: Data(written.utf8)) as? [String: Any]
      #expect(read?["text"] as? String == text)
      #expect((read?["list"] as? [Any])?.first as? Double == 0.1)
    }
    #expect(value.compact.hasSuffix(#""list": [0.1, null, {"a": null}]}"#))
  }

  @Test func numbersAreRounded() {
    #expect([0.05, -1.999, -0.001].map { $0.description(places: 2) } == ["0.05", "-2.00", "0.00"])
    #expect([1, 1536, 3 << 30].map(\.byteCountDescription) == ["1 byte", "1.5 KB", "3.0 GB"])
  }

  @Test func theProgressBarFitsTheTerminal() {
    #expect(ProgressBar.line(fraction: 0.5, label: "a long name.png", columns: 18) == "███░░░ 50%  a lon")
    #expect(ProgressBar.line(fraction: .nan, label: "a", columns: 0) == "")
  }

  @Test func helpFitsEightyColumns() {
    for page in Program.commands.map(HelpPage.text) + [HelpPage.overview, HelpPage.welcome] {
      #expect(page.split(separator: "\n").filter { $0.count > 80 } == [])
    }
  }
}
