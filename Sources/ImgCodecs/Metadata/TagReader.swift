/// Reads directories from EXIF data or a TIFF file. Damaged fields are skipped, and listed.
struct TagReader {
  let isBigEndian: Bool
  let firstOffset: Int
  /// The last directory's own fields, wanted or not, whose type is unknown or whose values lie outside the data.
  private(set) var damagedTags: Set<Int> = []
  /// Whether any values have been lost, in any directory.
  private(set) var hasMetDamage = false
  private(set) var makerNoteOffset: Int?
  private let source: ByteSource
  private let isBigTIFF: Bool
  /// Fields can share their bytes, so a small file could otherwise ask for gigabytes.
  private var budget = 2 * ICCProfile.sizeLimit

  init?(_ source: ByteSource) {
    guard let start = try? source.bytes(at: 0, count: 16), start.has("II") || start.has("MM") else {
      return nil
    }
    self.source = source
    isBigEndian = start.has("MM")
    isBigTIFF = start.integer(at: 2, size: 2, isBigEndian: isBigEndian) == 43
    firstOffset = start.integer(at: isBigTIFF ? 8 : 4, size: isBigTIFF ? 8 : 4, isBigEndian: isBigEndian)
  }

  /// - Parameter isWanted: Chooses among this directory's fields. Its children are read whole.
  mutating func directory(
    at offset: Int, following childTags: [Int] = [Tag.exif, Tag.gps], isWanted: (Int) -> Bool = { _ in true }
  ) -> TagDirectory {
    let (word, countSize) = isBigTIFF ? (8, 8) : (4, 2)
    let entrySize = 4 + 2 * word
    let count = min(integer(bytes(at: offset, count: countSize), 0, countSize), 1000)
    let table = bytes(at: offset + countSize, count: count * entrySize)
    if offset + countSize + count * entrySize > source.count { hasMetDamage = true }
    var (directory, damaged) = (TagDirectory(), Set<Int>())
    var childOffsets: [Int: Int] = [:]
    for start in stride(from: 0, through: table.count - entrySize, by: entrySize) {
      let entry = Array(table[start..<start + entrySize])
      let tag = integer(entry, 0, 2)
      guard let place = place(of: entry, at: offset + countSize + start, word: word) else {
        damaged.insert(tag)
        // Some programs give an empty field the type 0.
        if TagDirectory.Field.sizes(ofType: type(of: entry)) != nil { hasMetDamage = true }
        continue
      }
      guard isWanted(tag) || childTags.contains(tag) else { continue }
      guard let field = field(entry, at: place) else {
        damaged.insert(tag)
        hasMetDamage = true
        continue
      }
      if tag == Tag.makerNote { makerNoteOffset = place.lowerBound }
      if childTags.contains(tag) {
        childOffsets[tag] = field.integer
      } else if ![Tag.exif, Tag.gps, Tag.interoperability].contains(tag) {
        directory.fields[tag] = field
      }
    }
    for (tag, offset) in childOffsets.sorted(by: <) where offset > 0 {
      directory.children[tag] = self.directory(
        at: offset, following: tag == Tag.exif ? [Tag.interoperability] : [])
    }
    damagedTags = damaged
    return directory
  }

  /// EXIF 3 has a type for UTF-8. Older readers know only ASCII's, which in practice holds UTF-8 too.
  private func type(of entry: [UInt8]) -> Int {
    let type = integer(entry, 2, 2)
    return type == 129 ? 2 : type
  }

  /// Where a field's values lie. Short ones are in its entry.
  private func place(of entry: [UInt8], at offset: Int, word: Int) -> Range<Int>? {
    guard let sizes = TagDirectory.Field.sizes(ofType: type(of: entry)) else { return nil }
    let size = integer(entry, 4, word) * sizes.value
    let start = size <= word ? offset + 4 + word : integer(entry, 4 + word, word)
    return start + size <= source.count ? start..<start + size : nil
  }

  private mutating func field(_ entry: [UInt8], at place: Range<Int>) -> TagDirectory.Field? {
    let values = place.count <= budget ? bytes(at: place.lowerBound, count: place.count) : []
    guard values.count == place.count else { return nil }
    budget -= place.count
    let field = TagDirectory.Field(type: type(of: entry), bytes: values)
    return isBigEndian ? field.swapped : field
  }

  private func bytes(at offset: Int, count: Int) -> [UInt8] {
    (try? source.bytes(at: offset, count: count)) ?? []
  }

  private func integer(_ bytes: [UInt8], _ offset: Int, _ size: Int) -> Int {
    bytes.integer(at: offset, size: size, isBigEndian: isBigEndian)
  }
}
