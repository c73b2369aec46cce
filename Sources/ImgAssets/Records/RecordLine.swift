/// One line of a batch's record: the version, a seal, a name and further fields, between tabs.
struct RecordLine: Equatable, Sendable {
  enum Version: String, Sendable {
    /// The first release's. Its seal takes in that release's number, so it is kept, but vouches for nothing.
    case first = "v1"
    case second = "v2"
  }

  /// After the version, for what was made despite a warning.
  private static let warned: String = "-warned"
  private static let tab = UInt8(ascii: "\t")
  private static let percent = UInt8(ascii: "%")

  var version = Version.second
  let seal: UInt64
  /// A path inside DIR.
  let name: String
  let fields: [String]
  /// Only a strict batch minds.
  var hadWarning: Bool = false

  var bytes: [UInt8] {
    let texts = [version.rawValue + (hadWarning ? Self.warned : ""), String(seal, radix: 16), name] + fields
    return Array(texts.map(Self.escaped).joined(separator: [Self.tab])) + [UInt8(ascii: "\n")]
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

extension RecordLine {
  /// Nil for a line of a later version, or one that makes no sense.
  init?(bytes: ArraySlice<UInt8>) {
    let texts = bytes.split(separator: Self.tab).map(Self.unescaped)
    guard texts.count >= 3, let seal = UInt64(texts[1], radix: 16) else { return nil }
    let hadWarning = texts[0].hasSuffix(Self.warned)
    guard let version = Version(rawValue: String(texts[0].dropLast(hadWarning ? Self.warned.count : 0)))
    else {
      return nil
    }
    self.init(
      version: version, seal: seal, name: texts[2], fields: Array(texts[3...]), hadWarning: hadWarning)
  }
}
