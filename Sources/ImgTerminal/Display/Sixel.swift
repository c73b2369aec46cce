import ImgDSL
import ImgWorkbench

/// DEC's sixel graphics: bands six pixels high, painted one colour at a time.
enum Sixel {
  static func text(_ canvas: Canvas, registerCount: Int = IndexedPixels.colorLimit) -> String {
    let (width, height) = (canvas.size.width, canvas.size.height)
    let palette = IndexedPixels(rgb: canvas.bytes, width: width, maximumColors: registerCount)
    // The second parameter leaves alone what the last band has below the picture.
    var text = Array("\u{1B}P0;1q\"1;1;\(width);\(height)".utf8)
    for (index, color) in palette.colors.enumerated() {
      let percent = (SIMD3<Int>(truncatingIfNeeded: color) &* 100 &+ 127) / 255
      text += "#\(index);2;\(percent.x);\(percent.y);\(percent.z)".utf8
    }
    var masks = [UInt8](repeating: 0, count: palette.colors.count * width)
    for top in stride(from: 0, to: height, by: 6) {
      var ends = [Int](repeating: 0, count: palette.colors.count)
      for y in top..<min(top + 6, height) {
        for x in 0..<width {
          let index = Int(palette.indices[y * width + x])
          masks[index * width + x] |= 1 << (y - top)
          ends[index] = max(ends[index], x + 1)
        }
      }
      if top > 0 { text.append(UInt8(ascii: "-")) }
      for (index, end) in ends.enumerated() where end > 0 {
        text += "#\(index)".utf8
        moveRuns(from: &masks, in: index * width..<index * width + end, to: &text)
        text.append(UInt8(ascii: "$"))
      }
    }
    return String(decoding: text, as: UTF8.self) + "\u{1B}\\"
  }

  /// Leaves zeros behind, for the next band.
  private static func moveRuns(from masks: inout [UInt8], in range: Range<Int>, to text: inout [UInt8]) {
    var position = range.lowerBound
    while position < range.upperBound {
      let (start, mask) = (position, masks[position])
      while position < range.upperBound, masks[position] == mask {
        masks[position] = 0
        position += 1
      }
      let count = position - start
      if count > 3 {
        text.append(UInt8(ascii: "!"))
        text += String(count).utf8
      }
      for _ in 0..<(count > 3 ? 1 : count) { text.append(63 + mask) }
    }
  }
}
