/// Up to 256 colours, those that are not opaque first. ``PaletteMapper`` turns pixels into positions in it.
package struct ColorPalette: Equatable, Sendable {
  /// Red, green, blue and straight alpha.
  package typealias Color = SIMD4<UInt8>

  package static let countRange: ClosedRange<Int> = 2...256

  /// By rising alpha, and then from dark to light.
  package let colors: [Color]

  /// Chooses at most `maximumCount` colours for the pixels that were counted, or takes theirs if they are that few.
  ///
  /// There is a transparent colour if any pixel is transparent, and an opaque one if any is opaque.
  package init(for histogram: ColorHistogram, maximumCount: Int) {
    let reserved: [Color] = histogram.hasTransparency ? [.zero] : []
    let count = maximumCount.clamped(to: Self.countRange) - reserved.count
    if let exact = histogram.exactColors(limit: count) {
      self.init(reserved + exact)
      return
    }
    var clusters = ColorClusters(
      histogram.visibleColors, count: count, hasTransparency: histogram.hasTransparency)
    clusters.refine()
    self.init(clusters.colors)
  }

  /// The same, with a transparent colour even if no pixel has it. It then counts only towards the limit of 256.
  package init(withTransparencyFor histogram: ColorHistogram, maximumCount: Int) {
    let count = histogram.hasTransparency ? maximumCount : min(maximumCount, Self.countRange.upperBound - 1)
    self.init([.zero] + ColorPalette(for: histogram, maximumCount: count).colors)
  }

  init(_ unordered: [Color]) {
    func rank(_ color: Color) -> Int {
      let lightness = 3 * Int(color.x) + 6 * Int(color.y) + Int(color.z)
      return Int(color.w) << 48 | lightness << 32 | Int(color.packed)
    }
    let distinct = Set(unordered).sorted { rank($0) < rank($1) }
    colors = distinct.isEmpty ? [.zero] : distinct
  }
}
