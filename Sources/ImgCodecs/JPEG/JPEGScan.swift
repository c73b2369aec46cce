/// Steps through the Huffman codes of one scan without computing any pixel.
struct JPEGScan {
  /// A channel's blocks in each coded unit, and its tables.
  struct Channel {
    let blockCount: Int
    let dcTable: [UInt8]
    let acTable: [UInt8]
  }

  let channels: [Channel]
  /// The coefficients that the scan carries.
  let band: ClosedRange<Int>
  let isProgressive: Bool
  /// Whether it adds a bit to coefficients that an earlier scan began.
  let isRefinement: Bool
  /// How many more blocks have no new coefficient.
  var emptyBlockCount = 0

  /// Reads a segment of Huffman tables, by their class and number.
  static func readTables(_ content: [UInt8], into tables: inout [UInt8: [UInt8]]) throws(JPEGCursor.Damage) {
    var rest = content[...]
    while let slot = rest.popFirst() {
      let size = rest.prefix(16).reduce(16) { $0 + Int($1) }
      guard size <= rest.count else { throw JPEGCursor.Damage() }
      (tables[slot], rest) = (Array(rest.prefix(size)), rest.dropFirst(size))
    }
  }

  /// - Parameter nonzero: A bit for each coefficient of the block that is not 0 so far.
  mutating func skipUnit(_ cursor: inout JPEGCursor, nonzero: inout UInt64) throws(JPEGCursor.Damage) {
    for channel in channels {
      for _ in 0..<channel.blockCount {
        if band.lowerBound == 0 { try cursor.bits(isRefinement ? 1 : cursor.symbol(channel.dcTable)) }
        if band.upperBound > 0 { try skipBand(&cursor, table: channel.acTable, nonzero: &nonzero) }
      }
    }
  }

  private mutating func skipBand(_ cursor: inout JPEGCursor, table: [UInt8], nonzero: inout UInt64)
    throws(JPEGCursor.Damage)
  {
    var index = max(1, band.lowerBound)
    func isBegun(_ nonzero: UInt64, _ index: Int) -> Bool { nonzero >> index & 1 != 0 }
    while emptyBlockCount == 0, index <= band.upperBound {
      let symbol = try cursor.symbol(table)
      var (zeros, size) = (symbol >> 4, symbol & 15)
      if size == 0, zeros < 15 {
        emptyBlockCount = isProgressive ? 1 << zeros + (try cursor.bits(zeros)) : 1
        break
      }
      try cursor.bits(size)
      // Each coefficient that has begun takes one bit, and does not count among the zeros.
      while isRefinement, index <= band.upperBound, isBegun(nonzero, index) || zeros > 0 {
        if isBegun(nonzero, index) { try cursor.bits(1) } else { zeros -= 1 }
        index += 1
      }
      index += zeros
      guard size == 0 || index <= band.upperBound else { throw JPEGCursor.Damage() }
      if size > 0 { nonzero |= 1 << index }
      index += 1
    }
    guard emptyBlockCount > 0 else { return }
    emptyBlockCount -= 1
    if isRefinement {
      try cursor.bits(
        (nonzero & (UInt64.max << index) & (UInt64.max >> (63 - band.upperBound))).nonzeroBitCount)
    }
  }

  /// Whether the rest of the data is whole units too. Then the reader was misled, and counted too many before.
  func continues(from start: JPEGCursor) -> Bool {
    var (scan, cursor, nonzero) = (self, start, UInt64(0))
    while (try? scan.skipUnit(&cursor, nonzero: &nonzero)) != nil {
      if cursor.isAtMarker(), cursor.padding.areOnes { return true }
    }
    return false
  }
}
