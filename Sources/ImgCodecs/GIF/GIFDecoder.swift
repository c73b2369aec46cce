import ImgPixels

/// Reads GIF files, still and animated.
struct GIFDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let animation: GIFAnimation

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let structure = try GIFStructure(source)
    let (screen, frames) = (structure.screen, structure.frames)
    try options.check(width: screen.width, height: screen.height, format: .gif)
    if frames.allSatisfy(\.area.isEmpty) { throw .damaged(.gif, cause: "it has no image data") }
    animation = GIFAnimation(structure, showing: try options.chosenFrame(of: frames.count))
    try animation.checkWork()
    var header = structure.header
    header.raster = Raster(
      width: screen.width, height: screen.height, layout: structure.hasAlpha ? .rgba : .rgb,
      sampleType: .uint8)
    header.traits = ["palette"] + (animation.shown.isInterlaced ? ["interlaced"] : [])
    header.frameCount = frames.count
    self.header = header
    self.source = source
  }

  func readerByteCount(for part: PicturePart) -> Int { animation.isStreamed ? 0 : header.raster.byteCount }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let raster = header.raster
    if animation.isStreamed {
      return try GIFFrameReader(source, frame: animation.shown, hasAlpha: raster.layout.hasAlpha)
    }
    return BufferedReader(
      pixels: try animation.canvas(from: source, raster: raster), bytesPerRow: raster.bytesPerRow)
  }
}
