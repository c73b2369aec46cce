import ImgPixels
import ImgSystem

/// An open image file. Opening reads the header; pixels are decoded when ``source`` is read.
package struct ImageFile: Sendable {
  package let name: String
  package let format: ImageFormat
  package let byteCount: Int
  let header: ImageHeader
  private let color: InputColor
  var pixels: DecodedSource
  /// Of the content, whichever frame is read.
  package let identity: Fingerprint
  let reel: Reel?

  package init(path: String, options: Options = Options()) throws(FileError) {
    let file = try FileError.naming(path) { try ByteSource.reading { try FileDescriptor(path: path) } }
    try self.init(descriptor: file, name: path, options: options)
  }

  /// Reads from the descriptor's current position. A pipe is read to its end and kept.
  package init(descriptor: FileDescriptor, name: String, options: Options = Options()) throws(FileError) {
    self = try FileError.naming(name) {
      let bytes = try ByteSource(descriptor) { _ = try FileSignature.format(of: ByteSource(bytes: $0)) }
      return try ImageFile(bytes, name: name, options: options)
    }
  }

  package init(bytes: [UInt8], name: String = "image data", options: Options = Options()) throws(FileError) {
    self = try FileError.naming(name) {
      try ImageFile(ByteSource(bytes: bytes), name: name, options: options)
    }
  }

  init(_ bytes: ByteSource, name: String, options: Options) throws {
    let format = try FileSignature.format(of: bytes)
    guard format.isBuiltIn, let decoder = try format.makeDecoder?(bytes, options) else {
      throw FileProblem.notBuiltIn(format)
    }
    // Pixels that a lenient reading left in a cache must not pass for strictly read ones.
    var own = bytes.fingerprint
    own.combine(options.isStrict)
    var identity = options.identity ?? own
    self.identity = identity
    reel = decoder.header.timeline == nil ? nil : Reel(decoder)
    identity.combine(reel != nil && options.animationIgnoresFrame ? 0 : options.frame ?? 0)
    self.name = name
    self.format = format
    self.byteCount = bytes.count
    self.header = try Self.header(of: decoder, in: bytes, options: options)
    self.color = try InputColor(decoder.header, format: format)
    self.pixels = DecodedSource(
      name: name, bytes: bytes, file: identity, decoder: decoder, conversion: color.conversion,
      isStrict: options.isStrict,
      hasHighlights: header.raster.sampleType == .float32 || color.space.curves[0].linearized(1) > 1.05,
      part: decoder.wholePicture)
    if options.isStrict, let warning = (header.warnings + color.warnings).first {
      throw FileProblem.refusedWarning(warning)
    }
  }

  /// Choosing a frame says that the first of several pictures will do.
  private static func header(of decoder: any ImageDecoder, in bytes: ByteSource, options: Options) throws
    -> ImageHeader
  {
    var header = decoder.header
    if header.metadata.isDamaged { header.warn("some of its metadata is damaged, and was ignored") }
    if options.frame == nil, let end = header.end {
      try bytes.reportSecondPicture(at: end) { header.warn($0) }
    }
    return header
  }

  /// The format of the file at `path`, by its content, or nil if it is not a regular file in a known format.
  package static func format(ofFileAt path: String) -> ImageFormat? {
    regularFile(at: path).flatMap { try? FileSignature.format(of: ByteSource($0) { _ in }) }
  }

  /// What a file is, such as "a GIF image", if it is plainly no recipe.
  package static func kindOfNonRecipe(at path: String) -> String? {
    (try? regularFile(at: path)?.readToEnd(limit: FileSignature.length)).flatMap(
      FileSignature.kindOfNonRecipe)
  }

  private static func regularFile(at path: String) -> FileDescriptor? {
    guard let file = try? FileDescriptor(path: path, options: .nonBlocking),
      let status = try? file.status(), status.kind == .regular
    else { return nil }
    return file
  }

  /// The pixels as they are stored, before ``orientation`` is applied. The source keeps the file open.
  package var source: any RowSource { pixels }
  package var raster: Raster { pixels.raster }

  /// The pixels that the decoder gives for a request, or nil if they are those of ``source``.
  package func source(for request: DecodingRequest) -> (rows: any RowSource, part: PicturePart)? {
    var rows = pixels
    rows.part = pixels.decoder.part(for: request)
    return rows.part == pixels.part ? nil : (rows, rows.part)
  }

  /// What the values of ``source`` mean.
  package var colorSpace: ColorSpace { color.space }
  /// What to write a result in, to keep this file's colour space and tags.
  package var colorProfile: ColorProfile { color.profile }
  /// The name of the file's colour space, for people.
  package var colorDescription: String { color.description }

  package var orientation: Orientation { header.metadata.orientation }
  package var uprightWidth: Int { orientation.swapsAxes ? raster.height : raster.width }
  package var uprightHeight: Int { orientation.swapsAxes ? raster.width : raster.height }

  package var metadata: ImageMetadata { header.metadata }
  package var frameCount: Int { header.frameCount }
  /// The depth in the file. ``raster`` widens it to 8, 16 or 32.
  package var bitsPerSample: Int { header.bitsPerSample }
  package var isCMYK: Bool { header.isCMYK }
  /// How the pixels are stored, in words such as "interlaced", "palette" and "progressive".
  package var traits: [String] { header.traits }

  /// What was ignored on opening the file, as messages that name it. ``source`` has those from decoding.
  package var warnings: [String] { (header.warnings + color.warnings).map { "\(name): \($0)".printable } }
}
