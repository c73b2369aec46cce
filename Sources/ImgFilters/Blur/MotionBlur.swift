import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let motionBlur: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The sigma of the Gaussian along the movement.", default: 20, identity: 0, limits: 0...1e4,
      slider: 0...100, key: "inputRadius")
    let angle = Parameter.angle("angle", "The direction of the movement.", default: 0, key: "inputAngle")
    return FilterDescriptor(
      "motion_blur", coreImage: "CIMotionBlur", displayName: "Motion blur",
      summary: "Smears the picture along a line, as if the camera moved.",
      details: "A Gaussian in one direction. At a slant and above radius 200, it works at a reduced scale.",
      example: "motion_blur(10, angle: 20)", scaling: .linear, parameters: [radius, angle]
    ) { image, call in
      let sigma = SIMD2(cos(call[angle]), sin(call[angle])) * call[radius]
      let sizes = SIMD2(abs(sigma.x), abs(sigma.y))
      guard sizes.min() > 0.01 else { return image.blurred(sigma: sizes, edges: call.edges) }
      let margin = (sizes * 3).rounded(.up)
      return image.blurredAtReducedScale(reach: 3 * call[radius], longestReach: 600, edges: call.edges) {
        $0.smeared(sigma: sigma / $1, edges: call.edges)
      }
      .cropped(to: image.extent.outset(x: Int(saturating: margin.x), y: Int(saturating: margin.y)))
    }
  }()
}

extension ImageGraph {
  /// A Gaussian along a slanted line. Each pass smooths enough that the next can put its taps twice as far apart.
  fileprivate func smeared(sigma: SIMD2<Double>, edges: EdgeMode) -> ImageGraph {
    let longer = max(abs(sigma.x), abs(sigma.y))
    var (image, stride, variance) = (self, sigma / longer, longer * longer)
    while variance > 6 {
      // These weights have a variance of one stride squared.
      image = image.summed(along: stride, weights: [1, 4, 6, 4, 1].map { $0 / 16 }, edges: edges)
      (stride, variance) = (stride * 2, (variance - 1) / 4)
    }
    return image.summed(along: stride, weights: Gaussian.weights(sigma: variance.squareRoot()), edges: edges)
  }

  private func summed(along stride: SIMD2<Double>, weights: [Double], edges: EdgeMode) -> ImageGraph {
    let stencil = Stencil(
      taps: weights.enumerated().flatMap { index, weight in
        let position = stride * Double(index - weights.count / 2)
        let corner = position.rounded(.down)
        return [SIMD2<Double>(0, 0), [1, 0], [0, 1], [1, 1]].map { step in
          let pixel = corner + step
          let share = (1 - abs(pixel.x - position.x)) * (1 - abs(pixel.y - position.y))
          return Stencil.Tap(x: Int(saturating: pixel.x), y: Int(saturating: pixel.y), weight: weight * share)
        }
      })
    return mixture(stencil.sum(of: self, edges: edges), grown: stencil.spread(of: extent), edges: edges)
  }
}
