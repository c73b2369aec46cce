import ImgGraph

extension Measurement {
  package static let colorCounts: ClosedRange<Int> = 1...256

  /// With as many clusters as colours, one colour would be the mean of the picture, which it may not hold at all.
  private static let spareClusters: Int = 7
  /// Distances between sRGB-encoded colours. Below the first, two clusters are one colour. Below the second they are
  /// shades of one, and join while there are too many.
  private static let alike: Double = 0.04
  private static let related: Double = 0.2

  package static func dominantColors(of image: ImageGraph, count: Int) -> Measurement {
    Measurement("dominant colors", of: image.sampled(atMost: KMeans.mostSamples), settings: [Double(count)]) {
      let samples = $0.map { $0.encoded.clamped(lowerBound: .zero, upperBound: .one) }
      let clustering = KMeans(samples: samples)
      let clusters = clustering.refined(clustering.seeds(count: count + spareClusters), passes: 8)
      let colors = joined(clusters.filter { $0.w > 0 }, toward: count).sorted { $0.w > $1.w }.prefix(count)
      guard !colors.isEmpty else { return [.color(.clear)] }
      return .list(colors.map { .color(ColorValue(encoded: SIMD4($0.x, $0.y, $0.z, 1))) })
    }
  }

  private static func joined(_ found: [KMeans.Sample], toward count: Int) -> [KMeans.Sample] {
    var clusters = found
    while let (first, second) = nearestPair(of: clusters, within: clusters.count > count ? related : alike) {
      let (one, other) = (clusters[first], clusters.remove(at: second))
      clusters[first] = (one * one.w + other * other.w) / (one.w + other.w)
      clusters[first].w = one.w + other.w
    }
    return clusters
  }

  private static func nearestPair(of clusters: [KMeans.Sample], within reach: Double) -> (Int, Int)? {
    var nearest: (pair: (Int, Int)?, distance: Double) = (nil, reach * reach)
    for second in clusters.indices {
      for first in 0..<second {
        let gap = clusters[first] - clusters[second]
        let distance: Double = gap.x * gap.x + gap.y * gap.y + gap.z * gap.z
        if distance < nearest.distance { nearest = ((first, second), distance) }
      }
    }
    return nearest.pair
  }
}
