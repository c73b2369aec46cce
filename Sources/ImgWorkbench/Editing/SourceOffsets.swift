import ImgSyntax

/// Converts between offsets in a text and in its `SourceFile`, which has no byte order mark and no CR LF.
struct SourceOffsets: Sendable {
  private let markLength: Int
  /// Where each CR LF starts.
  private var pairs: [(text: Int, source: Int)] = []
  /// How the text ends its first line.
  let lineEnd: String

  init(_ text: String) {
    markLength = text.utf8.starts(with: "\u{FEFF}".utf8) ? 3 : 0
    for (offset, pair) in zip(text.utf8, text.utf8.dropFirst()).enumerated()
    where pair == (.carriageReturn, .lineFeed) {
      pairs.append((offset, offset - markLength - pairs.count))
    }
    let first = text.utf8.drop { $0 != .lineFeed && $0 != .carriageReturn }
    lineEnd = first.starts(with: "\r\n".utf8) ? "\r\n" : first.first == .carriageReturn ? "\r" : "\n"
  }

  func textOffset(of offset: Int) -> Int {
    offset + markLength + pairs.prefix(whileSorted: { $0.source < offset }).count
  }

  func range(of span: Span) -> Range<Int> { textOffset(of: span.start)..<textOffset(of: span.end) }

  /// Always the start of a scalar of the file, or its end.
  func offset(of textOffset: Int, in file: SourceFile) -> Int {
    let dropped = markLength + pairs.prefix(whileSorted: { $0.text < textOffset }).count
    var offset = min(max(textOffset, dropped) - dropped, file.bytes.count)
    while offset < file.bytes.count, UTF8.isContinuation(file.bytes[offset]) { offset -= 1 }
    return offset
  }
}
