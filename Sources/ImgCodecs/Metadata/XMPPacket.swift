/// The places of an XMP packet's elements and attributes, so that some can be cut out and the rest stay as they are.
struct XMPPacket {
  /// An element or an attribute.
  struct Item {
    /// What its prefix stands for, or else the prefix itself.
    var namespace: String
    let name: String
    var range: Range<Int>
    /// An element's content, or what lies between an attribute's quotes.
    var value: Range<Int>
    let parent: Int?

    var isDeclaration: Bool { namespace == "xmlns" }

    func isRDF(_ name: String) -> Bool {
      self.name == name && ["rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"].contains(namespace)
    }
  }

  private static let itemLimit = 500_000

  let bytes: [UInt8]
  /// In the order in which they start, so that an element's attributes follow it.
  private(set) var items: [Item] = []
  private var namespaces: [String: String] = [:]

  /// Nil unless the tags are in UTF-8 and nest properly.
  init?(_ bytes: [UInt8]) {
    self.bytes = bytes
    var (position, open) = (0, [Int]())
    while let start = bytes[position...].firstIndex(of: UInt8(ascii: "<")) {
      let ends = [("<!--", "-->"), ("<?", "?>"), ("<![CDATA[", "]]>"), ("</", ">")]
      guard let (opening, closing) = ends.first(where: { bytes.has($0.0, at: start) }) else {
        let index = items.count
        guard let tag = takeStartTag(at: start, parent: open.last) else { return nil }
        if !tag.isEmpty { open.append(index) }
        position = tag.end
        continue
      }
      guard let end = bytes.firstOffset(of: closing, from: start + 2) else { return nil }
      position = end + closing.utf8.count
      guard opening == "</" else { continue }
      guard let index = open.popLast() else { return nil }
      items[index].value = items[index].value.lowerBound..<start
      items[index].range = items[index].range.lowerBound..<position
    }
    guard open.isEmpty, !items.isEmpty else { return nil }
  }

  /// The packet with parts replaced. The ranges are in order, and any that lies inside an earlier one is passed over.
  func replacing(_ edits: [(range: Range<Int>, text: [UInt8])], within whole: Range<Int>? = nil) -> [UInt8] {
    let whole = whole ?? bytes.indices
    var (result, position) = ([UInt8](), whole.lowerBound)
    for (range, text) in edits where range.lowerBound >= position && range.upperBound <= whole.upperBound {
      result += bytes[position..<range.lowerBound] + text
      position = range.upperBound
    }
    return result + bytes[position..<whole.upperBound]
  }

  private mutating func takeStartTag(at start: Int, parent: Int?) -> (end: Int, isEmpty: Bool)? {
    var rest = bytes[(start + 1)...]
    func skipSpace() { rest = rest.drop { $0 <= 32 } }
    func item(from start: Int, parent: Int?) -> Item? {
      let word = rest.prefix { $0 > 32 && !"<>/=\"'".utf8.contains($0) }
      let parts = word.split(separator: UInt8(ascii: ":"), maxSplits: 1).map(\.text)
      guard let name = parts.last, word.count < 256 else { return nil }
      rest = rest[word.endIndex...]
      return Item(
        namespace: parts.count > 1 ? parts[0] : "", name: name, range: start..<start, value: 0..<0,
        parent: parent)
    }
    let index = items.count
    guard let element = item(from: start, parent: parent) else { return nil }
    items.append(element)
    skipSpace()
    while rest.first != UInt8(ascii: ">"), !rest.has("/>") {
      guard items.count < Self.itemLimit, var attribute = item(from: rest.startIndex, parent: index) else {
        return nil
      }
      skipSpace()
      guard rest.popFirst() == UInt8(ascii: "=") else { return nil }
      skipSpace()
      guard let quote = rest.popFirst(), "\"'".utf8.contains(quote), let end = rest.firstIndex(of: quote)
      else { return nil }
      (attribute.range, attribute.value) = (attribute.range.lowerBound..<end + 1, rest.startIndex..<end)
      if attribute.isDeclaration { namespaces[attribute.name] = bytes[attribute.value].prefix(256).text }
      items.append(attribute)
      rest = rest[(end + 1)...]
      skipSpace()
    }
    for index in index..<items.count where !items[index].isDeclaration {
      items[index].namespace = namespaces[items[index].namespace] ?? items[index].namespace
    }
    let isEmpty = rest.has("/>")
    let end = rest.startIndex + (isEmpty ? 2 : 1)
    (items[index].range, items[index].value) = (start..<end, end..<end)
    return items.count < Self.itemLimit ? (end, isEmpty) : nil
  }
}
