@_exported import ImgRender
import ImgSystem

/// An image's pixels as numbers, for tests to look at.
package struct Rendered: Equatable, Sendable, CustomStringConvertible {
  private static let context = Renderer(options: RenderOptions(threadCount: 1, cacheLimit: 0))

  package let region: PixelRect
  /// In rows from the top.
  package let values: [SIMD4<Float>]

  /// Renders the image's extent, or another region. By default the values are sRGB-encoded, with straight alpha.
  package init(
    _ image: ImageGraph, in region: PixelRect? = nil, as form: PixelForm = .encoded, context: Renderer? = nil
  ) throws {
    self.region = region ?? image.extent
    values = try (context ?? Self.context).values(of: image, in: self.region, as: form)
  }

  /// The same through the reference evaluator. The form is `linear` or `encoded`.
  package init(reference image: ImageGraph, in region: PixelRect? = nil, as form: PixelForm = .encoded) throws
  {
    self.region = region ?? image.extent
    values = try ReferenceEvaluator.values(of: image, in: self.region, as: form)
  }

  package var description: String { "pixels of \(region)" }

  /// The pixel counted from the top left of the region.
  package subscript(x: Int, y: Int) -> SIMD4<Float> { values[y * region.width + x] }

  /// The same pixel as four 8-bit levels.
  package func levels(_ x: Int, _ y: Int) -> [Int] {
    (0..<4).map { Int(PixelMath.code(self[x, y][$0], largest: 255)) }
  }

  /// The largest difference in any channel. Infinite if the sizes differ.
  package func distance(to other: Rendered) -> Float {
    guard region.width == other.region.width, region.height == other.region.height else { return .infinity }
    return zip(values, other.values).reduce(0) { largest, pair in
      let difference = pair.0 - pair.1
      return max(largest, difference.max(), -difference.min())
    }
  }

  /// The peak signal-to-noise ratio of the colour channels, in decibels.
  package func decibels(against other: Rendered) -> Double {
    let error = zip(values, other.values).reduce(0.0) { sum, pair in
      let difference = SIMD4<Double>(pair.0 - pair.1) * [1, 1, 1, 0]
      return sum + (difference * difference).sum()
    }
    return -10 * log10(error / Double(3 * values.count))
  }
}
