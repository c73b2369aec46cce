import ImgGraph

/// The sizes of a `resize`, all in whole pixels: the picture is scaled, and then a window of it is kept.
struct ResizePlan {
  enum Fit: String, CaseIterable {
    case contain, cover, fill
  }

  let scaledSize: SIMD2<Double>
  /// The size of the window.
  let size: SIMD2<Double>
  /// From the top left of the scaled picture to that of the window. Nil if the pixels decide.
  let offset: SIMD2<Double>?

  /// The frame is not empty, and at least one side is given.
  ///
  /// - Parameter exactSize: A drawing's size before it was rounded to the frame's. Its proportions are kept.
  init(
    frame: Rectangle, exactSize: SIMD2<Double>?, width: Double?, height: Double?, fit: Fit, focus: Focus,
    enlarges: Bool
  ) {
    func whole(_ size: SIMD2<Double>) -> SIMD2<Double> {
      pointwiseMax(size.rounded(.toNearestOrAwayFromZero), .one)
    }
    let box = whole([width ?? .infinity, height ?? .infinity])
    let fit = width == nil || height == nil ? .contain : fit
    func fitted(_ size: SIMD2<Double>) -> SIMD2<Double> {
      let ratios = box / size
      let axis = (ratios.x < ratios.y) == (fit == .contain) ? 0 : 1
      // Multiplying first keeps an exact half from rounding the wrong way.
      return whole(size * box[axis] / size[axis])
    }
    var scaled = fit == .fill ? box : fitted(frame.size)
    if let exactSize, fit != .fill, scaled != frame.size { scaled = fitted(exactSize) }
    scaledSize = enlarges ? scaled : pointwiseMin(scaled, frame.size)
    size = pointwiseMin(scaledSize, box)
    offset = focus.offset(ofWindow: size, on: scaledSize, frame: frame)
  }
}
