/// The loops that formats with a palette run on each row.
package enum IndexedRows {
  /// Makes each RGBA pixel opaque if it is at least half so, and otherwise transparent.
  package static func roundAlpha(_ pixels: UnsafeMutableRawBufferPointer) {
    for index in stride(from: 3, to: pixels.count, by: 4) { pixels[index] = pixels[index] < 128 ? 0 : 255 }
  }

  /// Packs indices of 1, 2 or 4 bits into the bytes at their start, the first in the high bits.
  package static func pack(_ indices: UnsafeMutablePointer<UInt8>, count: Int, bitsPerIndex: Int) {
    let perByte = 8 / bitsPerIndex
    for position in 0..<count.dividedRoundingUp(by: perByte) {
      var byte: UInt8 = 0
      for x in position * perByte..<(position + 1) * perByte {
        byte = byte << bitsPerIndex | (x < count ? indices[x] : 0)
      }
      indices[position] = byte
    }
  }

  /// Paints RGB or RGBA pixels, and leaves those whose index is `transparentIndex`.
  ///
  /// - Parameter colors: Red, green and blue for each index.
  /// - Returns: False if an index has no colour.
  package static func paint(
    _ indices: UnsafePointer<UInt8>, count: Int, colors: [UInt8], transparentIndex: Int?,
    on pixels: UnsafeMutablePointer<UInt8>, hasAlpha: Bool
  ) -> Bool {
    for x in 0..<count where Int(indices[x]) != transparentIndex {
      let (color, pixel) = (3 * Int(indices[x]), pixels + x * (hasAlpha ? 4 : 3))
      guard color + 2 < colors.count else { return false }
      (pixel[0], pixel[1], pixel[2]) = (colors[color], colors[color + 1], colors[color + 2])
      if hasAlpha { pixel[3] = 255 }
    }
    return true
  }
}
