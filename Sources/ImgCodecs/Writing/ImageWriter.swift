import ImgPixels

/// Encodes the rows that it is given. A file appears at ``commit()``; a writer dropped before that leaves nothing.
///
/// It is `Sendable` on the terms of `RowSink`: only the ordered steps, and then `commit`, change it.
package final class ImageWriter: FileWriter, RowSink, @unchecked Sendable {
  package enum Destination: Hashable, Sendable {
    case path(String)
    case standardOutput
    /// The bytes are in ``ImageWriter/bytes`` after the commit.
    case memory

    /// What messages call it.
    package var name: String {
      switch self {
      case .path(let path): path
      case .standardOutput: "standard output"
      case .memory: "image data"
      }
    }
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

  package let setup: WritingSetup
  package let rowsPerChunk: Int
  private let encoder: any ImageEncoder
  private let output: ByteOutput
  private var rowsWritten = 0

  package init(to destination: Destination, format: ImageFormat, raster: Raster, options: Options = Options())
    throws(FileError)
  {
    let setup = WritingSetup(destination: destination, format: format, raster: raster, options: options)
    self.setup = setup
    self.encoder = try FileError.naming(setup.name) { try Self.makeEncoder(setup.job) }
    self.rowsPerChunk = encoder.rowsPerChunk
    self.output = try ByteOutput(destination)
  }

  static func makeEncoder(_ job: EncodingJob) throws -> any ImageEncoder {
    guard let makeEncoder = job.format.makeEncoder else {
      throw FileProblem.encodingFailed("imgdsl does not write \(job.format)")
    }
    try job.check()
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

  package var byteCount: Int { output.byteCount }
  package var bytes: [UInt8] { output.memory }
}
