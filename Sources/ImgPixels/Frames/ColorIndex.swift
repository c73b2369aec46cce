/// Up to 256 colours in the order in which they came, each as the four bytes of an RGBA pixel.
struct ColorIndex {
  private(set) var colors: [UInt32] = []
  /// A hash table of positions in `colors`, counted from 1.
  private var slots = [UInt16](repeating: 0, count: 1024)

  init(_ colors: [UInt32] = []) {
    for color in colors { _ = insert(color, limit: 256) }
  }

  @inline(__always) func position(of color: UInt32) -> Int? {
    let entry = slots[slot(of: color)]
    return entry == 0 ? nil : Int(entry) - 1
  }

  /// False if the colour is new, and there are `limit` already.
  @inline(__always) mutating func insert(_ color: UInt32, limit: Int) -> Bool {
    let slot = slot(of: color)
    guard slots[slot] == 0 else { return true }
    guard colors.count < limit else { return false }
    colors.append(color)
    slots[slot] = UInt16(colors.count)
    return true
  }

  /// False as soon as there would be more than 256.
  mutating func insert(_ pixels: UnsafeBufferPointer<UInt32>) -> Bool {
    var last: UInt32?
    for color in pixels where color != last {
      guard insert(color, limit: 256) else { return false }
      last = color
    }
    return true
  }

  @inline(__always) private func slot(of color: UInt32) -> Int {
    var slot = Int((color &* 0x9E37_79B1) >> 22)
    while slots[slot] != 0, colors[Int(slots[slot]) &- 1] != color { slot = (slot &+ 1) & 1023 }
    return slot
  }
}

extension ColorPalette.Color {
  @inline(__always) init(pixel: UInt32) { self = unsafeBitCast(pixel, to: Self.self) }

  /// The four channels as they lie in memory.
  @inline(__always) var pixel: UInt32 { unsafeBitCast(self, to: UInt32.self) }
}

extension PixelRun {
  init(_ pixels: UnsafePointer<UInt32>, count: Int) {
    self.init(UnsafeRawPointer(pixels).assumingMemoryBound(to: UInt8.self), count: count, layout: .rgba)
  }
}
