/// A view of floats that someone else owns: one plane a channel, over a rectangle.
@usableFromInline package struct Planes {
  /// The top left sample of the first plane.
  @usableFromInline package let start: UnsafeMutablePointer<Float>
  @usableFromInline package let rect: PixelRect
  @usableFromInline package let layout: ChannelLayout
  /// Floats from a sample to the one below it.
  @usableFromInline package let rowStride: Int
  /// Floats from a sample to the same pixel's in the next plane.
  @usableFromInline package let planeStride: Int

  package init(
    start: UnsafeMutablePointer<Float>, rect: PixelRect, layout: ChannelLayout, rowStride: Int,
    planeStride: Int
  ) {
    self.start = start
    self.rect = rect
    self.layout = layout
    self.rowStride = rowStride
    self.planeStride = planeStride
  }

  /// The address of a sample. The rest of its row follows it.
  @inlinable package func address(plane: Int, x: Int, y: Int) -> UnsafeMutablePointer<Float> {
    start + (plane &* planeStride &+ (y &- rect.minY) &* rowStride &+ (x &- rect.minX))
  }

  /// The first sample of a row.
  @inlinable package func row(_ y: Int, plane: Int) -> UnsafeMutablePointer<Float> {
    address(plane: plane, x: rect.minX, y: y)
  }

  /// Red, green, blue and alpha, whatever the layout. Writing keeps the channels that the layout has.
  @inlinable package subscript(x: Int, y: Int) -> SIMD4<Float> {
    get {
      let first = address(plane: 0, x: x, y: y)
      let step = layout.isGray ? 0 : planeStride
      let alpha = layout.hasAlpha ? first[layout.colorCount &* planeStride] : 1
      return SIMD4(first[0], first[step], first[2 &* step], alpha)
    }
    nonmutating set {
      let first = address(plane: 0, x: x, y: y)
      for plane in 0..<layout.colorCount { first[plane &* planeStride] = newValue[plane] }
      if layout.hasAlpha { first[layout.colorCount &* planeStride] = newValue.w }
    }
  }

  package func fill(plane: Int, with value: Float) {
    for y in rect.rows { row(y, plane: plane).update(repeating: value, count: rect.width) }
  }

  package func clear() {
    for plane in 0..<layout.count { fill(plane: plane, with: 0) }
  }

  /// The view of a part of the rectangle.
  package func cropped(to part: PixelRect) -> Planes {
    Planes(
      start: address(plane: 0, x: part.minX, y: part.minY), rect: part, layout: layout, rowStride: rowStride,
      planeStride: planeStride)
  }

  /// The same samples at another position.
  package func moved(to destination: PixelRect) -> Planes {
    Planes(start: start, rect: destination, layout: layout, rowStride: rowStride, planeStride: planeStride)
  }
}
