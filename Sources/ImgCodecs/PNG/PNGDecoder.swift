import ImgPixels

/// Reads PNG files, still and animated.
struct PNGDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let structure: PNGStructure
  /// Nil for a still picture.
  private let frame: Int?

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    self.source = source
    structure = try PNGStructure(source, options: options)
    let frameCount = max(1, structure.frames.count)
    let chosenFrame = try options.chosenFrame(of: frameCount, isAnimation: true)
    // A lone frame is usually the still picture itself.
    let isStill = frameCount == 1 && structure.frames.first?.data.first?.type != "fdAT"
    frame = isStill ? nil : chosenFrame
    if structure.isApples { try ApplePNGReader.check(structure) }
    let start = structure.isApples ? try ApplePNGReader.emptyFile(like: structure, in: source) : source
    var raster = try LibPNGReader(start, width: structure.width, height: structure.height).raster
    // libpng passes over a `tRNS` chunk that does not suit the pixels.
    if !raster.layout.hasAlpha, let chunk = structure.colorChunks.first(where: { $0.type == "tRNS" }) {
      throw chunk.invalid
    }
    if !isStill { raster.layout.hasAlpha = true }
    let traits = (structure.hasPalette ? ["palette"] : []) + (structure.isInterlaced ? ["interlaced"] : [])
    let ancillary = structure.ancillary
    let timeline =
      frameCount > 1 && !structure.isApples
      ? Timeline(
        delays: structure.frames.map(\.delay), loopCount: structure.loopCount, format: ImageFormat.png.name)
      : nil
    header = ImageHeader(
      raster: raster, bitsPerSample: structure.bitDepth, traits: traits, frameCount: frameCount,
      timeline: timeline,
      end: structure.end, colorTags: ancillary.colorTags, metadata: ancillary.metadata,
      warnings: ancillary.warnings)
  }

  func readerByteCount(for part: PicturePart) -> Int {
    // An animation has a canvas and a frame. Its data, like Apple's, is copied into a file in memory.
    let pictureCount = frame != nil ? 2 : structure.isInterlaced ? 1 : 0
    let copied = structure.isApples ? source.count : frame != nil ? source.count / header.frameCount : 0
    return pictureCount * header.raster.byteCount + 3 * copied
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let raster = header.raster
    if structure.isApples { return try ApplePNGReader(source, structure: structure, raster: raster) }
    if let frame {
      return BufferedReader(pixels: try makePlayer(job).frame(at: frame), bytesPerRow: raster.bytesPerRow)
    }
    return try FastPNGReader(source, structure: structure, raster: raster)
      ?? LibPNGReader(source, raster: raster, end: structure.dataEnd)
  }

  func makePlayer(_ job: DecodingJob) -> any FramePlayer {
    PNGAnimation(source: source, structure: structure, raster: header.raster).makePlayer()
  }
}
