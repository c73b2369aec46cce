import CCodecs
import ImgPixels

/// Reads JPEG files through libjpeg.
struct JPEGDecoder: ImageDecoder {
  let header: ImageHeader
  let source: ByteSource
  private let isLossless: Bool
  private let coefficientByteCount: Int

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let structure = try JPEGStructure(source)
    let facts = try Self.facts(of: source, structure: structure)
    try options.check(width: facts.width, height: facts.height, format: .jpeg)
    _ = try options.chosenFrame(of: 1)
    guard [1, 3, 4].contains(facts.channels) else {
      throw .unsupported(.jpeg, feature: "\(facts.channels) channels")
    }
    var header = ImageHeader(
      raster: Raster(facts), isCMYK: facts.channels == 4, bitsPerSample: 8,
      end: source.isStream ? structure.startOfNextPicture(in: source) : nil,
      colorTags: ColorTags(iccProfile: structure.profile), metadata: structure.metadata,
      warnings: structure.hasStrayBytes ? [JPEGVerifier.strayBytes] : [])
    header.traits = [structure.isLossless ? "lossless" : facts.is_progressive ? "progressive" : "baseline"]
    if facts.channels == 3, [1, 2, 4].contains(facts.subsampling_x), facts.subsampling_y <= 2 {
      let chroma = 4 / facts.subsampling_x
      header.traits.append("4:\(chroma):\(facts.subsampling_y == 1 ? chroma : 0)")
    }
    if let scale = [1: 1, 2: 2.54][facts.density_unit],
      let density = ImageMetadata.Density(
        x: scale * Double(facts.density_x), y: scale * Double(facts.density_y))
    {
      header.metadata.density = density
    }
    self.header = header
    self.source = source
    isLossless = structure.isLossless
    coefficientByteCount = facts.coefficient_bytes
  }

  /// Versions of libjpeg differ in what they read. The newer ones open depths that our rows cannot hold.
  private static func facts(of source: ByteSource, structure: JPEGStructure) throws(FileProblem)
    -> imgdsl_jpeg_header
  {
    let coding =
      structure.isHierarchical ? "hierarchical coding" : structure.isLossless ? "lossless coding" : nil
    if structure.precision != 8 {
      let depth = "\(structure.precision)-bit samples"
      throw .unsupported(.jpeg, feature: coding.map { "\($0) with \(depth)" } ?? depth)
    }
    do { return try JPEGHandle().readHeader(of: source) } catch {
      guard case .unsupported = error, let coding else { throw error }
      throw .unsupported(.jpeg, feature: coding)
    }
  }

  func part(for request: DecodingRequest) -> PicturePart {
    isLossless ? wholePicture : reducedPicture(for: request)
  }

  func readerByteCount(for part: PicturePart) -> Int { coefficientByteCount }

  /// A file of several scans must be read whole before its first row.
  var readsRegions: Bool { coefficientByteCount == 0 && !isLossless }

  func makeReader(_ job: DecodingJob) throws -> any RowReader { try JPEGReader(self, job: job) }
}

extension Raster {
  init(_ facts: imgdsl_jpeg_header) {
    let layout = ChannelLayout(isGray: facts.channels == 1, hasAlpha: false)
    self.init(width: facts.width, height: facts.height, layout: layout, sampleType: .uint8)
  }
}
