import ImgGraph

/// The exact median of a square around each pixel, for each channel.
///
/// The samples of a block are sorted once. The window is then a set of bits, one for each rank, in which the middle
/// one is found by counting from where it was for the last pixel.
struct WindowMedian: Procedure {
  let radius: Int

  var name: String { "median" }
  var fingerprint: Fingerprint { Fingerprint(name, numbers: [Double(radius)], rect: .empty) }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { rect.outset(by: radius) }

  func compute(_ output: Planes, from inputs: [Planes]) {
    let side = max(32, 4 * radius)
    let widest = min(side, output.rect.width) + 2 * radius
    let block = RankedBlock(capacity: widest * (min(side, output.rect.height) + 2 * radius))
    defer { block.deallocate() }
    for plane in 0..<output.layout.count {
      for y in stride(from: output.rect.minY, to: output.rect.maxY, by: side) {
        for x in stride(from: output.rect.minX, to: output.rect.maxX, by: side) {
          let rect = PixelRect(x: x, y: y, width: side, height: side).intersection(output.rect)
          block.rank(inputs[0].cropped(to: rect.outset(by: radius)), plane: plane)
          slide(over: block, into: output.cropped(to: rect), plane: plane)
        }
      }
    }
  }

  /// Goes along the rows to the right and to the left in turn, so that each step changes one side of the window.
  private func slide(over block: RankedBlock, into output: Planes, plane: Int) {
    let (side, width) = (2 * radius + 1, output.rect.width)
    let stride = width + 2 * radius
    var window = RankWindow(bits: block.bits, count: stride * (output.rect.height + 2 * radius))
    for row in 0..<side { window.toggle(block.ranks + row * stride, step: 1, count: side, change: 1) }
    var (x, corner) = (0, block.ranks)
    for (index, y) in output.rect.rows.enumerated() {
      let (row, direction) = (output.row(y, plane: plane), index % 2 == 0 ? 1 : -1)
      if index > 0 {
        window.toggle(corner, step: 1, count: side, change: -1)
        window.toggle(corner + side * stride, step: 1, count: side, change: 1)
        corner += stride
      }
      row[x] = block.value(ofRank: window.rank(side * side / 2))
      for _ in 1..<width {
        window.toggle(direction > 0 ? corner : corner + (side &- 1), step: stride, count: side, change: -1)
        window.toggle(direction > 0 ? corner + side : corner - 1, step: stride, count: side, change: 1)
        (x, corner) = (x &+ direction, corner + direction)
        row[x] = block.value(ofRank: window.rank((side &* side) >> 1))
      }
    }
  }
}

/// A block's samples in order, and the place in that order of each.
private struct RankedBlock {
  let ranks: UnsafeMutablePointer<UInt32>
  let bits: UnsafeMutablePointer<UInt64>
  /// A key that sorts as its sample does, above the sample's position.
  private let entries: UnsafeMutablePointer<UInt64>
  private let spare: UnsafeMutablePointer<UInt64>
  private let counts: UnsafeMutablePointer<UInt32> = .allocate(capacity: 4 * 256)

  init(capacity: Int) {
    ranks = .allocate(capacity: capacity)
    bits = .allocate(capacity: capacity / 64 + 1)
    (entries, spare) = (.allocate(capacity: capacity), .allocate(capacity: capacity))
  }

  func deallocate() {
    for memory in [entries, spare, bits] { memory.deallocate() }
    for memory in [ranks, counts] { memory.deallocate() }
  }

  @inline(__always) func value(ofRank rank: Int) -> Float {
    let key = UInt32(truncatingIfNeeded: entries[rank] >> 32)
    return Float(bitPattern: key ^ (((key >> 31) &- 1) | 1 << 31))
  }

  /// A radix sort, a byte at a time.
  func rank(_ samples: Planes, plane: Int) {
    counts.initialize(repeating: 0, count: 4 * 256)
    var count = 0
    for y in samples.rect.rows {
      let row = samples.row(y, plane: plane)
      for x in 0..<samples.rect.width {
        let key = row[x].bitPattern ^ ((0 &- (row[x].bitPattern >> 31)) | 1 << 31)
        entries[count] = UInt64(key) << 32 | UInt64(truncatingIfNeeded: count)
        for byte in 0..<4 { counts[byte << 8 | Int(key &>> (8 &* byte) & 255)] &+= 1 }
        count &+= 1
      }
    }
    var (from, to) = (entries, spare)
    for byte in 0..<4 {
      let (starts, shift) = (counts + 256 * byte, UInt64(32 + 8 * byte))
      var sum: UInt32 = 0
      for digit in 0..<256 { (starts[digit], sum) = (sum, sum &+ starts[digit]) }
      for index in 0..<count {
        let digit = Int(truncatingIfNeeded: from[index] &>> shift & 255)
        to[Int(starts[digit])] = from[index]
        starts[digit] &+= 1
      }
      swap(&from, &to)
    }
    for rank in 0..<count {
      ranks[Int(UInt32(truncatingIfNeeded: entries[rank]))] = UInt32(truncatingIfNeeded: rank)
    }
  }
}

/// A set of ranks.
private struct RankWindow {
  private let bits: UnsafeMutablePointer<UInt64>
  /// The word that held the last answer, and how many members lie before it.
  private var word = 0
  private var before = 0

  init(bits: UnsafeMutablePointer<UInt64>, count: Int) {
    bits.initialize(repeating: 0, count: count / 64 + 1)
    self.bits = bits
  }

  /// Adds some ranks, or with a `change` of -1 removes them.
  @inline(__always) mutating func toggle(_ ranks: UnsafePointer<UInt32>, step: Int, count: Int, change: Int) {
    var lower = 0
    for index in 0..<count {
      let rank = Int(ranks[index &* step])
      bits[rank >> 6] ^= 1 &<< UInt64(truncatingIfNeeded: rank)
      lower &+= rank >> 6 < word ? 1 : 0
    }
    before &+= lower &* change
  }

  /// The member that has so many before it.
  @inline(__always) mutating func rank(_ position: Int) -> Int {
    while before > position {
      word &-= 1
      before &-= bits[word].nonzeroBitCount
    }
    while before &+ bits[word].nonzeroBitCount <= position {
      before &+= bits[word].nonzeroBitCount
      word &+= 1
    }
    var (rest, skipped) = (bits[word], before)
    while skipped < position { (rest, skipped) = (rest & (rest &- 1), skipped &+ 1) }
    return word << 6 | rest.trailingZeroBitCount
  }
}
