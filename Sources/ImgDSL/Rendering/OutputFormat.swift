import ImgCodecs

/// Any format that pictures can be written in. Unlike ``FileFormat``, whose cases are fixed, it gains new ones.
public struct OutputFormat: Hashable, Sendable {
  /// PNG.
  public static let png = OutputFormat(.png)
  /// JPEG.
  public static let jpeg = OutputFormat(.jpeg)
  /// WebP.
  public static let webp = OutputFormat(.webp)
  /// AVIF.
  public static let avif = OutputFormat(.avif)
  /// JPEG XL.
  public static let jxl = OutputFormat(.jpegXL)
  /// GIF.
  public static let gif = OutputFormat(.gif)
  /// TIFF.
  public static let tiff = OutputFormat(.tiff)
  /// OpenEXR.
  public static let exr = OutputFormat(.exr)
  /// Windows' bitmap.
  public static let bmp = OutputFormat(.bmp)
  /// Windows' icon, with the picture at several sizes.
  public static let ico = OutputFormat(.ico)
  /// Binary PPM.
  public static let ppm = OutputFormat(.ppm)
  /// Binary PGM.
  public static let pgm = OutputFormat(.pgm)

  /// Every format, whether or not this build has its library.
  public static var all: [OutputFormat] { ImageFormat.writable.map(OutputFormat.init) }

  package let codec: ImageFormat

  package init(_ codec: ImageFormat) { self.codec = codec }

  /// The format that a path's extension names, in any case.
  public init?(path: String) {
    guard let codec = ImageFormat.writable(path: path) else { return nil }
    self.codec = codec
  }

  /// What the command's options call it, such as "jpeg".
  public var name: String { codec.name }
  /// Whether this build has the library that the format needs.
  public var isAvailable: Bool { codec.isBuiltIn }
}

// `.png` names a case of `FileFormat` too, which these give way to.
extension RenderContext {
  /// Writes an image, or a region of it, to a file in any format, whatever the path's extension.
  @_disfavoredOverload
  public func write(
    _ image: Image, region: Region? = nil, to path: String, format: OutputFormat,
    options: WriteOptions = WriteOptions(), cancellation: Cancellation? = nil,
    progress: ((Double) -> Void)? = nil
  ) throws(ImageError) {
    let output = Output(image, region: region, to: try Target(path: path, as: format))
    try write([output], options: options, cancellation: cancellation, progress: progress)
  }

  /// The bytes of the file that an image, or a region of it, would be written as, in any format.
  @_disfavoredOverload
  public func encode(
    _ image: Image, region: Region? = nil, as format: OutputFormat, options: WriteOptions = WriteOptions(),
    cancellation: Cancellation? = nil, progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> [UInt8] {
    try encode(
      image, region: region, format: format.codec, options: options, cancellation: cancellation,
      progress: progress)
  }
}
