/// A 128-bit hash of a structure, the same in every process. It keys caches; it is not cryptographic.
package struct Fingerprint: Hashable, Sendable {
  private var high: UInt64 = 0x243F_6A88_85A3_08D3
  private var low: UInt64 = 0x1319_8A2E_0370_7344

  /// Starts a fingerprint. `kind` keeps equal numbers with different meanings apart.
  package init(_ kind: String) {
    combine(kind)
  }

  package init(tag: Int) {
    combine(tag)
  }

  package mutating func combine(_ word: UInt64) {
    // Feistel rounds are a bijection of the state, so no word can erase what came before it.
    high ^= word
    low ^= Self.scrambled(high)
    high ^= Self.scrambled(low)
    low &+= Self.scrambled(high)
  }

  package mutating func combine(_ value: Int) { combine(UInt64(truncatingIfNeeded: value)) }
  package mutating func combine(_ value: Bool) { combine(value ? 1 : 0) }
  package mutating func combine(_ value: Double) { combine(value.bitPattern) }

  package mutating func combine(_ other: Fingerprint) {
    combine(other.high)
    combine(other.low)
  }

  package mutating func combine(_ rect: PixelRect) {
    for edge in [rect.minX, rect.minY, rect.maxX, rect.maxY] { combine(edge) }
  }

  package mutating func combine(_ text: String) {
    var text = text
    text.withUTF8 { combine(bytes: UnsafeRawBufferPointer($0)) }
  }

  package mutating func combine(_ values: [Float]) {
    values.withUnsafeBytes { combine(bytes: $0) }
  }

  package mutating func combine(bytes: UnsafeRawBufferPointer) {
    combine(bytes.count)
    var offset = 0
    while offset + 8 <= bytes.count {
      combine(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
      offset += 8
    }
    combine(bytes[offset...].reduce(UInt64(0)) { $0 << 8 | UInt64($1) })
  }

  package var words: [UInt64] { [high, low] }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(low)
  }

  private static func scrambled(_ word: UInt64) -> UInt64 {
    var mixed = word &+ 0x9E37_79B9_7F4A_7C15
    mixed = (mixed ^ mixed >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }
}
