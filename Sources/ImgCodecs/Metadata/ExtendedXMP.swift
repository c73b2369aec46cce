/// XMP in two parts, as JPEG needs it past one segment. The first names the second by its MD5 digest.
struct ExtendedXMP {
  let standard: [UInt8]
  /// Empty if everything fits in the standard part.
  private(set) var extended: [UInt8] = []
  private(set) var name = ""

  /// Moves the largest properties out until the rest fits in `limit` bytes. Nil if that cannot be done.
  init?(splitting bytes: [UInt8], limit: Int) {
    if bytes.count <= limit {
      standard = bytes
      return
    }
    guard let packet = XMPPacket(bytes), let end = packet.endOfDescriptions,
      let root = packet.items.first(where: { $0.range.contains(end) })?.range
    else { return nil }
    // The room that the wrapper and the name take.
    var excess = root.count + 400 - limit
    var moved: Set<Range<Int>> = []
    let properties = packet.properties
    for property in properties.sorted(by: { $0.count > $1.count }) where excess > 0 {
      moved.insert(property)
      excess -= property.count
    }
    guard excess <= 0 else { return nil }
    var edits = properties.filter(moved.contains).map { (range: $0, text: [UInt8]()) }
    if !moved.isEmpty {
      extended = packet.replacing(properties.filter { !moved.contains($0) }.map { ($0, []) }, within: root)
      name = MD5.digest(of: extended).map { ($0 < 16 ? "0" : "") + String($0, radix: 16, uppercase: true) }
        .joined()
      let pointer = """
        <rdf:Description xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" rdf:about="" \
        xmlns:xmpNote="http://ns.adobe.com/xmp/note/" xmpNote:HasExtendedXMP="\(name)"/>
        """
      edits.append((end..<end, pointer.latin1))
    }
    standard = XMPPacket.wrapped(packet.replacing(edits, within: root))
  }
}

extension XMPPacket {
  private var rdf: Int? { items.firstIndex { $0.isRDF("RDF") } }

  /// Where another description can be added.
  fileprivate var endOfDescriptions: Int? {
    rdf.flatMap { items[$0].value.upperBound < items[$0].range.upperBound ? items[$0].value.upperBound : nil }
  }

  private var descriptions: [Int] {
    guard let rdf else { return [] }
    return items.indices.filter { items[$0].parent == rdf && items[$0].isRDF("Description") }
  }

  fileprivate var properties: [Range<Int>] {
    let parents = Set(descriptions)
    return items.filter { $0.parent.map(parents.contains) == true && !$0.isDeclaration && !$0.isRDF("about") }
      .map(\.range)
  }

  /// This packet with the descriptions of its extended part. Nil if that part is malformed.
  func merging(_ extended: [UInt8]?) -> XMPPacket? {
    guard let extended else { return self }
    guard let other = XMPPacket(extended), let otherRDF = other.rdf, let end = endOfDescriptions else {
      return nil
    }
    let declarations = Dictionary(grouping: other.items.filter(\.isDeclaration)) { $0.parent }
    let inherited =
      (declarations[otherRDF] ?? []) + (other.items[otherRDF].parent.flatMap { declarations[$0] } ?? [])
    let descriptions = other.descriptions
    guard descriptions.count * inherited.reduce(0, { $0 + $1.range.count }) < 1 << 20 else { return nil }
    var added: [UInt8] = []
    for index in descriptions {
      // Out of its own packet, a description must declare the prefixes that it inherited there.
      var names = Set((declarations[index] ?? []).map(\.name))
      let missing = inherited.filter { names.insert($0.name).inserted }.flatMap { [32] + extended[$0.range] }
      let text = extended[other.items[index].range]
      let head = text.prefix { $0 > 32 && !"/>".utf8.contains($0) }
      added += head + missing + text[head.endIndex...]
    }
    return XMPPacket(replacing([(end..<end, added)]))
  }
}
