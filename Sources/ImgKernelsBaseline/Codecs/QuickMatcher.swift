/// Finds repeats in grainy rows, where they are many and short. It tries one place for each pixel.
struct QuickMatcher {
  let band: PricedBand
  let table = PositionTable()

  /// Adds the bytes from `start` to about `limit` to the block.
  ///
  /// - Parameter keyLength: The shortest repeat worth a look, from 3 to 16 bytes.
  /// - Returns: Where it stopped, and the eighths of a bit that its matches save.
  func parse(from start: Int, to limit: Int, keyLength: Int, into output: inout DeflateBlock) -> (
    end: Int, gain: Int
  ) {
    let band = band
    let firstMask = UInt64.max >> UInt64(8 * max(0, 8 - keyLength))
    let secondMask = UInt64.max >> UInt64(8 * (16 - keyLength))
    let reciprocal = (1 << 16) / band.pixelSize + 1
    @inline(__always) func key(at position: Int) -> (first: UInt64, second: UInt64) {
      (band.word(at: position) & firstMask, band.word(at: position + 8) & secondMask)
    }
    @inline(__always) func place(from byte: Int) -> (pixel: Int, rowEnd: Int) {
      (band.pixelStart(from: byte), (byte / band.rowSize + 1) * band.rowSize)
    }
    var (block, anchor, gain) = (output, start, 0)
    var (position, rowEnd) = place(from: start)
    while position < limit {
      let end = min(rowEnd, limit, band.count - keyLength)
      while position < end {
        defer { position += band.pixelSize }
        let (first, second) = key(at: position)
        let distance = table.enter(position, key: first, second)
        // The tests are merged into one branch, because each alone is unpredictable.
        let earlier = max(0, position - distance)
        let difference =
          first ^ band.word(at: earlier) & firstMask | (second ^ band.word(at: earlier + 8) & secondMask)
        let isOutOfReach = (distance - 1) >> 15 | (position - distance) >> 63
        guard difference | UInt64(truncatingIfNeeded: isOutOfReach) == 0 else { continue }
        let longest = min(position + Match.longest, band.count)
        let repeatEnd = band.endOfRepeat(from: position + keyLength, distance: distance, limit: longest)
        let match = band.match(from: position, to: repeatEnd, distance: distance, anchor: anchor)
        guard match.gain > 0 else { continue }
        block.add(match, in: band.bytes, afterLiteralsFrom: anchor)
        (anchor, gain) = (match.end, gain + match.gain)
        // The middle of a long match adds little to the table, unless a pixel is a single byte.
        let (covered, size) = (min(anchor, end), band.pixelSize)
        if size > 1 { position += ((max(covered - position - 12, 0) * reciprocal) >> 16) * size }
        while position + size < covered {
          position += size
          _ = table.enter(position, key: key(at: position).first, key(at: position).second)
        }
      }
      (position, rowEnd) = (rowEnd + 1, rowEnd + band.rowSize)
      if position < anchor { (position, rowEnd) = place(from: anchor) }
    }
    block.countLiterals(band.bytes + anchor, count: max(0, limit - anchor))
    output = block
    return (max(anchor, limit), gain)
  }
}
