import ImgGraph

extension FilterDescriptor {
  static let sobel: FilterDescriptor = slopes(
    "sobel", coreImage: "CISobelGradients", displayName: "Sobel gradients", .sobel, gain: 4,
    weights: "Sobel's 3 x 3")

  static let gabor: FilterDescriptor = slopes(
    "gabor", coreImage: "CIGaborGradients", displayName: "Gabor gradients", .gabor, gain: 1,
    weights: "5 x 5, and fitted to Core Image's output")

  private static func slopes(
    _ name: String, coreImage: String, displayName: String, _ slope: Slope, gain: Double, weights: String
  ) -> FilterDescriptor {
    FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName,
      summary: "Shows how fast luminance rises: to the right in red, and upwards in green.",
      details: """
        The weights are \(weights). Where luminance falls the values are negative: later steps see them, and a \
        file shows black.
        """,
      example: name, scaling: .harsh
    ) { image, _ in
      let rise = slope.of(image.luminances) * Scalar(gain)
      return image.mapColors(as: .linear) { _ in RGB(rise.x, -rise.y, 0) }
    }
  }
}
