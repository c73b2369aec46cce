import ImgGraph

/// The exact median of a square around each pixel, for each channel.
///
/// The samples of a block are sorted once. The window is then a set of ranks, in which the middle
/// one is found by counting from where it was for the last pixel.
struct WindowMedian: Procedure {
  let radius: Int

  var name: String { "median" }
  var fingerprint: Fingerprint { Fingerprint(name, numbers: [Double(radius)], rect: .empty) }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { rect.outset(by: radius) }

  func compute(_ output: Planes, from inputs: [Planes]) {
    let side = max(24, 3 * radius)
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
    var window = RankWindow(flags: block.flags, count: stride * (output.rect.height + 2 * radius))
    for row in 0..<side { window.insert(block.ranks + row * stride, count: side) }
    var (x, corner) = (0, block.ranks)
    let middle = side * side / 2
    for (index, y) in output.rect.rows.enumerated() {
      let (row, direction) = (output.row(y, plane: plane), index % 2 == 0 ? 1 : -1)
      let (leaving, entering) = direction > 0 ? (0, side) : (side - 1, -1)
      if index > 0 {
        window.replace(corner, by: corner + side * stride, step: 1, count: side)
        corner += stride
      }
      row[x] = block.value(ofRank: window.rank(middle))
      for _ in 1..<width {
        window.replace(corner + leaving, by: corner + entering, step: stride, count: side)
        (x, corner) = (x &+ direction, corner + direction)
        row[x] = block.value(ofRank: window.rank(middle))
      }
    }
  }
}

/// A block's samples in order, and the place in that order of each.
private struct RankedBlock {
  let ranks: UnsafeMutablePointer<UInt32>
  let flags: UnsafeMutablePointer<UInt8>
  /// A key that sorts as its sample does, above the sample's position.
  private let entries: UnsafeMutablePointer<UInt64>
  private let spare: UnsafeMutablePointer<UInt64>
  private let counts: UnsafeMutablePointer<UInt32> = .allocate(capacity: 4 * 256)

  init(capacity: Int) {
    ranks = .allocate(capacity: capacity)
    flags = .allocate(capacity: capacity + 32)
    (entries, spare) = (.allocate(capacity: capacity), .allocate(capacity: capacity))
  }

  func deallocate() {
    for memory in [entries, spare] { memory.deallocate() }
    flags.deallocate()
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

/// A set of ranks, with a byte for each. Setting bits would make each change wait for the last.
private struct RankWindow {
  private let flags: UnsafeMutablePointer<UInt8>
  /// The group of 32 that held the last answer, and how many members lie before it.
  private var group = 0
  private var before = 0

  init(flags: UnsafeMutablePointer<UInt8>, count: Int) {
    flags.initialize(repeating: 0, count: count + 32)
    self.flags = flags
  }

  /// Puts as many ranks in the place of some members.
  @inline(__always) mutating func replace(
    _ old: UnsafePointer<UInt32>, by new: UnsafePointer<UInt32>, step: Int, count: Int
  ) {
    let start = group &* 32
    var (offset, change) = (0, 0)
    for _ in 0..<count {
      let (leaving, entering) = (Int(old[offset]), Int(new[offset]))
      (flags[leaving], flags[entering]) = (0, 1)
      change &+= (leaving &- start) >> 63 &- (entering &- start) >> 63
      offset &+= step
    }
    before &+= change
  }

  /// Only before the first search.
  func insert(_ ranks: UnsafePointer<UInt32>, count: Int) {
    for index in 0..<count { flags[Int(ranks[index])] = 1 }
  }

  /// The member that has so many before it.
  @inline(__always) mutating func rank(_ position: Int) -> Int {
    while before > position {
      group &-= 1
      before &-= memberCount
    }
    while case let count = memberCount, before &+ count <= position {
      before &+= count
      group &+= 1
    }
    // A product adds up the bytes so far, and a subtraction marks those whose sum has passed the position.
    let wanted = UInt64(truncatingIfNeeded: position &- before &+ 1)
    var (passed, total): (Int, UInt64) = (0, 0)
    for index in 0..<4 {
      let sums = (word(index) &+ total) &* Self.ones
      passed &+= Self.sum(of: ((sums | Self.ones << 7) &- wanted &* Self.ones) >> 7 & Self.ones)
      total = sums >> 56
    }
    return group &* 32 &+ 32 &- passed
  }

  private static var ones: UInt64 { 0x0101_0101_0101_0101 }

  @inline(__always) private static func sum(of bytes: UInt64) -> Int {
    Int(truncatingIfNeeded: (bytes &* ones) >> 56)
  }

  @inline(__always) private var memberCount: Int { Self.sum(of: word(0) &+ word(1) &+ word(2) &+ word(3)) }

  @inline(__always) private func word(_ index: Int) -> UInt64 {
    UnsafeRawPointer(flags).loadUnaligned(fromByteOffset: group &* 32 &+ 8 &* index, as: UInt64.self)
      .littleEndian
  }
}
