import ImgWorkbench

/// Colours that suit a picture, found by cutting its colour cube at medians.
struct Palette {
  private struct Box {
    let cells: [Int]
    /// The channel in which the cells spread most.
    let channel: Int
    /// How much a cut is worth.
    let weight: Int

    init(_ cells: [Int], totals: [SIMD4<Int>]) {
      let spreads = (0..<3).map { channel in
        let levels = cells.lazy.map { Palette.level(of: $0, channel: channel) }
        return (levels.max() ?? 0) - (levels.min() ?? 0)
      }
      let spread = spreads.max() ?? 0
      self.cells = cells
      channel = spreads.firstIndex(of: spread) ?? 0
      weight = spread * spread * cells.reduce(0) { $0 + totals[$1].w }
    }
  }

  static let colorLimit: Int = 256

  /// An ordered dither as wide as a cell, which hides the steps between cells.
  private static let offsets: [Int] = [-4, 0, -3, 1, 2, -2, 3, -1, -3, 1, -4, 0, 3, -1, 2, -2]

  let colors: [Canvas.Shade]
  /// For each pixel, its colour's position.
  let indices: [UInt8]

  init(_ canvas: Canvas, limit: Int) {
    // The sums of red, green and blue, and the count, in each cell of five bits a channel.
    var totals = [SIMD4<Int>](repeating: .zero, count: 1 << 15)
    var cells: [UInt16] = []
    cells.reserveCapacity(canvas.size.width * canvas.size.height)
    for y in 0..<canvas.size.height {
      for x in 0..<canvas.size.width {
        let color = SIMD3<Int>(truncatingIfNeeded: canvas.shade(x: x, y: y))
        let offset = Self.offsets[y % 4 * 4 + x % 4]
        let dithered = (color &+ offset).clamped(lowerBound: .zero, upperBound: [255, 255, 255])
        let cell = ((dithered &>> 3) &<< SIMD3(0, 5, 10)).wrappedSum()
        totals[cell] &+= SIMD4(color, 1)
        cells.append(UInt16(cell))
      }
    }
    var indexOfCell = [UInt8](repeating: 0, count: totals.count)
    colors = Self.boxes(totals, limit: min(limit, Self.colorLimit)).enumerated().map { index, box in
      for cell in box.cells { indexOfCell[cell] = UInt8(index) }
      let sum = box.cells.reduce(SIMD4<Int>.zero) { $0 &+ totals[$1] }
      return Canvas.Shade(truncatingIfNeeded: SIMD3(sum.x, sum.y, sum.z) / max(sum.w, 1))
    }
    indices = cells.map { indexOfCell[Int($0)] }
  }

  private static func level(of cell: Int, channel: Int) -> Int { cell >> (5 * channel) & 31 }

  private static func boxes(_ totals: [SIMD4<Int>], limit: Int) -> [Box] {
    var boxes = [Box(totals.indices.filter { totals[$0].w > 0 }, totals: totals)]
    while boxes.count < limit, let index = boxes.indices.max(by: { boxes[$0].weight < boxes[$1].weight }),
      boxes[index].weight > 0
    {
      let box = boxes.remove(at: index)
      let cells = box.cells.sorted {
        level(of: $0, channel: box.channel) < level(of: $1, channel: box.channel)
      }
      var remaining = cells.reduce(0) { $0 + totals[$1].w } / 2
      let median = cells.firstIndex { cell in
        remaining -= totals[cell].w
        return remaining < 0
      }
      let cut = max(median ?? 1, 1)
      boxes += [Box(Array(cells[..<cut]), totals: totals), Box(Array(cells[cut...]), totals: totals)]
    }
    return boxes
  }
}
