import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let zoomBlur: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "How far the lens zooms in, in steps of 2%. Below 0 it zooms out.", default: 10, identity: 0,
      limits: -200...200, slider: -50...50, key: "inputAmount")
    let center = Parameter.center("The point that stays sharp.")
    return FilterDescriptor(
      "zoom_blur", coreImage: "CIZoomBlur", displayName: "Zoom blur",
      summary: "Streaks the picture away from a point, as if the lens zoomed.",
      details: """
        A weighted mean of the picture at magnifications from 1 to `0.98 ^ -amount`. The range and the weights \
        are fitted to Core Image's output at one amount.
        """,
      example: "zoom_blur(10)", scaling: .smooth, parameters: [amount, center]
    ) { image, call in
      guard call[amount] != 0, !image.extent.isEmpty else { return image }
      return Zoom(center: call[center], range: call[amount] * -log(0.98), edges: call.edges).blur(image)
    }
  }()
}

/// A blur over magnifications. Their logarithms add up from pass to pass, so a few passes give many copies.
private struct Zoom {
  /// The share of the light in each eighth of the range, from no magnification to the most.
  private static let profile: [Double] = [0.125, 0.149, 0.16, 0.157, 0.141, 0.111, 0.084, 0.073]

  let center: SIMD2<Double>
  /// The logarithm of the greatest magnification.
  let range: Double
  let edges: EdgeMode

  func blur(_ image: ImageGraph) -> ImageGraph {
    let distances = Rectangle(image.extent).corners.map { (($0 - center) * ($0 - center)).sum().squareRoot() }
    let farthest = min(distances.reduce(0, max), 8192)
    let coarsest = range / Double(Self.profile.count)
    // The gaps between the copies are filled until, in the farthest corner, they are two pixels at most.
    var steps: [Double] = []
    while abs(steps.last ?? coarsest) * farthest > 2, steps.count < 4 {
      steps.append((steps.last ?? coarsest) / 4)
    }
    let filled = steps.reversed().reduce(image) { pass($0, step: $1, weights: [0.25, 0.25, 0.25, 0.25]) }
    let blurred = pass(filled, step: coarsest, weights: Self.profile)
    return edges == .transparent ? blurred.framed(by: reach(of: image.extent, magnified: range)) : blurred
  }

  private func reach(of extent: PixelRect, magnified logarithm: Double) -> PixelRect {
    guard !extent.isInfinite else { return .infinite }
    let corners = Rectangle(extent).corners.map { ($0 - center) * exp(logarithm) + center }
    return extent.union(Rectangle(around: corners).pixels)
  }

  private func pass(_ image: ImageGraph, step: Double, weights: [Double]) -> ImageGraph {
    let grown = reach(of: image.extent, magnified: step * Double(weights.count - 1))
    let target = edges == .transparent ? grown : image.extent
    let copies = weights.indices.map { index -> Pixel in
      guard index > 0 else { return image.premultiplied }
      let scale = exp(-step * Double(index))
      // An enlargement needs no antialiasing, and one axis at a time is quicker than a warp.
      if scale < 1, !image.samplesNearest, !target.isInfinite {
        return image.resampled(
          extent: target, step: [scale, scale], origin: center * (1 - scale), filter: .linear, edges: edges
        ).premultiplied
      }
      let position = Point.current * Scalar(scale) + Point(center * (1 - scale))
      return image.sample(at: position, within: target, edges: edges)
    }
    return image.mixture(Stencil.sum(Array(zip(copies, weights))), grown: grown, edges: edges)
  }
}
