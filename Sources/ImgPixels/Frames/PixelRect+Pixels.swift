extension PixelRect {
  /// `body` also gets each pixel's offset in a frame of this width, and its position in the rectangle.
  @inline(__always) func forEachPixel(
    inRowsOf frameWidth: Int, _ body: (_ x: Int, _ y: Int, _ offset: Int, _ position: Int) -> Void
  ) {
    for y in rows {
      let (row, start) = (y * frameWidth, (y - minY) * width - minX)
      for x in columns { body(x, y, row &+ x, start &+ x) }
    }
  }
}

/// The bounding box of some pixels.
struct PixelBounds {
  private var (minX, minY, maxX, maxY) = (Int.max, Int.max, 0, 0)

  @inline(__always) mutating func add(_ x: Int, _ y: Int) {
    (minX, minY, maxX, maxY) = (min(minX, x), min(minY, y), max(maxX, x &+ 1), max(maxY, y &+ 1))
  }

  var rect: PixelRect { maxX == 0 ? .empty : PixelRect(minX: minX, minY: minY, maxX: maxX, maxY: maxY) }
}
