import ImgPixels

/// Encodes the rows that it is given. A file appears at ``commit()``; a writer dropped before that leaves nothing.
///
/// It is `Sendable` on the terms of `RowSink`: only the ordered steps, and then `commit`, change it.
package final class ImageWriter: RowSink, @unchecked Sendable {
  package enum Destination: Hashable, Sendable {
    case path(String)
    case standardOutput
    /// The bytes are in ``ImageWriter/bytes`` after the commit.
    case memory
  }

  package struct Options: Hashable, Sendable {
    package static let qualityRange: ClosedRange<Int> = 1...100
    package static let defaultQuality: Int = 85
    package static let effortRange: ClosedRange<Int> = 0...9

    /// For lossy compression.
    package var quality: Int?
    /// Chooses lossless compression. A format that has none refuses it.
    package var isLossless: Bool
    /// From no compression to the smallest file. Each format has its own default.
    package var effort: Int?
    package var metadataPolicy: MetadataPolicy
    package var metadata: ImageMetadata
    package var colorProfile: ColorProfile
    /// The depth that was asked for, or else the input's. Nil means the raster's.
    package var bitsPerSample: Int?
    /// Asks for a palette, in a format that takes one.
    package var maximumColors: Int?
    /// Whether a palette's errors are passed on to neighbouring pixels.
    package var diffusesError: Bool = false
    /// For a codec that has threads of its own.
    package var threadCount: Int = 1

    package init(
      quality: Int? = nil, isLossless: Bool = false, effort: Int? = nil,
      metadataPolicy: MetadataPolicy = .basic,
      metadata: ImageMetadata = ImageMetadata(), colorProfile: ColorProfile = .sRGB
    ) {
      self.quality = quality
      self.isLossless = isLossless
      self.effort = effort
      self.metadataPolicy = metadataPolicy
      self.metadata = metadata
      self.colorProfile = colorProfile
    }
  }

  package let name: String
  /// The rows to supply: the nearest to those asked for that the format and the profile allow.
  package let raster: Raster
  /// The space to supply them in: the profile's, or the nearest that the format can name.
  package let colorSpace: ColorSpace
  package let rowsPerChunk: Int
  /// Whether the file has a palette.
  package let isIndexed: Bool
  /// What the input has and the result lacks, as messages that name the result.
  package let notes: [String]
  private let encoder: any ImageEncoder
  private let output: ByteOutput
  private var rowsWritten = 0

  package init(
    to destination: Destination, format: ImageFormat, raster wanted: Raster, options: Options = Options()
  ) throws(FileError) {
    let name =
      switch destination {
      case .path(let path): path
      case .standardOutput: "standard output"
      case .memory: "image data"
      }
    var raster = format.storable(wanted)
    // Grey pixels cannot carry an RGB profile.
    let profileColorCount = options.colorProfile.tags.iccProfile.flatMap(ICCProfile.colorCount)
    if profileColorCount == 3, options.colorProfile.space != .sRGB, format.storesColor {
      raster.layout.isGray = false
    }
    let maximumColors = format.paletteSize(limit: options.maximumColors)
    if maximumColors != nil { raster.sampleType = .uint8 }
    let profile =
      maximumColors == nil
      ? options.colorProfile.storable(in: format, isGray: raster.layout.isGray)
      : options.colorProfile.storableWithPalette(
        in: format, sourceBits: options.bitsPerSample ?? 8 * wanted.sampleType.byteCount)
    let job = EncodingJob(
      format: format, raster: raster,
      quality: (options.quality ?? Options.defaultQuality).clamped(to: Options.qualityRange),
      isLossless: options.isLossless, effort: options.effort?.clamped(to: Options.effortRange),
      colorTags: profile.tags, metadata: options.metadata.filtered(by: options.metadataPolicy, for: format),
      bitsPerSample: options.bitsPerSample ?? 8 * wanted.sampleType.byteCount,
      maximumColors: maximumColors, diffusesError: options.diffusesError, threadCount: options.threadCount)
    self.name = name
    self.isIndexed = maximumColors != nil
    var losses = options.metadata.losses(in: job.metadata, policy: options.metadataPolicy)
    if job.isLossless, let deepest = format.depths.last, deepest < job.bitsPerSample {
      losses.append("\(format) holds only \(deepest) of the \(job.bitsPerSample) bits a channel")
    }
    self.notes = losses.map { "\(name): \($0)" }
    self.raster = raster
    self.colorSpace = profile.space
    self.encoder = try FileError.naming(name) { try Self.makeEncoder(job) }
    self.rowsPerChunk = encoder.rowsPerChunk
    self.output = try ByteOutput(destination)
  }

  static func makeEncoder(_ job: EncodingJob) throws -> any ImageEncoder {
    let (format, width, height) = (job.format, job.raster.width, job.raster.height)
    guard let makeEncoder = format.makeEncoder else {
      throw FileProblem.encodingFailed("imgdsl does not write \(format)")
    }
    guard format.isBuiltIn else { throw FileProblem.notBuiltIn(format) }
    guard min(width, height) > 0 else { throw FileProblem.encodingFailed("the picture is empty") }
    guard max(width, height) <= format.maximumSide else {
      throw FileProblem.sideTooLong(format, width: width, height: height, limit: format.maximumSide)
    }
    guard !job.isLossless || format.compression != .lossy else {
      let others = ImageFormat.losslessAlternatives.titles(joinedBy: "or")
      throw FileProblem.encodingFailed("\(format) cannot be lossless; use \(others)")
    }
    return try makeEncoder(job)
  }

  package func prepare(_ chunk: RowChunk) throws -> () throws -> Void {
    precondition(chunk.bytes.count >= chunk.rows.count * raster.bytesPerRow)
    let rows = chunk.rows
    let exact = UnsafeMutableRawBufferPointer(rebasing: chunk.bytes.prefix(rows.count * raster.bytesPerRow))
    let append = try FileError.naming(name) { try encoder.prepare(RowChunk(rows: rows, bytes: exact)) }
    return { [self] in
      precondition(rows.lowerBound == rowsWritten, "chunks must be appended in order")
      try FileError.naming(name) {
        if rowsWritten == 0 { try encoder.start(output) }
        try append(output)
      }
      rowsWritten = rows.upperBound
    }
  }

  /// Ends the file and puts it in place.
  package func commit() throws(FileError) {
    try FileError.naming(name) {
      guard rowsWritten == raster.height else { throw FileProblem.encodingFailed("some rows are missing") }
      try encoder.finish(output)
      try output.commit()
    }
  }

  /// The size of the file, once it is committed.
  package var byteCount: Int { output.byteCount }

  /// The encoded file, if the destination is memory.
  package var bytes: [UInt8] { output.memory }
}
