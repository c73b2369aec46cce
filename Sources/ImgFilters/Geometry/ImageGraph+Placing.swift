import ImgGraph

extension ImageGraph {
  /// The image moved by whole pixels to its place in a frame. If either is infinite, it stays where it is.
  ///
  /// A point is where its top left corner goes. The margin moves it inwards from the edges, or on from a point.
  func placed(at anchor: Anchor, in frame: PixelRect, margin: Double = 0) -> ImageGraph {
    guard !extent.isInfinite, !frame.isInfinite else { return self }
    let (own, outer) = (Rectangle(extent), Rectangle(frame))
    let inset = margin.rounded()
    let corner: SIMD2<Double>
    switch anchor {
    case .aligned(let share):
      let spare: SIMD2<Double> = outer.size - own.size - 2 * inset
      corner = outer.topLeft + (spare * share).rounded(.down)
    case .point(let point):
      corner = (point + 0.5).rounded(.down)
    }
    let shift = corner + inset - own.topLeft
    return translated(x: Int(saturating: shift.x), y: Int(saturating: shift.y))
  }
}
