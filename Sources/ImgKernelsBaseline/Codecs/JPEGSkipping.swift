import ImgKernelProtocols

extension Loops {
  package func prepare(_ table: JPEGSkipTable) -> Bool {
    let (width, size) = (JPEGSkipTable.width, 1 << JPEGSkipTable.width)
    for index in 0..<size { table.singles[index] = 0 }
    var (code, next) = (0, 16)
    for length in 1...16 {
      for _ in 0..<table.stored[length - 1] {
        guard code < 1 << length else { return false }
        if length <= width {
          let entry = UInt16(table.stored[next]) << 8 | UInt16(length)
          for index in code << (width - length)..<(code + 1) << (width - length) {
            table.singles[index] = entry
          }
        }
        (code, next) = (code + 1, next + 1)
      }
      code *= 2
    }
    for index in 0..<size {
      var (bits, coefficients, end) = (0, 0, 0)
      while bits < width, end == 0 {
        let entry = Int(table.singles[(index << bits) & (size - 1)])
        let step = coefficientCount(of: entry >> 8)
        guard entry != 0, bits + entry & 255 <= width, coefficients + step < 64 else { break }
        (bits, coefficients, end) = (
          bits + entry & 255 + (entry >> 8) & 15, coefficients + step, step == 0 ? 128 : 0
        )
      }
      // No block has room for 64 more, so that sends the reader to the single codes.
      table.runs[index] = UInt16((bits == 0 ? 64 : coefficients + end) << 8 | bits)
    }
    return true
  }

  package func skipJPEGUnits(
    _ count: Int, in bytes: UnsafePointer<UInt8>, from position: inout Int, limit: Int,
    blocks: UnsafeBufferPointer<JPEGBlock>, sums: UnsafeMutablePointer<Int>
  ) -> Int? {
    var (bits, done) = (ScanBits(bytes, at: position), 0)
    while done < count, bits.position <= limit {
      for block in blocks {
        guard let size = bits.symbol(block.dc), size < 16 else { return nil }
        let difference = Int((bits.window >> 1) &>> UInt64(63 - size))
        sums[block.channel] += 2 * difference < 1 &<< size ? difference + 1 - 1 &<< size : difference
        bits.drop(size)
        guard bits.skipCoefficients(block.ac) else { return nil }
      }
      done += 1
    }
    position = bits.position
    return done
  }
}

/// How many coefficients an AC symbol stands for: 0 if it ends the block.
@inline(__always) private func coefficientCount(of symbol: Int) -> Int {
  symbol & 15 == 0 && symbol != 0xF0 ? 0 : symbol >> 4 + 1
}

private struct ScanBits {
  /// The next bit is the highest.
  private(set) var window: UInt64 = 0
  private var count = 0
  private var offset: Int
  private let bytes: UnsafeRawPointer

  @inline(__always) init(_ bytes: UnsafePointer<UInt8>, at position: Int) {
    (self.bytes, offset) = (UnsafeRawPointer(bytes), position >> 3)
    fill()
    drop(position & 7)
  }

  @inline(__always) var position: Int { 8 * offset - count }
  @inline(__always) private var index: Int { Int(window &>> UInt64(64 - JPEGSkipTable.width)) }

  /// Leaves at least 56 bits.
  @inline(__always) private mutating func fill() {
    window |= bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).bigEndian &>> UInt64(count)
    offset += (63 - count) >> 3
    count |= 56
  }

  @inline(__always) mutating func drop(_ length: Int) {
    window &<<= UInt64(length)
    count -= length
  }

  /// Leaves at least 40 bits.
  @inline(__always) mutating func symbol(_ table: JPEGSkipTable) -> Int? {
    fill()
    let entry = Int(table.singles[index])
    if entry != 0 {
      drop(entry & 255)
      return entry >> 8
    }
    var (first, next) = (0, 16)
    for length in 1...16 {
      let (rank, total) = (Int(window &>> UInt64(64 - length)) - first, Int(table.stored[length - 1]))
      if rank < total {
        drop(length)
        return Int(table.stored[next + rank])
      }
      (first, next) = (2 * (first + total), next + total)
    }
    return nil
  }

  /// Needs at least 12 bits. False at an invalid code.
  @inline(__always) mutating func skipCoefficients(_ table: JPEGSkipTable) -> Bool {
    var next = 1
    while next < 64 {
      // The look-up does not wait for the filling, which only adds later bits.
      let entry = Int(table.runs[index])
      fill()
      let reached = next + entry >> 8
      if reached & 64 == 0 {
        drop(entry & 255)
        next = reached
        continue
      }
      // The block may end among these codes.
      guard let symbol = symbol(table) else { return false }
      drop(symbol & 15)
      let step = coefficientCount(of: symbol)
      next += step == 0 ? 64 : step
    }
    return true
  }
}
