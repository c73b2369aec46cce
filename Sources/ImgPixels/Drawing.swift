/// The shapes behind a source's pixels, which can be drawn again at another size.
package struct Drawing: Sendable {
  /// The size that the source's own was rounded up from, if it is a whole file's.
  package let exactSize: SIMD2<Double>?
  /// Other pixels, placed relative to the source's. Nil if they would be too many.
  package let draw: @Sendable (PicturePart) -> (any RowSource)?

  package init(exactSize: SIMD2<Double>?, draw: @escaping @Sendable (PicturePart) -> (any RowSource)?) {
    self.exactSize = exactSize
    self.draw = draw
  }
}
