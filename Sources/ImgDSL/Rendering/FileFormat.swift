import ImgCodecs

/// The six formats that the first release wrote. ``OutputFormat`` has them all.
public enum FileFormat: String, CaseIterable, Sendable {
  /// PNG.
  case png
  /// JPEG.
  case jpeg
  /// WebP.
  case webp
  /// TIFF.
  case tiff
  /// Binary PPM.
  case ppm
  /// Binary PGM.
  case pgm

  /// Whether this build has the library that the format needs.
  public var isAvailable: Bool { codec.isBuiltIn }

  /// The format that a path's extension names, in any case.
  public init?(path: String) {
    self.init(rawValue: ImageFormat(path: path)?.name ?? "")
  }

  package var codec: ImageFormat {
    guard let format = ImageFormat(name: rawValue) else { preconditionFailure("\(self) has no descriptor") }
    return format
  }
}
