/// Puts new text in place of a range of UTF-8 bytes.
package struct TextEdit: Hashable, Sendable {
  package let range: Range<Int>
  package let text: String

  package init(range: Range<Int>, text: String) {
    self.range = range
    self.text = text
  }
}

extension String {
  /// The ranges are all in this text. Where two overlap, the later one loses the shared part.
  package func applying(_ edits: [TextEdit]) -> String {
    let bytes = Array(utf8)
    var (result, done) = ([UInt8](), 0)
    for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      let range = edit.range.clamped(to: done..<bytes.count)
      result += bytes[done..<range.lowerBound]
      result += edit.text.utf8
      done = range.upperBound
    }
    return String(decoding: result + bytes[done...], as: UTF8.self)
  }
}
