import ImgFilters
import ImgLanguage

/// A colour that is written out in a recipe, as `#f80`, `gold` or `rgb(255, 136, 0)` is.
package struct Swatch: Hashable, Sendable {
  package let range: Range<Int>
  /// Red, green, blue and alpha, sRGB-encoded, from 0 to 1.
  package let channels: SIMD4<Double>

  package init(range: Range<Int>, channels: SIMD4<Double>) {
    self.range = range
    self.channels = channels
  }

  /// How a recipe can write the colour, to the nearest 8 bits.
  package var spellings: [String] {
    let levels = channels.indices.map { channels[$0] > 0 ? Int((min(channels[$0], 1) * 255).rounded()) : 0 }
    let isOpaque = levels[3] == 255
    let shares = levels.map { Double($0) / 255 }
    let hex = ColorValue(red: shares[0], green: shares[1], blue: shares[2], alpha: shares[3]).hex
    let alpha = isOpaque ? [] : [((shares[3] * 1000).rounded() / 1000).literal]
    return [hex, "rgb(\((levels.prefix(3).map(String.init) + alpha).joined(separator: ", ")))"]
  }
}

extension RecipeDocument {
  /// In the order of the text.
  package var swatches: [Swatch] {
    analysis.colors.map {
      Swatch(range: offsets.range(of: $0), channels: [$1.red, $1.green, $1.blue, $1.alpha])
    }
  }
}
