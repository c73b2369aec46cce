import ImgWorkbench
import TestSupport
import Testing

@Suite struct TextPositionsTests {
  @Test func agreesWithTheStandardLibrary() {
    var generator = SeededGenerator(seed: 1)
    let scalars: [Unicode.Scalar] = ["a", "é", "€", "😀", "\u{301}", "\u{FEFF}", "\n", "\r"]
    let text = String(
      String.UnicodeScalarView((0..<300).compactMap { _ in scalars.randomElement(using: &generator) }))
    let positions = TextPositions(text)
    for index in Array(text.unicodeScalars.indices) + [text.endIndex] {
      let (bytes, units) = (text.utf8[..<index].count, text.utf16[..<index].count)
      #expect(positions.utf16Offset(of: bytes) == units)
      #expect(positions.byteOffset(ofUTF16: units) == bytes)
    }
  }

  @Test func clamps() {
    let positions = TextPositions("a😀b")
    #expect([.min, 2, 4, 6, .max].map(positions.utf16Offset) == [0, 1, 1, 4, 4])
    #expect([.min, 2, 4, 5, .max].map(positions.byteOffset(ofUTF16:)) == [0, 1, 6, 6, 6])
  }

  @Test(arguments: [(0, 0, 0), (2, 0, 2), (4, 1, 0), (8, 1, 2), (10, 2, 0), (11, 3, 0), (12, 3, 1)])
  func countsEveryKindOfLineEnd(offset: Int, line: Int, column: Int) {
    let positions = TextPositions("ab\r\n😀c\n\rd")
    #expect(positions.position(of: offset) == (line, column))
    #expect(positions.byteOffset(line: line, column: column) == offset)
  }

  @Test func keepsAColumnInItsLine() {
    let positions = TextPositions("ab\r\ncd")
    #expect(positions.byteOffset(line: 0, column: .max) == 2)
    #expect(positions.byteOffset(line: 1, column: .min) == 4)
    #expect(positions.byteOffset(line: .max, column: 0) == 6)
    #expect(positions.byteOffset(line: -1, column: 1) == 0)
  }
}
