import ImgGraph

extension ImageGraph {
  /// To brightness and two differences of colour. It is a rotation, so noise has the same size on each axis.
  private static let opponents = Matrix3(
    [1, 1, 1] / 3.0.squareRoot(), [1, 0, -1] / 2.0.squareRoot(), [1, -2, 1] / 6.0.squareRoot())

  /// Without noise of these sigmas, in sRGB-encoded values.
  ///
  /// - Parameter coarseness: How many times smaller the copy is in which blotches are removed.
  func withoutNoise(brightness: Double, color: Double, coarseness: Double) -> ImageGraph {
    guard !extent.isEmpty else { return self }
    let (pixel, noise) = (encoded, SIMD3(brightness, color, color))
    let rotation = layout.isGray ? .identity : Self.opponents
    // Transparent pixels take the colours around them, or their black would seep into a cut-out's edge.
    let filled =
      layout.hasAlpha
      ? select(pixel.a .> 0, pixel.rgb, blurred(sigma: 10, edges: .clamp).encoded.rgb) : pixel.rgb
    let noisy = ImageGraph(extent: extent, premultiplied: Pixel(rotation * clamp(filled, -1e3, 1e3)))
    let fine = noisy.shrinkingBlocks(noise: noise, pilot: noisy.shrinkingBlocks(noise: noise))
    var values = fine.premultiplied.rgb
    if coarseness >= 2 {
      let factor = min(coarseness, 32)
      let small = fine.shrunk(by: [factor, factor], filter: .linear, edges: .clamp)
      let clean = small.shrinkingBlocks(noise: noise * [0.3, 0.5, 0.5] / factor)
      let change = ImageGraph(
        extent: small.extent, premultiplied: Pixel(clean.premultiplied.rgb - small.premultiplied.rgb))
      values +=
        change.resampled(
          extent: extent, step: .one / factor, origin: -gridOrigin / factor, filter: .linear, edges: .clamp
        ).premultiplied.rgb
    }
    var result = rotation.transposed * values
    if brightness > 0 {
      let removed = filled - result
      let spread = ImageGraph(extent: extent, field: removed.dot(removed) * Scalar(1.0 / 3))
        .blurred(sigma: 2.5, edges: .clamp)
      result = result.map { $0.unclipped(spread: sqrt(max(spread.field, 1e-12))) }
    }
    return ImageGraph(extent: extent, encoded: Pixel(result, alpha: pixel.a))
  }

  private func shrinkingBlocks(noise: SIMD3<Double>, pilot: ImageGraph? = nil) -> ImageGraph {
    ImageGraph(
      extent: extent, layout: layout, form: .premultiplied,
      procedure: BlockShrinkage(noise: noise, origin: SIMD2(gridOrigin)),
      inputs: ([self] + (pilot.map { [$0] } ?? [])).map { $0.extended(.clamp) })
  }
}

extension Scalar {
  /// Noise that was clipped at black or white has moved the mean, and would leave black grey. This moves it back.
  ///
  /// The curve is fitted to the mean and the spread of a clipped normal distribution.
  fileprivate func unclipped(spread: Scalar) -> Scalar {
    let distance = max(min(self, 1 - self), 0)
    let bias = min(distance, spread * exp(distance / spread * -3.5 + 2))
    return self + select(self .< 0.5, -bias, bias)
  }
}
