import ImgPixels

/// Everything that the rest of imgdsl knows about a file format. See docs/adding-a-format.md.
package struct ImageFormat: Hashable, Sendable, CustomStringConvertible {
  /// An optional C library that a format needs.
  struct Library: Sendable {
    let debianPackage: String
    let isAvailable: @Sendable () -> Bool
  }

  package enum Compression: Sendable {
    case lossless
    /// It takes a quality.
    case lossy
    /// Lossy unless asked to be lossless.
    case either
  }

  /// How a file can name its colour space.
  enum ColorTagging: Sendable {
    case none
    /// The values are always linear light, with sRGB's primaries.
    case linear
    case profile
    /// Also by code points.
    case profileOrCodePoints
    /// Also by code points, or by a gamma and chromaticities.
    case profileOrNumbers
  }

  /// The places that a file has for metadata.
  enum MetadataPlace: Sendable {
    /// A block of EXIF data, in which a maker note can keep its place.
    case exifBlock
    /// A field for the density outside EXIF.
    case density
    /// Texts under keywords such as "Author".
    case texts
  }

  /// When a batch takes such a file from a folder.
  package enum FolderRule: CaseIterable, Sendable {
    case always
    /// Unless its output would collide with another's. The first release passed these over, so a folder that holds
    /// both `a.jpg` and `a.heic` must go on working.
    case unlessColliding
    /// Only if the batch names the format, and then too unless it collides.
    case onRequest
  }

  /// What options and JSON call it, such as "jpeg".
  package let name: String
  /// What people call it, such as "WebP".
  package let description: String
  /// In lower case. The usual one comes first.
  package let extensions: [String]
  /// What messages call such a file, if not "a NAME picture".
  var phrase: String?
  /// Whether a file is in this format, from up to ``FileSignature/length`` of its first bytes.
  let hasSignature: @Sendable ([UInt8]) -> Bool
  /// For files whose first bytes do not tell, or are another format's. It is given those and the file, and ranks first.
  var hasDeepSignature: (@Sendable ([UInt8], ByteSource) -> Bool)?
  var library: Library?
  var makeDecoder: (@Sendable (ByteSource, ImageFile.Options) throws -> any ImageDecoder)?
  var makeEncoder: (@Sendable (EncodingJob) throws -> any ImageEncoder)?
  /// Nil if its files are written with one frame only.
  var animation: AnimationSupport?
  /// For a format without an encoder: the one in which a batch writes its pictures.
  var substitute: @Sendable () -> ImageFormat = { .png }
  package var folderRule: FolderRule = .unlessColliding
  /// Those of its extensions that the first release did not know, and for which the rule is the usual one.
  var laterExtensions: [String] = []

  // What the encoder can write.
  package var storesAlpha: Bool = false
  package var storesColor: Bool = true
  package var storesGray: Bool = true
  /// From the shallowest to the deepest.
  package var sampleTypes: [SampleType] = [.uint8]
  /// The bits a sample that its files can have, if the encoder narrows the rows that it is given.
  var narrowedDepths: [Int]?
  package var maximumSide: Int = Raster.maximumSide
  package var compression: Compression = .lossless
  package var takesEffort: Bool = false
  /// The memory that its encoder may hold, by which a batch decides how many pictures to write at once.
  package var encoderBytesPerPixel: Int = 4
  /// Whether it can be limited to a number of colours.
  package var takesPalette: Bool = false
  /// Whether it has a palette even if none is asked for.
  package var needsPalette: Bool = false
  var colorTagging: ColorTagging = .none
  var metadataPlaces: Set<MetadataPlace> = []

  package static func == (left: ImageFormat, right: ImageFormat) -> Bool { left.name == right.name }
  package func hash(into hasher: inout Hasher) { hasher.combine(name) }

  /// Whether imgdsl has a decoder for it. Its library may still be missing.
  package var isReadable: Bool { makeDecoder != nil }
  /// Whether imgdsl has an encoder for it. Its library may still be missing.
  package var isWritable: Bool { makeEncoder != nil }
  /// Whether imgdsl writes animations in it.
  package var holdsAnimation: Bool { animation != nil }
  /// Loads the format's library to find out.
  package var isBuiltIn: Bool { library?.isAvailable() ?? true }
  /// What to install if the format is not built in.
  package var debianPackage: String? { library?.debianPackage }
  /// The format in which its pictures are written when none is chosen.
  package var nearestWritable: ImageFormat { isWritable ? self : substitute() }

  /// The bits a sample that its files can be written with.
  package var depths: [Int] { narrowedDepths ?? sampleTypes.map { 8 * $0.byteCount } }

  /// Such as "a PNG picture".
  var kindOfFile: String { phrase ?? "a \(self) picture" }

  package func takesQuality(isLossless: Bool) -> Bool {
    compression == .lossy || compression == .either && !isLossless
  }

  /// The most colours that a file may have, or nil if it is to have no palette.
  package func paletteSize(limit: Int?) -> Int? {
    takesPalette ? limit ?? (needsPalette ? ColorPalette.countRange.upperBound : nil) : nil
  }

  /// The nearest shape that the format can store.
  package func storable(_ wanted: Raster) -> Raster {
    var raster = wanted
    raster.layout.hasAlpha = wanted.layout.hasAlpha && storesAlpha
    raster.layout.isGray = wanted.layout.isGray ? storesGray : !storesColor
    raster.sampleType = sampleTypes.last { $0.byteCount <= wanted.sampleType.byteCount } ?? sampleTypes[0]
    return raster
  }
}
