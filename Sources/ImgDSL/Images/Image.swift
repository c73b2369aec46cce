import ImgCodecs
import ImgFilters
import ImgSystem

/// An immutable description of a picture: a source, and the filters to apply to it.
///
/// Making an image computes no pixels; a ``RenderContext`` does that. An image remembers the colour space, depth
/// and metadata of the file that it started from, and is written with them.
///
/// ```swift
/// let photo = try Image(contentsOf: "in.jpg")
/// let aged = try photo.applyingFilter("sepia", parameters: ["intensity": 0.8])
/// try RenderContext().write(aged, to: "out.jpg")
/// ```
public struct Image: Sendable {
  /// What a result takes over from the picture that it was made from.
  package struct Origin: Sendable {
    package let extent: PixelRect
    package let sampleType: SampleType
    package let colorProfile: ColorProfile
    package let metadata: ImageMetadata
    package let options: ReadOptions
    /// The name of its file's stored rows, and whether turning them upright swapped their axes.
    var stored: (name: String, isTransposed: Bool)?
    /// The depth in its file, such as 10, or 16 for half floats.
    var bitsPerSample: Int?
    /// Set if it is a frame of an animated file.
    var frame: FileFrame?
    /// What its file's values mean.
    package var colorSpace: ColorSpace = .sRGB

    package init(
      extent: PixelRect, sampleType: SampleType = .uint8, colorProfile: ColorProfile = .sRGB,
      metadata: ImageMetadata = ImageMetadata(), options: ReadOptions = ReadOptions()
    ) {
      self.extent = extent
      self.sampleType = sampleType
      self.colorProfile = colorProfile
      self.metadata = metadata
      self.options = options
    }
  }

  package let graph: ImageGraph
  package let origin: Origin
  /// What was passed over or substituted on the way to this image, such as a damaged colour profile.
  public let warnings: [String]
  /// Harmless damage that came to light only when a render decoded the image's files, such as stray bytes between
  /// a JPEG's rows. Read it after rendering.
  public var decodingWarnings: [String] { ImageGraph.decodingWarnings(of: [graph]) }

  /// The width in pixels, after any EXIF orientation.
  public var width: Int { bounds.width }
  /// The height in pixels, after any EXIF orientation.
  public var height: Int { bounds.height }
  /// Whether the image goes on without end, as some Core Image filters' results do. Its size is then that of the
  /// picture that it was made from.
  public var isInfinite: Bool { graph.extent.isInfinite }

  /// The pixels that are written.
  package var bounds: PixelRect { isInfinite ? graph.extent.intersection(origin.extent) : graph.extent }

  /// Opens a picture in any format that imgdsl reads, whatever its extension.
  ///
  /// Only the header is read. The file stays open, and damage to its pixels is reported by a render.
  public init(contentsOf path: String, options: ReadOptions = ReadOptions()) throws(ImageError) {
    self.init(
      try ImageError.reading { try ImageFile(path: path, options: options.fileOptions) }, at: path,
      options: options)
  }

  /// Reads the bytes of an image file.
  public init(encoded bytes: some Sequence<UInt8>, options: ReadOptions = ReadOptions()) throws(ImageError) {
    let file = try ImageError.reading { try ImageFile(bytes: Array(bytes), options: options.fileOptions) }
    self.init(file, options: options)
  }

  /// Takes pixels from memory.
  public init(_ bitmap: Bitmap) {
    let graph = ImageGraph(rows: MemorySource(raster: bitmap.raster, bytes: bitmap.bytes))
    self.init(graph, origin: Origin(extent: graph.extent, sampleType: bitmap.raster.sampleType))
  }

  /// Makes a canvas of one colour, for generators to draw on.
  public init(width: Int, height: Int, color: Color = .clear, options: ReadOptions = ReadOptions())
    throws(ImageError)
  {
    try options.check(width: width, height: height, of: "the canvas", kind: .invalidArgument)
    let extent = PixelRect(width: width, height: height)
    let graph = ImageGraph(extent: extent, encoded: color.filterColor.encoded)
    self.init(graph, origin: Origin(extent: extent, options: options))
  }

  /// - Parameter isUpright: False leaves the picture as it is stored, whatever its orientation says.
  package init(_ file: ImageFile, at path: String = "", options: ReadOptions, isUpright: Bool = true) {
    let orientation = isUpright ? file.orientation : .upright
    let graph = ImageGraph(
      rows: file.source, colorSpace: file.colorSpace, orientation: orientation,
      parts: { file.source(for: $0) })
    var origin = Origin(
      extent: graph.extent, sampleType: file.raster.sampleType, colorProfile: file.colorProfile,
      metadata: file.metadata, options: options)
    (origin.bitsPerSample, origin.colorSpace) = (file.bitsPerSample, file.colorSpace)
    origin.stored = (file.source.name, orientation.swapsAxes)
    let facts = FileFacts(name: FilePath(path).withoutExtension.name) { [metadata = file.metadata] name in
      EXIFField(rawValue: name).flatMap {
        $0.isNumber ? metadata.number(of: $0).map { .number($0) } : metadata.text(of: $0).map { .text($0) }
      }
    }
    self.init(graph.from(facts), origin: origin, warnings: file.warnings)
  }

  package init(_ graph: ImageGraph, origin: Origin, warnings: [String] = []) {
    self.graph = graph
    self.origin = origin
    self.warnings = warnings
  }

  /// Something that was made from this image, and is written as this image would be.
  package func derived(_ graph: ImageGraph, warnings more: [String] = []) -> Image {
    Image(graph, origin: origin, warnings: warnings + more.filter { !warnings.contains($0) })
  }
}
