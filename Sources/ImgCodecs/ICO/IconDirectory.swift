/// The list of an icon's pictures.
struct IconDirectory {
  struct Entry {
    let bytes: Range<Int>
    let isPNG: Bool
    /// The pixel count, and then the bits of a pixel. The best picture has the highest.
    let rank: (Int, Int)
    /// Why its picture cannot be read, if its first bytes show that. The rank is then the directory's word.
    let problem: FileProblem?
  }

  static let headerSize: Int = 6
  static let entrySize: Int = 16

  let entries: [Entry]

  /// Many files start with an icon's four bytes, so the first entry must make sense too.
  static func starts(_ bytes: [UInt8]) -> Bool {
    let count = bytes.unsigned(at: 4, size: 2)
    guard bytes.has("\0\0\u{1}\0"), count > 0, !bytes.has("ftyp", at: 4) else { return false }
    guard bytes.count >= headerSize + entrySize else { return count < 256 }
    let (planes, depth) = (bytes.unsigned(at: 10, size: 2), bytes.unsigned(at: 12, size: 2))
    return planes <= 32 && depth <= 64 && bytes.unsigned(at: 14) > 0
      && (headerSize + count * entrySize..<1 << 28).contains(bytes.unsigned(at: 18))
  }

  init(_ source: ByteSource) throws(FileProblem) {
    let count = try source.bytes(at: 4, count: 2).unsigned(at: 0, size: 2)
    let table = try source.bytes(at: Self.headerSize, count: count * Self.entrySize)
    guard table.count == count * Self.entrySize else { throw .cutOff(.ico) }
    var entries: [Entry] = []
    for start in stride(from: 0, to: table.count, by: Self.entrySize) {
      entries.append(try Self.entry(Array(table[start..<start + Self.entrySize]), in: source))
    }
    self.entries = entries
  }

  /// The first of those with the highest rank.
  var best: Entry? { entries.max { $0.rank < $1.rank } }

  /// The directory cannot state a side over 256, and is often wrong, so the picture's own header counts.
  private static func entry(_ record: [UInt8], in source: ByteSource) throws(FileProblem) -> Entry {
    let offset = record.unsigned(at: 12)
    let bytes = offset..<offset + record.unsigned(at: 8)
    let start = try source.bytes(at: offset, count: 26)
    func area(_ width: Int, _ height: Int) -> Int { min(max(width, 0), 1 << 30) * min(height, 1 << 30) }
    if start.count == 26, start.starts(with: PNGChunk.signature) {
      // A palette with transparency can hold as much as 32 bits do, but is seldom the better picture.
      let channelCount = [2: 3, 4: 2, 6: 4][start[25]] ?? 1
      let pixelCount = area(start.integer(at: 16, size: 4), start.integer(at: 20, size: 4))
      return Entry(bytes: bytes, isPNG: true, rank: (pixelCount, channelCount * Int(start[24])), problem: nil)
    }
    do {
      if start.count < 26, start.has("\u{89}PNG") { throw FileProblem.cutOff(.ico) }
      let bitmap = try DIBHeader(source, at: offset, format: .ico)
      let rank = (area(bitmap.width, bitmap.height / 2), bitmap.bitsPerPixel)
      return Entry(bytes: bytes, isPNG: false, rank: rank, problem: nil)
    } catch {
      let sides = record.prefix(2).map { $0 == 0 ? 256 : Int($0) }
      let depth = record.unsigned(at: 6, size: 2)
      let rank = (sides[0] * sides[1], depth == 0 ? 32 : depth)
      return Entry(bytes: bytes, isPNG: false, rank: rank, problem: FileProblem(error))
    }
  }
}
