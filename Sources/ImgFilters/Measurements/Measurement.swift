import ImgGraph

/// A value that comes from pixels: a small picture to render, and the way from its pixels to the value.
///
/// Both use only arithmetic that gives the same bits on every machine.
package struct Measurement: Sendable {
  package let image: ImageGraph
  /// Equal for measurements that are bound to give the same value.
  package let fingerprint: Fingerprint
  /// Takes linear light with straight alpha, in rows from the top.
  package let value: @Sendable ([SIMD4<Float>]) -> Argument

  /// - Parameter settings: With the name, they stand for `value`: list every number that it captures.
  init(
    _ name: String, of image: ImageGraph, settings: [Double] = [],
    value: @escaping @Sendable ([SIMD4<Float>]) -> Argument
  ) {
    var fingerprint = Fingerprint(name, numbers: settings, rect: image.extent)
    fingerprint.combine(image.fingerprint)
    (self.image, self.fingerprint, self.value) = (image, fingerprint, value)
  }
}

// Each takes a finite picture that is not empty, apart from `sample`.
extension Measurement {
  /// Eight bins to an 8-bit level, with one centred on each level.
  private static let lastBin: Int = 255 * 8

  package static func mean(of image: ImageGraph) -> Measurement {
    let mean = AreaStatistics(of: image, over: MeasuredArea(bounds: image.extent, covered: image.extent)).mean
    let pixel = ImageGraph(extent: PixelRect(width: 1, height: 1), premultiplied: mean)
    return Measurement("mean", of: pixel) { .color(ColorValue(light: $0[0])) }
  }

  /// - Parameter share: From 0 to 1.
  package static func percentile(of image: ImageGraph, share: Double) -> Measurement {
    let area = MeasuredArea(bounds: image.extent, covered: image.extent)
    let histogram = image.histogram(bins: lastBin + 1, over: area, as: .encoded) {
      ($0 * Scalar(lastBin) + 0.5) / Scalar(lastBin + 1)
    }
    let bins = histogram.measuringChannels("percentile", settings: [share], count: 1) {
      [Double(bin(reaching: share, in: $0) ?? -1)]
    }
    return Measurement("percentile", of: bins) { pixels in
      guard pixels[0].x >= 0 else { return .color(.clear) }
      let levels = SIMD4<Double>(pixels[0]).rounded(.toNearestOrEven) / Double(lastBin)
      return .color(ColorValue(red: levels.x, green: levels.y, blue: levels.z))
    }
  }

  /// The first bin that, with those before it, holds the share. Nil if all are empty.
  private static func bin(reaching share: Double, in counts: [Double]) -> Int? {
    guard share < 1 else { return counts.lastIndex { $0 > 0 } }
    // The counts have been rounded to floats.
    let goal = counts.reduce(0, +) * share * (1 - 2e-7)
    var sum = 0.0
    return counts.firstIndex { count in
      sum += count
      return count > 0 && sum >= goal
    }
  }

  package static func bounds(of image: ImageGraph) -> Measurement {
    let frame = image.extent
    guard image.layout.hasAlpha else {
      let whole = [0, 0, Double(frame.width), Double(frame.height)]
      return Measurement("bounds", of: .empty, settings: whole) { _ in .numbers(whole) }
    }
    return Measurement("bounds", of: image.edges(ofPixelsWhere: image.premultiplied.a .> 0)) { pixels in
      let edges = pixels.map { Double($0.x) }
      return .numbers(
        edges[0] < edges[2] ? [edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]] : [0, 0, 0, 0])
    }
  }

  /// - Parameter position: In the graph's coordinates.
  package static func sample(of image: ImageGraph, at position: SIMD2<Double>, edges: EdgeMode) -> Measurement
  {
    let pixel = image.warped(extent: PixelRect(width: 1, height: 1), edges: edges, from: Point(position))
    return Measurement("sample", of: pixel) { .color(ColorValue(light: $0[0])) }
  }
}

extension ColorValue {
  /// Rounded to 16 bits, so that a file's `#808080` comes back as exactly that. Light above white is kept.
  init(encoded channels: SIMD4<Double>) {
    let parts = (0..<4).map { channels[$0].isFinite ? (channels[$0] * 65535).rounded() / 65535 + 0 : 0 }
    self.init(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3].clamped(to: 0...1))
  }

  init(light: SIMD4<Float>) { self.init(encoded: light.encoded) }
}

extension SIMD4<Float> {
  /// Linear light as sRGB-encoded values.
  var encoded: SIMD4<Double> {
    SIMD4<Double>(SIMD4(PixelMath.encode(x), PixelMath.encode(y), PixelMath.encode(z), w))
  }
}
