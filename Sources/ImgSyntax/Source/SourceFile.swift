/// A recipe's text as UTF-8 with `\n` line ends, however it was saved.
package final class SourceFile: Hashable, Sendable {
  /// Both count from 1, and the column counts Unicode scalars.
  package struct Position: Hashable, Sendable {
    package let line: Int
    package let column: Int
  }

  /// What reports call the file: its path, or a stand-in such as `<recipe>`.
  package let name: String
  package let bytes: [UInt8]
  /// Why the file cannot be read as a recipe. The parser reports it.
  package let defect: SourceDecoder.Defect?
  private let lineStarts: [Int]

  /// - Parameter foreignKind: What the bytes are if they are known to be no recipe, such as "a PNG picture".
  package init(name: String, bytes stored: [UInt8], foreignKind: String? = nil) {
    self.name = name
    (bytes, defect) = SourceDecoder.decode(stored, foreignKind: foreignKind)
    var starts = [0]
    var offset = 0
    for byte in bytes {
      offset += 1
      if byte == .newline { starts.append(offset) }
    }
    lineStarts = starts
  }

  package convenience init(name: String, text: String) {
    self.init(name: name, bytes: Array(text.utf8))
  }

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package func text(of span: Span) -> String {
    String(decoding: bytes[clamped(span.start)..<clamped(span.end)], as: UTF8.self)
  }

  package func position(of offset: Int) -> Position {
    let offset = clamped(offset)
    let index = lineIndex(of: offset)
    let before = bytes[lineStarts[index]..<offset].count(where: { !UTF8.isContinuation($0) })
    return Position(line: index + 1, column: before + 1)
  }

  /// The line that holds an offset, without its line end.
  package func line(around offset: Int) -> Span {
    let index = lineIndex(of: clamped(offset))
    return Span(lineStarts[index], index + 1 < lineStarts.count ? lineStarts[index + 1] - 1 : bytes.count)
  }

  /// The number of the line that holds an offset, from 0.
  func lineIndex(of offset: Int) -> Int {
    var (low, high) = (0, lineStarts.count - 1)
    while low < high {
      let middle = (low + high + 1) / 2
      if lineStarts[middle] <= offset { low = middle } else { high = middle - 1 }
    }
    return low
  }

  private func clamped(_ offset: Int) -> Int { min(max(offset, 0), bytes.count) }

  package static func == (left: SourceFile, right: SourceFile) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension UInt8 {
  static var newline: UInt8 { 0x0A }
}
