import ImgSystem

extension ImageGraph {
  /// A weighted sum of the neighbours along one axis, of premultiplied values.
  ///
  /// With transparent edges the extent grows by the radius, and otherwise it stays. An opaque image that keeps
  /// its extent stays opaque, whatever the weights add up to.
  ///
  /// - Parameter weights: An odd number of them, from left to right or from top to bottom.
  package func convolved(_ axis: Axis, weights: [Double], edges: EdgeMode) -> ImageGraph {
    precondition(weights.count % 2 == 1)
    guard weights != [1] else { return self }
    let convolution = Convolution(axis: axis, weights: weights.map(Float.init))
    return ImageGraph(
      node: converted(to: .premultiplied).extended(edges).node.followed(by: .convolve(convolution)),
      form: .premultiplied, extent: edges == .transparent ? convolution.region(for: extent) : extent)
  }

  /// A Gaussian blur. With transparent edges the extent grows by three sigmas, and otherwise it stays.
  package func blurred(sigma: Double, edges: EdgeMode) -> ImageGraph {
    blurred(sigma: [sigma, sigma], edges: edges)
  }

  /// A Gaussian blur with its own sigma along each axis.
  package func blurred(sigma: SIMD2<Double>, edges: EdgeMode) -> ImageGraph {
    guard sigma.max() > Gaussian.leastSigma, !extent.isEmpty else { return self }
    let sigma = sigma.clamped(lowerBound: .zero, upperBound: [1e7, 1e7])
    let grown = extent.outset(
      x: Int(saturating: 3 * sigma.x, rounding: .up), y: Int(saturating: 3 * sigma.y, rounding: .up))
    let target = edges == .transparent ? grown : extent
    // Knowing where the edge pixels start to repeat spares computing all of the repeats.
    if case .extend(.clamp, let bounds) = node.operation, extent == .infinite {
      return ImageGraph(node: node.inputs[0], form: form, extent: bounds).gaussian(sigma, edges: .clamp)
    }
    return gaussian(sigma, edges: edges).cropped(to: target)
  }

  /// The blur over the whole plane. A wide one shrinks, blurs and enlarges, so its cost barely depends on sigma.
  private func gaussian(_ sigma: SIMD2<Double>, edges: EdgeMode) -> ImageGraph {
    let factors = (sigma / Gaussian.sigmaAfterShrinking).rounded(.down)
      .clamped(lowerBound: .one, upperBound: [16, 16])
    guard factors != .one else {
      return converted(to: .premultiplied).extended(edges)
        .convolved(.horizontal, weights: Gaussian.weights(sigma: sigma.x), edges: edges)
        .convolved(.vertical, weights: Gaussian.weights(sigma: sigma.y), edges: edges)
    }
    var rest = sigma
    // The B-spline blurs too: by a variance of a third of a small pixel, each way.
    for axis in 0..<2 where factors[axis] > 1 {
      let scaled = sigma[axis] / factors[axis]
      rest[axis] = (scaled * scaled - 2.0 / 3).squareRoot()
    }
    return shrunk(by: factors, filter: .bSpline, edges: edges).gaussian(rest, edges: edges)
      .resampled(
        extent: .infinite, step: 1 / factors, origin: -gridOrigin / factors, filter: .bSpline, edges: edges)
  }
}

package enum Gaussian {
  /// Below this, no neighbour's weight shows in a float.
  static let leastSigma: Double = 0.17

  /// A blur shrinks no further than leaves this sigma, which keeps aliasing far below an 8-bit level.
  static let sigmaAfterShrinking: Double = 1.6

  /// Samples of the bell curve out to 3.5 sigmas, adding up to 1.
  package static func weights(sigma: Double) -> [Double] {
    guard sigma > leastSigma else { return [1] }
    let radius = Int(saturating: 3.5 * sigma - 0.25, rounding: .up)
    let bell = (-radius...radius).map { exp(-Double($0 * $0) / (2 * sigma * sigma)) }
    let sum = bell.reduce(0, +)
    return bell.map { $0 / sum }
  }
}
