/// One line of a batch's record: the version, the seal, the output and the files that were loaded, between tabs.
///
/// The seal is a digest of everything that made the output, and of the output itself. So an entry can go out of
/// date or be damaged, but it cannot vouch for the wrong file.
struct RecordEntry: Equatable, Sendable {
  private static let version: [UInt8] = Array("v1".utf8)
  /// The same fields, for an output that was made despite a warning.
  private static let warnedVersion: [UInt8] = Array("v1-warned".utf8)
  private static let tab = UInt8(ascii: "\t")
  private static let percent = UInt8(ascii: "%")

  let seal: UInt64
  /// The path inside DIR.
  let name: String
  let loadedFiles: [String]
  /// Only a strict batch minds.
  var hadWarning: Bool = false

  var line: [UInt8] {
    let version = hadWarning ? Self.warnedVersion : Self.version
    let fields = [version] + ([String(seal, radix: 16), name] + loadedFiles).map(Self.escaped)
    return Array(fields.joined(separator: [Self.tab])) + [UInt8(ascii: "\n")]
  }

  private static func escaped(_ text: String) -> [UInt8] {
    var bytes: [UInt8] = []
    for byte in text.utf8 {
      if byte < 0x20 || byte == percent {
        bytes += [percent] + String(0x100 + Int(byte), radix: 16).utf8.dropFirst()
      } else {
        bytes.append(byte)
      }
    }
    return bytes
  }

  private static func unescaped(_ field: ArraySlice<UInt8>) -> String {
    guard field.contains(percent) else { return String(decoding: field, as: UTF8.self) }
    let parts = field.split(separator: percent, omittingEmptySubsequences: false)
    var bytes = Array(parts[0])
    for part in parts.dropFirst() {
      bytes.append(UInt8(String(decoding: part.prefix(2), as: UTF8.self), radix: 16) ?? percent)
      bytes += part.dropFirst(2)
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension RecordEntry {
  /// Nil for a line of another version, or one that makes no sense.
  init?(line: ArraySlice<UInt8>) {
    let fields = line.split(separator: Self.tab)
    guard fields.count >= 3, [Self.version, Self.warnedVersion].contains(Array(fields[0])),
      let seal = UInt64(Self.unescaped(fields[1]), radix: 16)
    else { return nil }
    self.init(seal: seal, name: Self.unescaped(fields[2]), loadedFiles: fields[3...].map(Self.unescaped))
    hadWarning = fields[0].elementsEqual(Self.warnedVersion)
  }
}
