/// The entities of a document's `DOCTYPE`, which Illustrator uses for namespaces and styles.
struct SVGEntities {
  /// The bytes that declarations may add to a document.
  static let growthLimit: Int = 32 << 20
  private static let tooLarge = FileProblem.unsupported(
    .svg, feature: "entities that expand to more than \(growthLimit >> 20) MB")
  /// What a reference counts for besides its value, so that empty entities cannot multiply freely.
  private static let referenceCost: Int = 32

  /// Whether one stands for another file.
  private(set) var hasExternal = false
  private var values: [ArraySlice<UInt8>: [UInt8]] = [:]
  private var expansions: [ArraySlice<UInt8>: (bytes: [UInt8], cost: Int)] = [:]
  /// The length of the declarations of default attributes, which any element may receive.
  private var defaultsByteCount = 0
  private var spent = 0

  init(in text: [UInt8]) throws(FileProblem) {
    for token in MarkupScanner(text) {
      switch token {
      case .start: return
      case .declaration(let content) where content.begins(with: "ENTITY"): declare(content.dropFirst(6))
      case .declaration(let content) where content.begins(with: "ATTLIST"): defaultsByteCount += content.count
      case .text(let text) where text.index(of: "%") != nil:
        throw .unsupported(.svg, feature: "parameter entities in its DOCTYPE")
      default: break
      }
    }
  }

  /// The text with the entities' values in place of their names.
  mutating func expand(_ text: [UInt8]) throws(FileProblem) -> [UInt8] {
    let expanded = try values.isEmpty ? text : expand(text, depth: 0)
    if defaultsByteCount > 0 {
      try spend(defaultsByteCount * expanded.count { $0 == UInt8(ascii: "<") } / 8)
    }
    return expanded
  }

  private mutating func declare(_ content: ArraySlice<UInt8>) {
    let name = content.drop { $0 <= 32 }.prefix { $0 > 32 }
    let definition = content[name.endIndex...].drop { $0 <= 32 }
    if definition.begins(with: "SYSTEM") || definition.begins(with: "PUBLIC") { hasExternal = true }
    guard let quote = definition.first, "\"'".utf8.contains(quote), values[name] == nil else { return }
    values[name] = definition.dropFirst().prefix { $0 != quote }.unescaped(named: false)
  }

  private mutating func expand(_ text: [UInt8], depth: Int) throws(FileProblem) -> [UInt8] {
    guard depth < 40 else { throw .damaged(.svg, cause: "its entities refer to one another without end") }
    return try text[...].replacingReferences { (name) throws(FileProblem) -> [UInt8]? in
      if let known = expansions[name] {
        try spend(known.cost)
        return known.bytes
      }
      guard let value = values[name] else { return nil }
      let before = spent
      try spend(value.count + Self.referenceCost)
      let bytes = try expand(value, depth: depth + 1)
      expansions[name] = (bytes, spent - before)
      return bytes
    }
  }

  private mutating func spend(_ byteCount: Int) throws(FileProblem) {
    spent += byteCount
    if spent > Self.growthLimit { throw Self.tooLarge }
  }
}
