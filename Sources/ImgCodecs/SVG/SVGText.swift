/// The XML of an SVG or SVGZ file, unpacked, and in an encoding that ASCII is part of.
struct SVGText: Sendable {
  static let sizeLimit: Int = 128 << 20
  /// How far into a file its root element is looked for.
  static let longestPrologue: Int = 1 << 20

  let bytes: [UInt8]

  init(_ source: ByteSource) throws(FileProblem) {
    let tooLarge = FileProblem.unsupported(.svg, feature: "more than \(Self.sizeLimit >> 20) MB of XML")
    guard source.count <= Self.sizeLimit else { throw tooLarge }
    var stored = try source.bytes(at: 0, count: source.count)
    if Gzip.hasSignature(stored) {
      let gzip = Gzip(stored, limit: Self.sizeLimit)
      switch gzip.ending {
      case .whole: stored = gzip.bytes
      case .cutOff: throw .cutOff(.svg)
      case .damaged: throw .damaged(.svg, cause: "its compressed data is invalid")
      case .tooLarge: throw tooLarge
      }
    }
    var text = Self.decoded(stored)
    // Either it was UTF-16 and is no longer, or it only said so, as .NET's writers do.
    if let encoding = Self.declaredEncoding(of: text), encoding.name.hasPrefix("utf-16") {
      text.replaceSubrange(encoding.place, with: "UTF-8".latin1)
    }
    bytes = text
  }

  /// Whether the markup that is seen in the bytes is all that there is. In UTF-7, for one, it can be hidden.
  var hasPlainEncoding: Bool {
    guard let name = Self.declaredEncoding(of: bytes)?.name else { return true }
    return ["utf-8", "us-ascii", "iso-8859-", "windows-125"].contains(where: name.hasPrefix)
  }

  /// A quick test of a file's first bytes.
  static func mayStartDrawing(_ start: [UInt8]) -> Bool {
    Gzip.hasSignature(start) || decoded(Array(start.prefix(256))).first { $0 > 32 } == UInt8(ascii: "<")
  }

  /// Whether the root element is `svg`, or the bytes end before it and the `DOCTYPE` has said so.
  static func startsDrawing(_ start: [UInt8]) -> Bool {
    guard mayStartDrawing(start) else { return false }
    var isDeclared = false
    let unpacked = Gzip.hasSignature(start) ? Gzip(start, limit: longestPrologue).bytes : start
    for token in MarkupScanner(decoded(unpacked)) {
      switch token {
      case .start(let name, _, _): return name.equals("svg")
      case .declaration(let content) where content.begins(with: "DOCTYPE") || content.begins(with: "doctype"):
        let kind = content.dropFirst(7).bare.prefix { $0 > 32 }.localName.latin1Text.lowercased()
        if kind == "html" { return false }
        isDeclared = kind == "svg"
      case .text(let text) where !isDeclared && !text.bare.isEmpty: return false
      case .end: return false
      default: break
      }
    }
    return isDeclared
  }

  /// Without a byte order mark, and with UTF-16 turned into UTF-8.
  private static func decoded(_ bytes: [UInt8]) -> [UInt8] {
    if bytes.has("\u{EF}\u{BB}\u{BF}") { return Array(bytes.dropFirst(3)) }
    let isBigEndian = bytes.has("\u{FE}\u{FF}") || bytes.has("\0<")
    guard isBigEndian || bytes.has("\u{FF}\u{FE}") || bytes.has("<\0") else { return bytes }
    let high = isBigEndian ? 0 : 1
    let units = stride(from: 0, to: bytes.count - 1, by: 2).map {
      UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + 1 - high])
    }
    return Array(String(decoding: units.drop { $0 == 0xFEFF }, as: UTF16.self).utf8)
  }

  private static func declaredEncoding(of text: [UInt8]) -> (name: String, place: Range<Int>)? {
    guard text.has("<?xml"), let end = text[...].index(of: "?>"),
      let label = text[..<end].index(of: "encoding")
    else { return nil }
    let name = text[(label + 8)..<end].bare.dropFirst().bare.prefix { $0 > UInt8(ascii: "'") }
    return (name.latin1Text.lowercased(), name.indices)
  }
}
