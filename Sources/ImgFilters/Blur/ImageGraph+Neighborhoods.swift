import ImgGraph

extension ImageGraph {
  /// The image without end and premultiplied, ready to be read at any offset.
  func continued(_ edges: EdgeMode) -> ImageGraph { converted(to: .premultiplied).extended(edges) }

  /// An image that mixes this one's pixels. It has the `grown` extent if the edges are transparent. Otherwise it
  /// keeps its extent, and stays opaque even when rounding keeps the weights from adding up to 1.
  func mixture(_ pixel: Pixel, grown: PixelRect, edges: EdgeMode) -> ImageGraph {
    let isOpaque = !layout.hasAlpha && (edges != .transparent || extent == .infinite)
    return ImageGraph(
      extent: edges == .transparent ? grown : extent,
      premultiplied: isOpaque ? Pixel(pixel.rgb) : pixel)
  }

  /// Runs a blur on a smaller copy, so that a wide one costs no more than a narrow one.
  ///
  /// - Parameters:
  ///   - reach: How far the blur spreads light, in this image's pixels.
  ///   - longestReach: The most that it may come to in the copy's.
  ///   - blur: Gets the copy, and by how much lengths in it are smaller.
  func blurredAtReducedScale(
    reach: Double, longestReach: Double, edges: EdgeMode,
    blur: (_ image: ImageGraph, _ factor: Double) -> ImageGraph
  ) -> ImageGraph {
    let factor = (reach / longestReach).rounded(.up)
    guard factor > 1, !extent.isEmpty else { return blur(self, 1) }
    let factors = SIMD2(repeating: factor)
    let grown = extent.outset(by: Int(saturating: reach, rounding: .up))
    return blur(shrunk(by: factors, filter: .box, edges: edges), factor).resampled(
      extent: edges == .transparent ? grown : extent, step: 1 / factors, origin: -gridOrigin / factors,
      filter: .linear, edges: edges)
  }
}

extension Pixel {
  /// A premultiplied pixel with alpha brought within 0 to 1. Alpha that overshoots takes its colour with it, or
  /// cut-outs would get a bright rim.
  var withBoundedAlpha: Pixel { Pixel(rgb / max(a, 1), alpha: clamp(a)) }
}
