import ImgGraph

extension FilterDescriptor {
  static let denoise: FilterDescriptor = {
    let strength = Parameter.number(
      "strength", "The size of the differences to smooth away, where black to white is 1.", default: 0.08,
      identity: 0, limits: 0...10, slider: 0...0.3)
    let radius = Parameter.length(
      "radius", "How far to look for similar pixels.", default: 3, identity: 0, limits: 0...200,
      slider: 0...20)
    let chroma = Parameter.number(
      "chroma",
      "The same as `strength`, for differences in colour. Above 0, `strength` is for brightness alone.",
      default: 0, identity: 0, limits: 0...10, slider: 0...0.3)
    return FilterDescriptor(
      "denoise", displayName: "Denoise", summary: "Smooths noise and skin, and keeps edges sharp.",
      details: """
        A bilateral filter on sRGB-encoded values. A neighbour's weight falls as a Gaussian of its distance, with \
        a sigma of half the radius, and of its difference in colour, with a sigma of `strength`. Above radius 4 \
        it takes several passes, each with its neighbours farther apart. Alpha stays as it is. For a camera's \
        noise, give `chroma` too. It then uses a Wiener filter of overlapping cosine transforms, which keeps far \
        more texture, and repeats that on a copy `radius` times smaller to remove blotches. Set each to the noise's \
        sigma: 0.08 for 20 levels of 255. `denoise(0, chroma: 0.1)` keeps the grain, and removes its colour.
        """,
      example: "denoise(0.1, 6)", parameters: [strength, radius, chroma]
    ) { image, call in
      call[chroma] > 0
        ? image.withoutNoise(brightness: call[strength], color: call[chroma], coarseness: call[radius])
        : image.bilateral(radius: call[radius], tolerance: call[strength])
    }
  }()
}

extension ImageGraph {
  /// A mean of the neighbours that are like each pixel.
  ///
  /// - Parameter axis: If given, only neighbours along it count.
  func bilateral(radius: Double, tolerance: Double, along axis: Axis? = nil) -> ImageGraph {
    guard radius > 0.1, tolerance > 1e-6 else { return self }
    let stride = Int(saturating: radius / 4, rounding: .up)
    // What lies between the taps of a wide pass is gathered by a narrower one first.
    let gathered = stride > 1 ? bilateral(radius: radius / 3, tolerance: tolerance, along: axis) : self
    let source = gathered.converted(to: .encoded).extended(.clamp)
    let own = source.encoded
    let (reach, halfLog2E) = (radius / Double(stride), 0.721_347_52)
    let perDifference = Scalar(-halfLog2E / (3 * tolerance * tolerance))
    var (sum, total) = (own.rgb * max(own.a, 1e-6), max(own.a, 1e-6))
    for y in axis == .horizontal ? 0...0 : 0...4 {
      for x in axis == .vertical ? 0...0 : -4...4
      where (y > 0 || x > 0) && Double(x * x + y * y) <= max(reach * (reach + 0.5), 1) {
        let nearness = Scalar(-halfLog2E * 4 * Double(x * x + y * y) / (reach * reach))
        func likeness(step: Int) -> Scalar {
          let difference = source.pixel(as: .encoded, x: x * step, y: y * step).rgb - own.rgb
          return exp2(difference.dot(difference) * perDifference + nearness)
        }
        // Two pixels weigh each other alike. If they are close, one tile can work that out once for both.
        let ahead = ImageGraph(extent: .infinite, field: likeness(step: stride))
        let behind =
          stride > 2
          ? likeness(step: -stride) : ahead.pixel(as: .premultiplied, x: -x * stride, y: -y * stride).r
        for (step, likeness) in [(stride, ahead.field), (-stride, behind)] {
          let other = source.pixel(as: .encoded, x: x * step, y: y * step)
          let weight = likeness * other.a
          sum += other.rgb * weight
          total += weight
        }
      }
    }
    return ImageGraph(extent: extent, encoded: Pixel(sum * (1 / total), alpha: own.a))
  }
}
