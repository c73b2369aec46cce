import ImgCodecs
import ImgPixels

/// What the front ends need to know about a format.
extension OutputFormat {
  /// The formats to suggest to someone who asks a lossy one to be lossless.
  package static var losslessAlternatives: [OutputFormat] {
    ImageFormat.losslessAlternatives.map(OutputFormat.init)
  }

  /// What people call it, such as "WebP".
  package var title: String { codec.description }
  package var canBeLossless: Bool { codec.compression != .lossy }
  package var canBeLossy: Bool { codec.compression != .lossless }
  package var takesEffort: Bool { codec.takesEffort }
  package var takesPalette: Bool { codec.takesPalette }
  package var storesAlpha: Bool { codec.storesAlpha }
  package var holdsAnimation: Bool { codec.holdsAnimation }
  /// The usual one, without its dot.
  package var fileExtension: String { codec.extensions[0] }

  package func hasPalette(with options: WriteOptions) -> Bool {
    codec.paletteSize(limit: options.maximumColors) != nil
  }
  package func takesQuality(isLossless: Bool) -> Bool { codec.takesQuality(isLossless: isLossless) }
  package func stores(depth bits: Int) -> Bool { codec.depths.contains(bits) }

  /// Those that some format stores.
  package static var depths: [Int] { Set(all.flatMap(\.codec.depths)).sorted() }
}

extension Target {
  /// Without a format, the extension decides.
  package init(path: String, as format: OutputFormat?) throws(ImageError) {
    try self.init(path: path, format: format?.codec)
  }

  package static func standardOutput(as format: OutputFormat) -> Target {
    Target(destination: .standardOutput, format: format.codec)
  }

  package var outputFormat: OutputFormat { OutputFormat(format) }

  /// Nil if it is not a file.
  package var path: String? {
    if case .path(let path) = destination { path } else { nil }
  }
}

extension WriteOptions {
  /// The names that ``keepMetadata(named:)`` takes.
  package static var metadataChoices: [String] { MetadataPolicy.allCases.map(\.rawValue) }

  package mutating func keepMetadata(named choice: String) {
    metadataPolicy = MetadataPolicy(rawValue: choice) ?? metadataPolicy
  }

  package static var qualities: ClosedRange<Int> { ImageWriter.Options.qualityRange }
  package static var standardQuality: Int { ImageWriter.Options.defaultQuality }
  package static var efforts: ClosedRange<Int> { ImageWriter.Options.effortRange }
  package static var colorCounts: ClosedRange<Int> { ColorPalette.countRange }
}
