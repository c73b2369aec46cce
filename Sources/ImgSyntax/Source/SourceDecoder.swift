/// Turns a file's bytes into UTF-8 with `\n` line ends.
package enum SourceDecoder {
  package struct Defect: Sendable {
    package let message: String
    package let hint: String?
    /// Where the text is wrong. Nil means that there is no text to parse.
    var offset: Int?
  }

  private static let saveAsUTF8 = "save the recipe as UTF-8"

  static func decode(_ stored: [UInt8], foreignKind: String?) -> (bytes: [UInt8], defect: Defect?) {
    if let foreignKind {
      let hint = "the recipe comes first: imgdsl run RECIPE IN OUT"
      return ([], Defect(message: "this is \(foreignKind), not a recipe", hint: hint))
    }
    guard stored.count <= SyntaxLimits.sourceBytes else {
      return ([], Defect(message: "the recipe is longer than the limit of 1 MB of source", hint: nil))
    }
    var bytes = stored
    if stored.starts(with: [0xFF, 0xFE]) || stored.starts(with: [0xFE, 0xFF]) {
      guard let text = utf8(fromUTF16: stored) else {
        return ([], Defect(message: "the file's UTF-16 text is damaged", hint: saveAsUTF8))
      }
      bytes = text
    }
    guard !bytes.contains(0) else {
      let hint = "if it is UTF-16 without a byte order mark, or UTF-32, \(saveAsUTF8)"
      return ([], Defect(message: "this is not a text file: it holds NUL bytes", hint: hint))
    }
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    // DOS programs end a text file with Ctrl-Z.
    if bytes.last == 0x1A { bytes.removeLast() }
    return repairing(withUnixLineEnds(bytes))
  }

  private static func utf8(fromUTF16 stored: [UInt8]) -> [UInt8]? {
    guard stored.count.isMultiple(of: 2) else { return nil }
    let high = stored[0] == 0xFE ? 0 : 1
    let units = stride(from: 2, to: stored.count, by: 2).map {
      UInt16(stored[$0 + high]) << 8 | UInt16(stored[$0 + 1 - high])
    }
    var bytes: [UInt8] = []
    let failed = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: true) {
      bytes.append($0)
    }
    return failed ? nil : bytes
  }

  private static func withUnixLineEnds(_ bytes: [UInt8]) -> [UInt8] {
    guard bytes.contains(0x0D) else { return bytes }
    var result: [UInt8] = []
    var previous: UInt8 = 0
    for byte in bytes {
      if byte != .newline || previous != 0x0D { result.append(byte == 0x0D ? .newline : byte) }
      previous = byte
    }
    return result
  }

  /// Replaces what is not UTF-8, so that the rest of the file can still be checked.
  private static func repairing(_ bytes: [UInt8]) -> (bytes: [UInt8], defect: Defect?) {
    let repaired = Array(String(decoding: bytes, as: UTF8.self).utf8)
    guard repaired != bytes else { return (bytes, nil) }
    var offset = 0
    _ = transcode(bytes.makeIterator(), from: UTF8.self, to: UTF8.self, stoppingOnError: true) { _ in
      offset += 1
    }
    let byte = String(bytes[min(offset, bytes.count - 1)], radix: 16, uppercase: true)
    return (repaired, Defect(message: "byte 0x\(byte) is not valid UTF-8", hint: saveAsUTF8, offset: offset))
  }
}
