import FoundationEssentials
import ImgDSL

/// A value to print for other programs. Scripts match its text, so it keeps the order of fields and the spacing, which
/// `JSONEncoder` alone would not.
enum JSON: Sendable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  init(_ text: String?) { self = text.map(JSON.string) ?? .null }
  init(_ number: Double?) { self = number.map(JSON.number) ?? .null }
  init(_ number: Int?) { self.init(number.map(Double.init)) }
  init(_ texts: [String]) { self = .array(texts.map(JSON.string)) }

  /// On one line, as for JSON Lines.
  var compact: String { text(margin: nil) }
  /// Over several lines, with a final newline.
  var indented: String { text(margin: "") + "\n" }

  /// JSON allows these in a string as they are, but they would act on a terminal or break a line.
  private static let terminalEscapes: [Unicode.Scalar: String] = Dictionary(
    uniqueKeysWithValues: ((0x7F...0x9F) + [0x2028, 0x2029] as [UInt32]).compactMap { value in
      Unicode.Scalar(value).map { ($0, "\\u" + String(0x10000 + value, radix: 16).dropFirst()) }
    })

  private var isContainer: Bool {
    switch self {
    case .array, .object: true
    default: false
    }
  }

  private func text(margin: String?) -> String {
    let inner = margin.map { $0 + "  " }
    switch self {
    case .null: return "null"
    case .bool(let value): return "\(value)"
    // JSON has no infinity and no NaN.
    case .number(let value): return value.isFinite ? value.recipeText : "null"
    case .string(let value): return Self.quoted(value)
    case .array(let elements):
      let items = elements.map { $0.text(margin: inner) }
      return "[" + Self.joined(items, margin: elements.contains(where: \.isContainer) ? margin : nil) + "]"
    case .object(let members):
      let items = members.map { "\(Self.quoted($0.key)): \($0.value.text(margin: inner))" }
      return "{" + Self.joined(items, margin: margin) + "}"
    }
  }

  private static func joined(_ items: [String], margin: String?) -> String {
    guard let margin, !items.isEmpty else { return items.joined(separator: ", ") }
    return items.map { "\n\(margin)  \($0)" }.joined(separator: ",") + "\n\(margin)"
  }

  private static func quoted(_ text: String) -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    let encoded = (try? encoder.encode(text)).map { String(decoding: $0, as: UTF8.self) } ?? "null"
    return encoded.escaping(terminalEscapes)
  }
}

extension JSON: ExpressibleByDictionaryLiteral {
  init(dictionaryLiteral members: (String, JSON)...) {
    self = .object(members)
  }
}

extension JSON {
  init(_ value: PlainValue?) {
    self =
      switch value {
      case nil: .null
      case .number(let number): .number(number)
      case .boolean(let flag): .bool(flag)
      case .text(let text): .string(text)
      case .list(let items): .array(items.map { JSON($0) })
      }
  }

  /// A file that was written, as `run --json` and a manifest tell of it.
  init(
    output name: String?, path: String?, format: String?, size: (width: Int, height: Int)?, byteCount: Int?,
    frameCount: Int?
  ) {
    self = [
      "name": JSON(name), "path": JSON(path), "format": JSON(format), "width": JSON(size?.width),
      "height": JSON(size?.height), "bytes": JSON(byteCount), "frames": JSON(frameCount),
    ]
  }
}
