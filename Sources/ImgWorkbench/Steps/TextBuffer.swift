import ImgSyntax

/// A recipe's bytes while they are edited. An edit moves what follows it, so several are made from the end backwards.
struct TextBuffer {
  private static let newline = UInt8(ascii: "\n")

  private var bytes: [UInt8]

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  var text: String { String(decoding: bytes, as: UTF8.self) }

  func text(of span: Span) -> String { String(decoding: bytes[range(span)], as: UTF8.self) }

  func startOfBlanks(before offset: Int) -> Int {
    bytes[..<clamped(offset)].lastIndex { !Self.isBlank($0) }.map { $0 + 1 } ?? 0
  }

  func endOfBlanks(from offset: Int) -> Int {
    bytes[clamped(offset)...].firstIndex { !Self.isBlank($0) } ?? bytes.count
  }

  func lineStart(of offset: Int) -> Int {
    bytes[..<clamped(offset)].lastIndex(of: Self.newline).map { $0 + 1 } ?? 0
  }
  func lineEnd(of offset: Int) -> Int {
    bytes[clamped(offset)...].firstIndex(of: Self.newline) ?? bytes.count
  }

  /// Whether only blanks come before the offset on its line.
  func startsLine(_ offset: Int) -> Bool { startOfBlanks(before: offset) == lineStart(of: offset) }
  /// Whether only blanks come after the offset on its line.
  func endsLine(_ offset: Int) -> Bool { endOfBlanks(from: offset) == lineEnd(of: offset) }
  func isIndented(_ offset: Int) -> Bool { startsLine(offset) && offset > lineStart(of: offset) }
  func isBlank(from start: Int, to end: Int) -> Bool { endOfBlanks(from: start) >= end }

  func indentation(at offset: Int) -> String {
    let start = lineStart(of: offset)
    return text(of: Span(start, endOfBlanks(from: start)))
  }

  /// Whether a mark is the next thing on the line.
  func has(_ mark: String, after offset: Int) -> Bool {
    bytes[endOfBlanks(from: offset)...].starts(with: mark.utf8)
  }

  mutating func replace(_ span: Span, with text: String) {
    bytes.replaceSubrange(range(span), with: text.utf8)
  }
  mutating func insert(_ text: String, at offset: Int) { replace(Span(at: offset), with: text) }

  /// Removes a span with the blanks that set it apart, and its line if nothing else is on that.
  mutating func erase(_ span: Span) {
    let (start, end) = (startOfBlanks(before: span.start), endOfBlanks(from: span.end))
    guard startsLine(span.start) else { return replace(Span(start, span.end), with: "") }
    guard endsLine(span.end) else { return replace(Span(span.start, end), with: "") }
    replace(end < bytes.count ? Span(start, end + 1) : Span(start - 1, end), with: "")
  }

  private static func isBlank(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t")
  }
  private func clamped(_ offset: Int) -> Int { min(max(offset, 0), bytes.count) }
  private func range(_ span: Span) -> Range<Int> { clamped(span.start)..<clamped(span.end) }
}
