@testable import ImgCodecs

/// A frame for ``makeGIF``.
struct GIFTestFrame {
  /// Digits, which are indices, in the order in which the rows are stored.
  var rows: [String]
  var x = 0
  var y = 0
  var disposal: UInt8 = 0
  var transparentIndex: UInt8?
  /// Four colours.
  var palette: [UInt8]?
  var isInterlaced = false
  /// What the descriptor says, if not the truth.
  var size: (width: Int, height: Int)?

  var bytes: [UInt8] {
    let hasControl = disposal != 0 || transparentIndex != nil
    let control: [UInt8] = [
      0x21, 0xF9, 4, disposal << 2 | (transparentIndex == nil ? 0 : 1), 0, 0, transparentIndex ?? 0, 0,
    ]
    let area = [UInt8](littleEndian: x, y, size?.width ?? rows[0].count, size?.height ?? rows.count, size: 2)
    let flags: UInt8 = (palette == nil ? 0 : 0x81) | (isInterlaced ? 0x40 : 0)
    // With a code size of 7, each code is a byte, so long as the table is cleared (128) before it grows.
    let codes: [UInt8] = rows.joined().utf8.flatMap { [2, 128, $0 - 48] }
    let parts: [[UInt8]] = [
      hasControl ? control : [], [0x2C], area, [flags], palette ?? [], [7], codes, [1, 129, 0],
    ]
    return Array(parts.joined())
  }
}

/// A GIF whose colours are red, green, blue and white.
func makeGIF(width: Int, height: Int, before: [UInt8] = [], _ frames: [GIFTestFrame]) -> [UInt8] {
  let palette: [UInt8] = [255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255]
  let size = [UInt8](littleEndian: width, height, size: 2)
  let parts: [[UInt8]] = [
    "GIF89a".latin1, size, [0x81, 3, 0], palette, before, frames.flatMap(\.bytes), [0x3B],
  ]
  return Array(parts.joined())
}

extension Picture {
  /// Each pixel as red, green, blue and alpha.
  var colors: [[UInt8]] {
    let layout = raster.layout
    return stride(from: 0, to: bytes.count, by: layout.count).map { start in
      let pixel = Array(bytes[start..<start + layout.count])
      let color = layout.isGray ? [pixel[0], pixel[0], pixel[0]] : Array(pixel[..<3])
      return color + [layout.hasAlpha ? pixel[layout.colorCount] : 255]
    }
  }
}
