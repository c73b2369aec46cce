import ImgPixels

/// An estimate of what librsvg needs to draw an element, with its children and all that they refer to.
///
/// librsvg cannot be interrupted, and it ends the process if it runs out of stack or memory. So what is plainly too
/// much is refused before it starts.
struct SVGCost: Sendable {
  /// Cairo's limit for a surface.
  static let longestSide: Int = 32_767
  static let depthLimit: Int = 256
  /// How many more shapes than a document holds may be drawn, by using some many times.
  static let repetitionLimit: Double = 5e6
  /// Pixels times passes: a few minutes.
  private static let workLimit: Double = 4e9
  private static let layerByteLimit: Double = 4e9

  /// Elements, with a long one counted as several.
  var shapes: Double = 0
  /// Runs of a simple filter over the whole picture, or their equal in time.
  var passes: Double = 0
  /// The surfaces that are held at once. librsvg makes each as large as the whole picture, whatever part is drawn.
  var layers: Int = 0
  var depth: Int = 0

  /// The cost of drawing both, one after the other.
  func followed(by next: SVGCost) -> SVGCost {
    SVGCost(
      shapes: shapes + next.shapes, passes: passes + next.passes, layers: max(layers, next.layers),
      depth: max(depth, next.depth))
  }

  /// The cost of an element with this content.
  func around(_ content: SVGCost) -> SVGCost {
    var sum = followed(by: content)
    (sum.layers, sum.depth) = (layers + content.layers, content.depth + 1)
    return sum
  }

  /// - Parameter size: That of the whole picture, as it is drawn.
  func layerByteCount(at size: SIMD2<Double>) -> Double { 4 * Double(layers) * size.x * size.y }

  /// Why the picture cannot be drawn at a size, if it cannot.
  func obstacle(at size: SIMD2<Double>) -> String? {
    // Cairo's coordinates have 24 bits before the point.
    if !(size.max() <= 4e6) { return "more than 4,000,000 pixels a side" }
    if layers > 0, size.max() > Double(Self.longestSide) {
      return "filters, masks, patterns or translucent groups at more than 32,767 pixels a side"
    }
    let place = "\(Int(saturating: size.x)) x \(Int(saturating: size.y)) pixels"
    if layerByteCount(at: size) > Self.layerByteLimit {
      return "layers that would take more than 4 GB at \(place)"
    }
    return passes * size.x * size.y <= Self.workLimit ? nil : "filters that would take too long at \(place)"
  }
}

extension SVGCost {
  /// The cost of a filter primitive such as `feTurbulence`.
  init(primitive name: ArraySlice<UInt8>, attributes: [MarkupScanner.Attribute]) throws(FileProblem) {
    func numbers(_ label: StaticString) -> [Double] {
      attributes.first { $0.name.equals(label) }?.value.numbers ?? []
    }
    // A longer list makes librsvg 2.54 end the process.
    let weights = numbers("kernelMatrix").count
    guard weights <= 400 else {
      throw .unsupported(.svg, feature: "a convolution with more than 400 weights")
    }
    let octaves = numbers("numOctaves").first ?? 1
    guard octaves <= 64 else { throw .unsupported(.svg, feature: "turbulence with more than 64 octaves") }
    let unit = (numbers("kernelUnitLength").filter { $0 > 0 }.min() ?? 1).clamped(to: 1e-3...1)
    let magnification = 1 / (unit * unit)
    let effort = name.equals("feMorphology") ? 10 : max(1, octaves, Double(weights) / 9)
    self.init(shapes: 1, passes: effort * magnification, layers: Int(saturating: magnification))
  }
}
