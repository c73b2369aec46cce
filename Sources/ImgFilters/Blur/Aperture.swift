import ImgGraph

/// The shape that a lens gives a point of light: a disc, whose rim may be brighter than its middle.
struct Aperture {
  /// A wider disc is drawn at a reduced scale, which softens its edge by about a twentieth of its radius.
  private static let largestExactRadius: Double = 24

  let radius: Double
  /// The width of the rim, as a share of the radius.
  var rimWidth: Double = 0
  /// The brightness of the middle, where the rim's is 1.
  var middle: Double = 1

  func blur(_ image: ImageGraph, edges: EdgeMode) -> ImageGraph {
    guard radius > 0.5 else { return image }
    return image.blurredAtReducedScale(reach: radius, longestReach: Self.largestExactRadius, edges: edges) {
      Aperture(radius: radius / $1, rimWidth: rimWidth, middle: middle).exactBlur($0, edges: edges)
    }
  }

  private func weight(x: Int, y: Int) -> Double {
    let distance = Double(x * x + y * y).squareRoot()
    func coverage(_ radius: Double) -> Double {
      (radius + 0.5 - distance).clamped(to: 0...min(2 * radius, 1))
    }
    return coverage(radius) - (1 - middle) * coverage(radius * (1 - rimWidth))
  }

  /// Each column of the disc is a few centred runs, one for each step in its weights. All columns share the sums over
  /// those runs, so the cost grows with the radius and not with the area. Tiles are wide and low: runs along
  /// rows would be read far above and below a tile, and each would have to be stored.
  private func exactBlur(_ image: ImageGraph, edges: EdgeMode) -> ImageGraph {
    let reach = Int(saturating: radius - 0.5, rounding: .up)
    let source = image.continued(edges)
    var run = source
    var terms: [(pixel: Pixel, weight: Double)] = []
    var area: Double = 0
    for half in 0...reach {
      if half > 0 {
        let ends = source.pixel(as: .premultiplied, y: -half) + source.pixel(as: .premultiplied, y: half)
        run = source.mixture(run.premultiplied + ends, grown: .infinite, edges: edges)
      }
      for x in -reach...reach {
        let step = weight(x: x, y: half) - weight(x: x, y: half + 1)
        if step != 0 { terms.append((run.pixel(as: .premultiplied, x: x), step)) }
        area += step * Double(2 * half + 1)
      }
    }
    // In this order it is one long sum, which reads each run once.
    let mean = terms.reduce(Pixel.clear) { $0 + $1.pixel * Scalar($1.weight / area) }
    return image.mixture(mean, grown: image.extent.outset(by: reach), edges: edges)
  }
}
