/// Converts between a text's UTF-8 offsets and the positions of editors, which count UTF-16 code units.
///
/// A position outside the text is taken as its nearest end, and one inside a character as that character's start.
package struct TextPositions: Sendable {
  private let bytes: [UInt8]
  /// Where each scalar that is not ASCII starts.
  private var wideScalars: [(byte: Int, unit: Int)] = []
  private var lineStarts: [Int] = [0]

  package init(_ text: String) {
    bytes = Array(text.utf8)
    var units = 0
    for (offset, byte) in bytes.enumerated() where !UTF8.isContinuation(byte) {
      if byte >= 0x80 { wideScalars.append((offset, units)) }
      units += byte >= 0xF0 ? 2 : 1
      let endsLine = byte == .lineFeed || byte == .carriageReturn && bytes[(offset + 1)...].first != .lineFeed
      if endsLine { lineStarts.append(offset + 1) }
    }
  }

  package func utf16Offset(of byteOffset: Int) -> Int {
    let offset = scalarStart(at: byteOffset)
    guard let last = wideScalars.prefix(whileSorted: { $0.byte < offset }).last else { return offset }
    let width = widths(at: last.byte)
    return last.unit + width.units + (offset - last.byte - width.bytes)
  }

  package func byteOffset(ofUTF16 utf16Offset: Int) -> Int {
    let offset = min(max(utf16Offset, 0), bytes.count)
    guard let last = wideScalars.prefix(whileSorted: { $0.unit < offset }).last else { return offset }
    let width = widths(at: last.byte)
    let beyond = offset - last.unit - width.units
    return beyond < 0 ? last.byte : min(last.byte + width.bytes + beyond, bytes.count)
  }

  /// Both count from 0. A line ends with LF, CR or both.
  package func position(of byteOffset: Int) -> (line: Int, column: Int) {
    let offset = scalarStart(at: byteOffset)
    let line = lineStarts.prefix(whileSorted: { $0 <= offset }).count - 1
    return (line, utf16Offset(of: min(offset, end(ofLine: line))) - utf16Offset(of: lineStarts[line]))
  }

  /// A column past the end of its line is taken as that end.
  package func byteOffset(line: Int, column: Int) -> Int {
    guard lineStarts.indices.contains(line) else { return line < 0 ? 0 : bytes.count }
    let unit = utf16Offset(of: lineStarts[line]) + min(max(column, 0), bytes.count)
    return min(byteOffset(ofUTF16: unit), end(ofLine: line))
  }

  private func end(ofLine line: Int) -> Int {
    guard line + 1 < lineStarts.count else { return bytes.count }
    let next = lineStarts[line + 1]
    return next - (next >= 2 && bytes[next - 2] == .carriageReturn && bytes[next - 1] == .lineFeed ? 2 : 1)
  }

  private func scalarStart(at offset: Int) -> Int {
    var start = min(max(offset, 0), bytes.count)
    while start < bytes.count, UTF8.isContinuation(bytes[start]) { start -= 1 }
    return start
  }

  private func widths(at start: Int) -> (bytes: Int, units: Int) {
    bytes[start] >= 0xF0 ? (4, 2) : bytes[start] >= 0xE0 ? (3, 1) : (2, 1)
  }
}

extension UInt8 {
  static var lineFeed: UInt8 { 0x0A }
  static var carriageReturn: UInt8 { 0x0D }
}

extension Array {
  /// `prefix(while:)` by bisection, for an array in which all that pass come first.
  func prefix(whileSorted passes: (Element) -> Bool) -> ArraySlice<Element> {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { low = middle + 1 } else { high = middle }
    }
    return self[..<low]
  }
}
