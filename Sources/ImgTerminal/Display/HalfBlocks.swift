import ImgWorkbench

/// Pictures as text: each character is two pixels, its colour above and its background below.
enum HalfBlocks {
  static func lines(_ canvas: Canvas, hasTrueColor: Bool) -> [String] {
    func code(x: Int, y: Int) -> String {
      let shade = canvas.shade(x: x, y: y)
      return hasTrueColor ? "2;\(shade.x);\(shade.y);\(shade.z)" : "5;\(paletteIndex(of: shade))"
    }
    return stride(from: 0, to: canvas.size.height, by: 2).map { y in
      var (line, last) = ("", "")
      for x in 0..<canvas.size.width {
        let lower = y + 1 < canvas.size.height ? ";48;" + code(x: x, y: y + 1) : ""
        let colors = "\u{1B}[38;\(code(x: x, y: y))\(lower)m"
        line += (colors == last ? "" : colors) + "▀"
        last = colors
      }
      return line + "\u{1B}[0m"
    }
  }

  /// The nearest of xterm's cube of 6 x 6 x 6 colours and its 24 greys.
  static func paletteIndex(of shade: Canvas.Shade) -> Int {
    let color = SIMD3<Int>(truncatingIfNeeded: shade)
    func distance(to other: SIMD3<Int>) -> Int { ((color &- other) &* (color &- other)).wrappedSum() }
    let steps = (0..<3).map { color[$0] < 48 ? 0 : max((color[$0] - 35) / 40, 1) }
    let inCube = SIMD3(steps.map { $0 == 0 ? 0 : 55 + 40 * $0 })
    let gray = min(max(color.wrappedSum() / 3 - 3, 0) / 10, 23)
    guard distance(to: inCube) <= distance(to: SIMD3(repeating: 8 + 10 * gray)) else { return 232 + gray }
    return 16 + 36 * steps[0] + 6 * steps[1] + steps[2]
  }
}
