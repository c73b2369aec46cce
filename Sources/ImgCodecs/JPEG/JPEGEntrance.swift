/// What to put before a place in a JPEG scan, so that libjpeg takes the rest for a file of its own.
struct JPEGEntrance {
  /// First differences to try for a lead-in of the right length.
  private static let openings: [[Int]] = (0..<64).map { [1 << ($0 % 8) / 2, -(1 << ($0 / 8) / 2)] }

  let bytes: [UInt8]
  /// Where the real file goes on.
  let offset: Int
  /// The number of the next restart marker.
  let restartShift: Int
  /// The row of units that the made-up file starts with.
  let firstUnitRow: Int
  /// From here on its pixels are the real file's. Enlarged colour depends on the row before.
  let firstTrueUnitRow: Int

  /// At a restart marker, the codes start afresh.
  init(_ layout: JPEGLayout, unitRow: Int, afterRestarts count: Int, at offset: Int) {
    bytes = layout.header(droppingUnitRows: unitRow)
    (self.offset, restartShift, firstUnitRow, firstTrueUnitRow) = (offset, count % 8, unitRow, unitRow + 1)
  }

  /// Elsewhere, a row of flat blocks leads in. It leaves the right DC values, and ends at the right bit of a byte.
  /// Nil if the file's tables lack the codes for that.
  init?(_ layout: JPEGLayout, unitRow: Int, dcValues: [Int], firstByte: UInt8, bit: Int, then offset: Int) {
    let channels = zip(layout.channels, dcValues).map(FlatBlocks.init)
    let length = channels.dropFirst().reduce(0) { $0 + ($1.length(count: layout.unitsInRow, first: []) ?? 0) }
    guard unitRow > 0,
      let first = Self.openings.first(where: {
        channels[0].length(count: layout.unitsInRow, first: $0).map { ($0 + length) % 8 } == bit
      })
    else { return nil }
    var (writer, steps) = (StuffedBits(bytes: layout.header(droppingUnitRows: unitRow - 1)), [[Int]]())
    for (index, channel) in channels.enumerated() {
      guard let own = channel.steps(count: layout.unitsInRow, first: index == 0 ? first : []) else {
        return nil
      }
      steps.append(own)
    }
    for unit in 0..<layout.unitsInRow {
      for (channel, own) in zip(channels, steps) {
        for block in unit * channel.blockCount..<(unit + 1) * channel.blockCount {
          guard let code = channel.code(for: block < own.count ? own[block] : 0) else { return nil }
          writer.append(code)
        }
      }
    }
    writer.append(Code(bits: Int(firstByte) & (0xFF >> bit), length: 8 - bit))
    (bytes, self.offset, restartShift) = (writer.bytes, offset, 0)
    (firstUnitRow, firstTrueUnitRow) = (unitRow - 1, unitRow + 1)
  }
}

private struct Code {
  let bits: Int
  let length: Int

  static func + (first: Code, second: Code) -> Code {
    Code(bits: first.bits << second.length | second.bits, length: first.length + second.length)
  }

  /// By symbol.
  static func all(in table: [UInt8]) -> [UInt8: Code] {
    var (codes, next, symbols) = ([UInt8: Code](), 0, table.dropFirst(16))
    for (length, count) in zip(1...16, table) {
      for (rank, symbol) in symbols.prefix(Int(count)).enumerated() {
        codes[symbol] = Code(bits: next + rank, length: length)
      }
      (next, symbols) = (2 * (next + Int(count)), symbols.dropFirst(Int(count)))
    }
    return codes
  }
}

/// One channel's blocks that have only a DC value, which goes from 0 to a target.
private struct FlatBlocks {
  let blockCount: Int
  private let target: Int
  /// By the number of bits in a difference.
  private let sizes: [Code?]
  private let end: Code?

  init(_ channel: JPEGLayout.Channel, target: Int) {
    let codes = Code.all(in: channel.dcTable)
    (blockCount, self.target, end) = (channel.blockCount, target, Code.all(in: channel.acTable)[0])
    sizes = (0..<12).map { codes[$0] }
  }

  func code(for difference: Int) -> Code? {
    let size = Int.bitWidth - abs(difference).leadingZeroBitCount
    guard size < sizes.count, let start = sizes[size], let end else { return nil }
    return start + Code(bits: (difference < 0 ? difference - 1 : difference) & (1 << size - 1), length: size)
      + end
  }

  /// The differences in so many units, without the zeros at their end.
  func steps(count: Int, first: [Int]) -> [Int]? {
    var (steps, rest) = (first, first.reduce(target, -))
    while rest != 0 {
      guard steps.count < count * blockCount, abs(rest) < 1 << 15,
        let size = (1..<sizes.count).last(where: { sizes[$0] != nil && 1 << ($0 - 1) <= abs(rest) })
      else { return nil }
      steps.append(rest.signum() * min(abs(rest), 1 << size - 1))
      rest -= steps[steps.count - 1]
    }
    return steps
  }

  /// In bits.
  func length(count: Int, first: [Int]) -> Int? {
    guard let steps = steps(count: count, first: first), let zero = code(for: 0),
      first.allSatisfy({ code(for: $0) != nil }), steps.count <= count * blockCount
    else { return nil }
    return steps.reduce((count * blockCount - steps.count) * zero.length) {
      $0 + (code(for: $1)?.length ?? 0)
    }
  }
}

private struct StuffedBits {
  private(set) var bytes: [UInt8]
  private var pending = Code(bits: 0, length: 0)

  init(bytes: [UInt8]) { self.bytes = bytes }

  mutating func append(_ code: Code) {
    pending = pending + code
    while pending.length >= 8 {
      let (byte, rest) = (UInt8(truncatingIfNeeded: pending.bits >> (pending.length - 8)), pending.length - 8)
      bytes.append(byte)
      if byte == 0xFF { bytes.append(0) }
      pending = Code(bits: pending.bits & (1 << rest - 1), length: rest)
    }
  }
}
