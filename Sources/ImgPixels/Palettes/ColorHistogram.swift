/// Counts the colours of one or more pictures in a few megabytes. When there are too many, it merges those that are nearest.
package struct ColorHistogram {
  private struct Cell {
    var key: UInt32
    /// The winner of a majority vote among the cell's pixels, and its lead, which is at most its count.
    var commonest: ColorPalette.Color
    var lead: Int
    var count: Int
    /// Of red, green and blue times alpha, and of alpha.
    var sums: SIMD4<Int>

    @inline(__always) mutating func merge(_ other: Cell) {
      count &+= other.count
      sums &+= other.sums
      lead &+= other.commonest.packed == commonest.packed ? other.lead : 0 &- other.lead
      if lead < 0 { (commonest, lead) = (other.commonest, 0 &- lead) }
    }
  }

  private static var cellLimit: Int { 1 << 15 }

  /// Whether any pixel is fully transparent. Such pixels are one colour, whatever their other channels hold.
  private(set) var hasTransparency = false
  /// In the order in which they were met.
  private var cells: [Cell] = []
  /// A hash table of positions in `cells`, counted from 1.
  private var slots = [UInt16](repeating: 0, count: 1 << 17)
  /// How many low bits a key leaves out, over red, green and blue together.
  private var droppedBits = 0
  private var keyMask = UInt32.max

  package init() {}

  package mutating func add(_ pixels: PixelRun) {
    var index = 0
    while index < pixels.count {
      let (color, start) = (pixels[index], index)
      repeat { index &+= 1 } while index < pixels.count && pixels[index].packed == color.packed
      guard color.w > 0 else {
        hasTransparency = true
        continue
      }
      let count = index &- start
      let weight = count &* Int(color.w)
      let sums = SIMD4(Int(color.x) &* weight, Int(color.y) &* weight, Int(color.z) &* weight, weight)
      insert(Cell(key: key(of: color), commonest: color, lead: count, count: count, sums: sums))
      while cells.count > Self.cellLimit { coarsen() }
    }
  }

  /// Every visible colour, if there are no more than `limit`.
  func exactColors(limit: Int) -> [ColorPalette.Color]? {
    droppedBits == 0 && cells.count <= limit ? cells.map(\.commonest) : nil
  }

  var visibleColors: [CountedColor] {
    cells.map { cell in
      let means = SIMD4<Double>(cell.sums) / Double(cell.count)
      var point = ColorPoint(means / 255 - means.w / 2)
      point.w = Float(means.w)
      return CountedColor(
        point: point, pixelCount: cell.count, commonest: cell.commonest,
        commonestCount: cell.lead)
    }
  }

  /// Opaque colours never share a key with translucent ones.
  @inline(__always) private func key(of color: ColorPalette.Color) -> UInt32 {
    if color.w == 255 { return color.packed & keyMask | 0xFF00_0000 }
    guard droppedBits > 0 else { return color.packed }
    func premultiplied(_ level: UInt8) -> UInt8 {
      UInt8(truncatingIfNeeded: (Int(level) &* Int(color.w)) >> 8)
    }
    let faded = ColorPalette.Color(
      premultiplied(color.x), premultiplied(color.y), premultiplied(color.z), color.w)
    return faded.packed & keyMask
  }

  @inline(__always) private mutating func insert(_ cell: Cell) {
    var slot = Int((cell.key &* 0x9E37_79B1) >> 15)
    while slots[slot] != 0 {
      let position = Int(slots[slot]) &- 1
      if cells[position].key == cell.key { return cells[position].merge(cell) }
      slot = (slot &+ 1) & (slots.count &- 1)
    }
    cells.append(cell)
    slots[slot] = UInt16(cells.count)
  }

  private mutating func coarsen() {
    droppedBits += 1
    let (red, green, blue) = ((droppedBits + 1) / 3, droppedBits / 3, (droppedBits + 2) / 3)
    keyMask = ColorPalette.Color(255 << red, 255 << green, 255 << blue, 255 << blue).packed
    let old = cells
    cells.removeAll(keepingCapacity: true)
    slots = [UInt16](repeating: 0, count: slots.count)
    for var cell in old {
      cell.key = key(of: cell.commonest)
      insert(cell)
    }
  }
}
