/// A HEIC or AVIF file in memory, with the facts about its items that the libraries do not tell.
struct HEIFContainer {
  struct Reference {
    let type: String
    let from: Int
    var targets: [Int]
  }

  let file: ByteBuffer
  /// Without any trailer that is no box, as some phones add.
  let count: Int
  let hasTracks: Bool
  private let boxes: [MediaBox]

  private var bytes: UnsafeMutableRawBufferPointer { file.bytes }

  init(_ source: ByteSource, format: ImageFormat) throws(FileProblem) {
    let file = try source.whole(as: format)
    let (top, cutOff) = MediaBox.topLevel(of: file.bytes)
    let meta = top.first { $0.type == "meta" }
    hasTracks = top.contains { $0.type == "moov" }
    guard meta != nil || hasTracks, !["meta", "moov", "mdat"].contains(cutOff) else { throw .cutOff(format) }
    self.file = file
    count = top.contains { $0.type == "mdat" } ? top[top.count - 1].content.upperBound : file.count
    boxes = meta?.children(after: 4, in: file.bytes) ?? []
  }

  var primaryItem: Int? {
    box("pitm").map { bytes[$0.content].integer(at: 4, size: version(of: $0) == 0 ? 2 : 4) }
  }

  /// The type of each item, such as "grid".
  var itemTypes: [Int: String] {
    guard let list = box("iinf") else { return [:] }
    let entries = list.children(after: version(of: list) == 0 ? 6 : 8, in: bytes).map { entry in
      let (fields, size) = (bytes[entry.content], version(of: entry) > 2 ? 4 : 2)
      return (fields.integer(at: 4, size: size), fields.dropFirst(6 + size).prefix(4).latin1Text)
    }
    return Dictionary(entries) { first, _ in first }
  }

  var references: [Reference] {
    guard let list = box("iref") else { return [] }
    let size = version(of: list) == 0 ? 2 : 4
    return list.children(after: 4, in: bytes).map { entry in
      let fields = bytes[entry.content]
      let offsets = stride(from: size + 2, through: fields.count - size, by: size)
      return Reference(
        type: entry.type, from: fields.integer(at: 0, size: size),
        targets: offsets.prefix(fields.integer(at: size, size: 2)).map { fields.integer(at: $0, size: size) })
    }
  }

  /// Whether a second picture says how to brighten the first on an HDR display, in ISO's way, Apple's or Samsung's.
  var hasGainMap: Bool {
    itemTypes.values.contains("tmap")
      || allProperties.contains { property in
        property.type == "auxC"
          && Array(bytes[property.content].prefix(200)).firstOffset(of: "hdrgainmap") != nil
      }
  }

  /// The items that only serve another, or show its scene again: tiles, gain maps, alternatives and a second eye.
  var companions: Set<Int> {
    let (types, references) = (itemTypes, references)
    let toneMaps = Set(types.filter { $0.value == "tmap" }.keys)
    var items = toneMaps.union(
      references.filter { toneMaps.contains($0.from) }.flatMap { $0.targets.dropFirst() })
    items.formUnion(references.filter { $0.type == "dimg" && types[$0.from] == "grid" }.flatMap(\.targets))
    for group in box("grpl")?.children(in: bytes) ?? [] where ["altr", "ster"].contains(group.type) {
      let fields = bytes[group.content]
      let members = stride(from: 12, through: fields.count - 4, by: 4).map { fields.integer(at: $0, size: 4) }
      items.formUnion(members.prefix(fields.integer(at: 8, size: 4)))
    }
    return items.subtracting([primaryItem ?? 0])
  }

  /// An item's properties, in the order in which they apply.
  func properties(of item: Int) -> [(type: String, content: [UInt8])] {
    associations(of: item).map { ($0.property.type, Array(bytes[$0.property.content].prefix(64))) }
  }

  /// The size that an item states, before any crop or turn.
  func size(of item: Int) -> (width: Int, height: Int)? {
    properties(of: item).first { $0.type == "ispe" }.map {
      ($0.content.integer(at: 4, size: 4), $0.content.integer(at: 8, size: 4))
    }
  }

