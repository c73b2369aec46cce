/// A place in a JPEG file, from which to read markers, segments or the bits of a scan.
struct JPEGCursor {
  /// The file is not what it should be here. libjpeg's own message says how.
  struct Damage: Error {}

  /// The next byte to read.
  var offset: Int
  /// The last four bytes of scan data that were read.
  private var recent: UInt32 = 1
  private var bitsLeft = 0
  private let source: ByteSource
  private var block: [UInt8] = []
  private var blockStart = 0

  init(_ source: ByteSource, at offset: Int) {
    self.source = source
    self.offset = offset
  }

  private mutating func byte(at offset: Int) -> UInt8? {
    if offset < blockStart || offset - blockStart >= block.count {
      (block, blockStart) = ((try? source.bytes(at: offset, count: 4096)) ?? [], offset)
    }
    return block.isEmpty ? nil : block[offset - blockStart]
  }

  /// Nil at a marker, and then the cursor is at its last 0xFF, or at the end of the file.
  private mutating func dataByte() -> UInt8? {
    guard let value = byte(at: offset) else { return nil }
    if value == 0xFF {
      while byte(at: offset + 1) == 0xFF { offset += 1 }
      guard byte(at: offset + 1) == 0 else { return nil }
      offset += 1
    }
    offset += 1
    return value
  }

  /// Moves past the next marker, whose code is nil at the end of the file, and describes the bytes before it.
  mutating func nextMarker() -> (code: UInt8?, strayCount: Int, areZeros: Bool) {
    var (count, areZeros) = (0, true)
    while let value = dataByte() {
      // Bytes up to the next 0xFF can be passed in one step.
      let rest = block.dropFirst(offset - blockStart)
      let plain = rest[..<(rest.firstIndex(of: 0xFF) ?? rest.endIndex)]
      areZeros = areZeros && value == 0 && plain.allSatisfy { $0 == 0 }
      (count, offset) = (count + 1 + plain.count, offset + plain.count)
    }
    (offset, bitsLeft) = (offset + 2, 0)
    return (byte(at: offset - 1), count, areZeros)
  }

  /// Moves past the content that follows a marker, and returns where it lies.
  mutating func segment(of code: UInt8) -> Range<Int> {
    guard code != 1, !(0xD0...0xD9).contains(code) else { return offset..<offset }
    let (start, length) = (offset + 2, Int(byte(at: offset) ?? 0) << 8 | Int(byte(at: offset + 1) ?? 0))
    offset += max(2, length)
    return start..<offset
  }

  /// Whether the unread bits of the current byte are all ones, as an encoder should pad them, or all zeros.
  var padding: (areOnes: Bool, areZeros: Bool) {
    let mask: UInt32 = 1 << bitsLeft - 1
    return (recent & mask == mask, recent & mask == 0)
  }

  /// Whether no whole byte of scan data is left.
  mutating func isAtMarker() -> Bool {
    let start = offset
    guard dataByte() != nil else { return true }
    offset = start
    return false
  }

  @discardableResult
  mutating func bits(_ count: Int) throws(Damage) -> Int {
    var value = 0
    for _ in 0..<count {
      if bitsLeft == 0 {
        guard let next = dataByte() else { throw Damage() }
        (recent, bitsLeft) = (recent &<< 8 | UInt32(next), 8)
      }
      bitsLeft -= 1
      value = value &<< 1 | Int(recent &>> UInt32(bitsLeft) & 1)
    }
    return value
  }

  /// - Parameter table: As a file holds it: the number of codes of each length from 1 to 16, then their symbols.
  mutating func symbol(_ table: [UInt8]) throws(Damage) -> Int {
    var (rank, index) = (0, 16)
    for count in table.prefix(16) {
      rank = 2 * rank + (try bits(1))
      if rank < Int(count) { return Int(table[index + rank]) }
      (rank, index) = (rank - Int(count), index + Int(count))
    }
    throw Damage()
  }
}
