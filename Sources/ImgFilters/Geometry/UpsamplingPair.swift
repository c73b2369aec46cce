import ImgGraph

/// A picture and a guide that show the same scene, usually at different sizes.
struct UpsamplingPair {
  let small: ImageGraph
  let guide: ImageGraph

  init(small: ImageGraph, guide: ImageGraph, call: Call) throws(FilterError) {
    for extent in [small.extent, guide.extent] {
      if extent.isInfinite { throw .infinite(needing: "'\(call.signature.name)' needs both images' sizes") }
      if extent.isEmpty { throw call.emptinessError }
    }
    self.small = small
    self.guide = guide
  }

  /// Pixels of the small picture to one of the guide.
  var step: SIMD2<Double> { Rectangle(small.extent).size / Rectangle(guide.extent).size }

  /// An image with the guide's extent, brought to the small picture's.
  func shrunk(_ image: ImageGraph) -> ImageGraph { Self.stretched(image, to: small.extent, filter: .linear) }

  /// An image with the small picture's extent, brought to the guide's.
  func enlarged(_ image: ImageGraph) -> ImageGraph {
    Self.stretched(image, to: guide.extent, filter: .linear)
  }

  /// For each pixel of the guide, the pixel of `image` that is some steps from the nearest.
  func neighbor(in image: ImageGraph, x: Int, y: Int) -> ImageGraph {
    Self.stretched(image, to: guide.extent, filter: .nearest, shift: [Double(x), Double(y)])
  }

  private static func stretched(
    _ image: ImageGraph, to target: PixelRect, filter: ResamplingFilter, shift: SIMD2<Double> = .zero
  ) -> ImageGraph {
    let (from, to) = (Rectangle(image.extent), Rectangle(target))
    let step = from.size / to.size
    return image.resampled(
      extent: target, step: step, origin: from.topLeft - to.topLeft * step + shift, filter: filter,
      edges: .clamp)
  }
}