  /// The items that one is derived from, such as a grid's tiles.
  func inputs(of item: Int) -> [Int] {
    references.first { $0.type == "dimg" && $0.from == item }?.targets ?? []
  }

  func hasAlpha(_ item: Int) -> Bool {
    auxiliaries(of: item).flatMap(properties).contains { type, content in
      type == "auxC"
        && [":2015:auxid:1\0", ":auxiliary:alpha\0"].contains { content.firstOffset(of: $0) != nil }
    }
  }

  /// Takes the crops and turns off an item and its auxiliary pictures in ``file``.
  ///
  /// libheif 1.15 applies them to alpha even when told not to, and drops alpha whose size then differs.
  func hideFraming(of item: Int) {
    for (entry, property) in ([item] + auxiliaries(of: item)).flatMap(associations)
    where HEIFFraming.propertyTypes.contains(property.type) {
      (file.start + entry.lowerBound).update(repeating: 0, count: entry.count)
    }
  }

  /// Takes tone-mapped items out of the references in ``file``.
  ///
  /// Since iOS 18 a photograph's metadata and auxiliary pictures refer to such an item too, and libheif before 1.18
  /// refuses a file in which they have two targets.
  func hideToneMaps() {
    let toneMaps = Set(itemTypes.filter { $0.value == "tmap" }.keys)
    guard !toneMaps.isEmpty, let list = box("iref") else { return }
    func encoded(_ type: String, _ content: [UInt8]) -> [UInt8] {
      [UInt8](bigEndian: 8 + content.count, size: 4) + type.latin1 + content
    }
    let size = version(of: list) == 0 ? 2 : 4
    var content = Array(bytes[list.content].prefix(4))
    for var reference in references where !toneMaps.contains(reference.from) {
      reference.targets.removeAll(where: toneMaps.contains)
      guard !reference.targets.isEmpty else { continue }
      let head =
        [UInt8](bigEndian: reference.from, size: size) + [UInt8](bigEndian: reference.targets.count, size: 2)
      content += encoded(
        reference.type, head + reference.targets.flatMap { [UInt8](bigEndian: $0, size: size) })
    }
    let spare = list.content.upperBound - list.start - content.count - 16
    guard spare >= 0 else { return }
    let replacement = encoded("iref", content) + encoded("free", [UInt8](repeating: 0, count: spare))
    (file.start + list.start).update(from: replacement, count: replacement.count)
  }

  /// The first of an item's alpha planes, depth maps and the like. A phone writes about ten.
  private func auxiliaries(of item: Int) -> [Int] {
    references.filter { $0.type == "auxl" && $0.targets.contains(item) }.prefix(64).map(\.from)
  }

  /// An item's properties, each with the bytes of the file that give it to the item.
  private func associations(of item: Int) -> [(entry: Range<Int>, property: MediaBox)] {
    guard let table = box("iprp")?.children(in: bytes).first(where: { $0.type == "ipma" }) else { return [] }
    let (fields, all) = (bytes[table.content], allProperties)
    let (itemSize, indexSize) = (version(of: table) == 0 ? 2 : 4, 1 + fields.integer(at: 3, size: 1) & 1)
    var offset = 8
    while offset < fields.count {
      let first = offset + itemSize + 1
      let end = first + fields.integer(at: offset + itemSize, size: 1) * indexSize
      if fields.integer(at: offset, size: itemSize) == item {
        return stride(from: first, through: min(end, fields.count) - indexSize, by: indexSize).compactMap {
          // The top bit marks an essential property, and the first has the index 1.
          let index = fields.integer(at: $0, size: indexSize) % (1 << (8 * indexSize - 1)) - 1
          let start = table.content.lowerBound + $0
          return all.indices.contains(index) ? (start..<start + indexSize, all[index]) : nil
        }
      }
      offset = end
    }
    return []
  }

  private var allProperties: [MediaBox] {
    box("iprp")?.children(in: bytes).first { $0.type == "ipco" }?.children(in: bytes) ?? []
  }

  private func box(_ type: String) -> MediaBox? { boxes.first { $0.type == type } }
  private func version(of box: MediaBox) -> Int { bytes[box.content].integer(at: 0, size: 1) }
}
