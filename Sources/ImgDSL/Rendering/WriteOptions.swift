import ImgCodecs
import ImgLanguage

/// How to write a picture. By default it keeps the depth, colour space and basic metadata of its source.
public struct WriteOptions: Hashable, Sendable {
  /// Which of the source's metadata to keep.
  public enum Metadata: String, CaseIterable, Sendable {
    /// Nothing but the colour space.
    case none
    /// Density, copyright, artist and capture time.
    case basic
    /// All that is still true of the result, with the GPS position. A thumbnail is never kept.
    case all
  }

  /// The colour space to write in.
  public enum Profile: String, CaseIterable, Sendable {
    /// The source's, with its tags, as far as the format can hold them.
    case keep
    /// sRGB, without tags.
    case srgb
  }

  /// From 1 to 100, for lossy formats. Nil means 85.
  public var quality: Int?
  /// Chooses lossless WebP, AVIF or JPEG XL. JPEG refuses it, and the other formats are lossless anyway.
  public var isLossless: Bool
  /// From 0, the quickest, to 9, the smallest file. Nil means the format's default.
  public var effort: Int?
  /// Nil means the source's. A format that lacks the depth gets its nearest: for 16 bits, AVIF has 10.
  public var depth: Depth?
  /// Whether to add repeatable noise on the way to 8 bits, which hides banding. With a palette, the error of
  /// each pixel is diffused instead.
  public var dithers: Bool
  /// What transparency is flattened on in a format without alpha. Its own alpha is not used.
  public var background: Color
  /// The colour space to write in.
  public var profile: Profile
  /// Which of the source's metadata to keep.
  public var metadata: Metadata
  /// Whether ``Metadata/basic`` also keeps the camera, the lens and the exposure, though no position or serial number.
  /// It makes no difference to the other choices of ``metadata``.
  public var keepsCameraMetadata: Bool = false
  /// From 2 to 256: writes a PNG or a GIF with a palette of at most this many colours, of which transparency is one.
  /// Nil means no palette in a PNG, and 256 colours in a GIF. Other formats ignore it.
  public var maximumColors: Int?

  /// Makes options.
  public init(
    quality: Int? = nil, isLossless: Bool = false, effort: Int? = nil, depth: Depth? = nil,
    dithers: Bool = false,
    background: Color = .white, profile: Profile = .keep, metadata: Metadata = .basic
  ) {
    self.quality = quality
    self.isLossless = isLossless
    self.effort = effort
    self.depth = depth
    self.dithers = dithers
    self.background = background
    self.profile = profile
    self.metadata = metadata
  }

  /// ``metadata`` and ``keepsCameraMetadata`` as one choice.
  package var metadataPolicy: MetadataPolicy {
    get {
      switch metadata {
      case .none: .none
      case .basic: keepsCameraMetadata ? .camera : .basic
      case .all: .all
      }
    }
    set {
      (metadata, keepsCameraMetadata) = (Metadata(rawValue: newValue.rawValue) ?? .basic, newValue == .camera)
    }
  }

  package func overridden(by settings: OutputSettings) -> WriteOptions {
    var options = self
    options.quality = settings.quality ?? quality
    // Whoever names a quality wants a lossy file.
    let isLossy = settings.quality != nil || settings.formats.contains { $0.compression == .lossy }
    options.isLossless = settings.isLossless ?? (isLossless && !isLossy)
    options.effort = settings.effort ?? effort
    options.depth = settings.depth.map(Depth.init(holding:)) ?? depth
    options.maximumColors = settings.maximumColors ?? (settings.depth ?? 8 > 8 ? nil : maximumColors)
    options.dithers = settings.dithers ?? dithers
    options.background = settings.background.map(Color.init) ?? background
    options.profile = settings.keepsProfile.map { $0 ? .keep : .srgb } ?? profile
    options.metadataPolicy = settings.metadata ?? metadataPolicy
    return options
  }

  func writerOptions(for image: Image) throws(ImageError) -> ImageWriter.Options {
    let limits = [
      ("quality", quality, ImageWriter.Options.qualityRange),
      ("effort", effort, ImageWriter.Options.effortRange),
      ("maximumColors", maximumColors, Self.colorCounts),
    ]
    for case (let name, let value?, let range) in limits where !range.contains(value) {
      throw ImageError(
        .invalidArgument, "\(name) must be from \(range.lowerBound) to \(range.upperBound), not \(value)")
    }
    // Whoever compresses the highlights wants a picture for an ordinary screen.
    let leavesHDR =
      image.graph.highlights == .compressed && image.origin.colorProfile.space.curves[0].isHighDynamicRange
    var options = ImageWriter.Options(
      quality: quality, isLossless: isLossless, effort: effort,
      metadataPolicy: metadataPolicy,
      metadata: image.metadata,
      colorProfile: profile == .keep && !leavesHDR ? image.origin.colorProfile : .sRGB)
    options.bitsPerSample = depth?.rawValue ?? image.origin.bitsPerSample
    (options.maximumColors, options.diffusesError) = (maximumColors, dithers)
    return options
  }
}
