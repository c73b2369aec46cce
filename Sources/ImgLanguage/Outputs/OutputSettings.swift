import ImgCodecs
import ImgFilters

/// What an output's `with` says about its files. Nil leaves the choice to whoever writes them.
package struct OutputSettings: Sendable {
  /// Each once. Empty if none is named.
  package var formats: [ImageFormat] = []
  package var quality: Int?
  package var isLossless: Bool?
  package var effort: Int?
  /// In bits.
  package var depth: Int?
  package var maximumColors: Int?
  package var dithers: Bool?
  package var background: ColorValue?
  package var keepsProfile: Bool?
  package var metadata: MetadataPolicy?

  package init() {}
}
