import ImgGraph

/// Weights for a pixel's neighbours.
struct Stencil {
  struct Tap {
    let x: Int
    let y: Int
    let weight: Double
  }

  let taps: [Tap]

  init(taps: [Tap]) { self.taps = taps.filter { $0.weight != 0 } }

  /// From rows of weights, the top one first. The pixel's own is in the middle, or just after it.
  init(weights: [Double], columns: Int) {
    let rows = weights.count / columns
    self.init(
      taps: weights.enumerated().map {
        Tap(x: $0.offset % columns - columns / 2, y: $0.offset / columns - rows / 2, weight: $0.element)
      })
  }

  /// The pixels that get some light from `extent`, and as many on the opposite sides.
  func spread(of extent: PixelRect) -> PixelRect {
    extent.outset(x: taps.reduce(0) { max($0, abs($1.x)) }, y: taps.reduce(0) { max($0, abs($1.y)) })
  }

  /// The weighted sum of an image's premultiplied pixels.
  func sum(of image: ImageGraph, edges: EdgeMode) -> Pixel {
    let source = image.continued(edges)
    return Self.sum(taps.map { (source.pixel(as: .premultiplied, x: $0.x, y: $0.y), $0.weight) })
  }

  /// A weighted sum in which all weights of one size share a multiplication.
  static func sum(_ terms: [(pixel: Pixel, weight: Double)]) -> Pixel {
    let groups = Dictionary(grouping: terms.filter { $0.weight != 0 }) { Float(abs($0.weight)) }
    var total = Pixel.clear
    for (size, group) in groups.sorted(by: { $0.key > $1.key }) {
      // Weights of 1 and -1 go straight into the total.
      var part = size == 1 ? total : Pixel.clear
      let sign: Double = size == 1 || group[0].weight > 0 ? 1 : -1
      for (pixel, weight) in group { part = weight * sign > 0 ? part + pixel : part - pixel }
      total = size == 1 ? part : part * Scalar(sign * Double(size)) + total
    }
    return total
  }
}
