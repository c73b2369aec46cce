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

  /// The items that only serve another, or show its scene again: gain maps, alternatives and a stereo pair's eyes.
  var companions: Set<Int> {
    let toneMaps = Set(itemTypes.filter { $0.value == "tmap" }.keys)
    var items = toneMaps.union(
      references.filter { toneMaps.contains($0.from) }.flatMap { $0.targets.dropFirst() })
    for group in box("grpl")?.children(in: bytes) ?? [] where ["altr", "ster"].contains(group.type) {
      let fields = bytes[group.content]
      let members = stride(from: 12, through: fields.count - 4, by: 4).map { fields.integer(at: $0, size: 4) }
      items.formUnion(members.prefix(fields.integer(at: 8, size: 4)))
    }
    return items.subtracting([primaryItem ?? 0])
  }

  /// An item's properties, in the order in which they apply.
  func properties(of item: Int) -> [(type: String, content: [UInt8])] {
    guard let table = box("iprp")?.children(in: bytes).first(where: { $0.type == "ipma" }) else { return [] }
    let (fields, all) = (bytes[table.content], allProperties)
    let (itemSize, indexSize) = (version(of: table) == 0 ? 2 : 4, 1 + fields.integer(at: 3, size: 1) & 1)
    var offset = 8
    while offset < fields.count {
      let (first, count) = (offset + itemSize + 1, fields.integer(at: offset + itemSize, size: 1))
      if fields.integer(at: offset, size: itemSize) == item {
        // The top bit marks an essential property, and the first has the index 1.
        let indices = (0..<count).map {
          fields.integer(at: first + $0 * indexSize, size: indexSize) % (1 << (8 * indexSize - 1)) - 1
        }
        return indices.filter(all.indices.contains).map {
          (all[$0].type, Array(bytes[all[$0].content].prefix(32)))
        }
      }
      offset = first + count * indexSize
    }
    return []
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

  private var allProperties: [MediaBox] {
    box("iprp")?.children(in: bytes).first { $0.type == "ipco" }?.children(in: bytes) ?? []
  }

  private func box(_ type: String) -> MediaBox? { boxes.first { $0.type == type } }
  private func version(of box: MediaBox) -> Int { bytes[box.content].integer(at: 0, size: 1) }
}
