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
    let chosenFrame = try options.chosenFrame(of: frameCount)
    // A lone frame is usually the still picture itself.
    let isStill = frameCount == 1 && structure.frames.first?.data.first?.type != "fdAT"
    frame = isStill ? nil : chosenFrame
    var raster = try LibPNGReader(source, width: structure.width, height: structure.height).raster
    if !isStill { raster.layout.hasAlpha = true }
    let traits = (structure.hasPalette ? ["palette"] : []) + (structure.isInterlaced ? ["interlaced"] : [])
    header = ImageHeader(
      raster: raster, bitsPerSample: structure.bitDepth, traits: traits, frameCount: frameCount,
      colorTags: structure.colorTags, metadata: structure.metadata, warnings: structure.warnings)
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let raster = header.raster
    if let frame {
      let animation = PNGAnimation(source: source, structure: structure, raster: raster)
      return BufferedReader(pixels: try animation.canvas(showing: frame), bytesPerRow: raster.bytesPerRow)
    }
    return try FastPNGReader(source, structure: structure, raster: raster)
      ?? LibPNGReader(source, raster: raster)
  }
}
