import ImgSystem

/// The digest of RFC 1321, which extended XMP uses as a name. It is no protection against forgery.
enum MD5 {
  private static let sines: [UInt32] = (1...64).map { UInt32(abs(sin(Double($0))) * 0x1p32) }
  private static let shifts: [UInt32] = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21]

  static func digest(of bytes: [UInt8]) -> [UInt8] {
    let padding = [0x80] + [UInt8](repeating: 0, count: (55 - bytes.count) & 63)
    let message = bytes + padding + [UInt8](littleEndian: 8 * bytes.count, size: 8)
    var state: SIMD4<UInt32> = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476]
    for block in stride(from: 0, to: message.count, by: 64) {
      let words = (0..<16).map { UInt32(message.integer(at: block + 4 * $0, size: 4, isBigEndian: false)) }
      var (a, b, c, d) = (state.x, state.y, state.z, state.w)
      for step in 0..<64 {
        let (mixed, word): (UInt32, Int) =
          switch step / 16 {
          case 0: (b & c | ~b & d, step)
          case 1: (d & b | ~d & c, 5 * step + 1)
          case 2: (b ^ c ^ d, 3 * step + 5)
          default: (c ^ (b | ~d), 7 * step)
          }
        let (sum, shift) = (a &+ mixed &+ sines[step] &+ words[word % 16], shifts[step / 16 * 4 + step % 4])
        (a, b, c, d) = (d, b &+ (sum << shift | sum >> (32 - shift)), b, c)
      }
      state &+= SIMD4(a, b, c, d)
    }
    return (0..<4).flatMap { [UInt8](littleEndian: Int(state[$0]), size: 4) }
  }
}
