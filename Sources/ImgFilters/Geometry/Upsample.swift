import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let upsample: FilterDescriptor = {
    let small = Parameter.image("image", "The small picture to enlarge.", key: "inputSmallImage")
    let spread = Parameter.number(
      "spread", "The sigma of the weights by distance, in pixels of the small picture.", default: 1,
      limits: 0...5, slider: 0...5, key: "inputSpatialSigma")
    let tolerance = Parameter.number(
      "tolerance", "The sigma of the weights by difference in luma.", default: 0.08, limits: 0...1,
      slider: 0...1,
      key: "inputLumaSigma")
    return FilterDescriptor(
      "upsample", coreImage: "CIEdgePreserveUpsampleFilter", displayName: "Edge-preserving upsample",
      summary:
        "Enlarges a small picture, such as a mask or a depth map, to this one's size and along its edges.",
      details: """
        Joint bilateral upsampling. Each pixel is a mean of the five by five nearest small pixels, which favours \
        those where the piped picture's sRGB-encoded luma is like its own.
        """,
      example: "upsample(resize(width: 8%))", parameters: [small, spread, tolerance]
    ) { image, call in
      let pair = try UpsamplingPair(small: call[small], guide: image, call: call)
      // Weights are powers of two, and the square of a difference in this luma is how far it lowers the exponent.
      let perLuma = (0.5 * M_LOG2E / max(call[tolerance] * call[tolerance], 1e-6)).squareRoot()
      let luma = ImageGraph(extent: image.extent, field: image.encoded.rgb.luma * Scalar(perLuma))
      let (smallLuma, colors) = (pair.shrunk(luma), pair.small.converted(to: .premultiplied))
      // Found by the same resampling as the neighbours, so that the two agree on a pixel's boundary.
      let centers = ImageGraph(
        extent: colors.extent, premultiplied: Pixel(RGB(Point.current.x, Point.current.y, 0)))
      let nearest = pair.neighbor(in: centers, x: 0, y: 0).premultiplied
      let position = (Point.current - Point(image.gridOrigin)) * Point(pair.step) + Point(colors.gridOrigin)
      let offset = Point(nearest.r, nearest.g) - position

      let nearness = Scalar(-0.5 * M_LOG2E / max(call[spread] * call[spread], 0.01))
      // The window brings a weight to 0 before its pixel leaves the block.
      func exponent(at distance: Scalar) -> Scalar {
        distance * distance * nearness + log2(max(1 - distance * distance * Scalar(0.16), 0))
      }
      var (sum, total): (Pixel, Scalar) = (.clear, 0)
      for y in -2...2 {
        for x in -2...2 {
          let difference = pair.neighbor(in: smallLuma, x: x, y: y).premultiplied.r - luma.premultiplied.r
          let unlikeness: Scalar = min(difference * difference, Scalar(20 * M_LOG2E))
          let place: Scalar = exponent(at: offset.x + Scalar(x)) + exponent(at: offset.y + Scalar(y))
          let weight: Scalar = exp2(max(place - unlikeness, -100))
          sum += pair.neighbor(in: colors, x: x, y: y).premultiplied * weight
          total += weight
        }
      }
      return ImageGraph(
        extent: image.extent,
        premultiplied: Pixel(sum.rgb / total, alpha: colors.layout.hasAlpha ? sum.a / total : 1))
    }
  }()
}
