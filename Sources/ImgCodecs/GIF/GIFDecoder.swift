import ImgPixels

/// Reads GIF files, still and animated.
struct GIFDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let animation: GIFAnimation
  private let frame: Int

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let structure = try GIFStructure(source)
    let (screen, frames) = (structure.screen, structure.frames)
    try options.check(width: screen.width, height: screen.height, format: .gif)
    if frames.allSatisfy(\.area.isEmpty) { throw .damaged(.gif, cause: "it has no image data") }
    var header = structure.header
    header.raster = Raster(
      width: screen.width, height: screen.height, layout: structure.hasAlpha ? .rgba : .rgb,
      sampleType: .uint8)
    frame = try options.chosenFrame(of: frames.count, isAnimation: true)
    animation = GIFAnimation(structure, raster: header.raster)
    try animation.checkWork(toReach: frame)
    header.traits = ["palette"] + (frames[frame].isInterlaced ? ["interlaced"] : [])
    header.frameCount = frames.count
    if frames.count > 1 {
      header.timeline = Timeline(
        delays: frames.map { FrameDelay(ticks: $0.control.delay, perSecond: 100) },
        loopCount: structure.loopCount ?? 1, format: ImageFormat.gif.name)
      header.largestFrame = frames.map(\.area).max { $0.area < $1.area }
    }
    self.header = header
    self.source = source
  }

  func readerByteCount(for part: PicturePart) -> Int {
    animation.streamedFrame(at: frame) == nil ? header.raster.byteCount : 0
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    if let streamed = animation.streamedFrame(at: frame) {
      return try GIFFrameReader(source, frame: streamed, hasAlpha: header.raster.layout.hasAlpha)
    }
    return BufferedReader(
      pixels: try makePlayer(job).frame(at: frame), bytesPerRow: header.raster.bytesPerRow)
  }

  func makePlayer(_ job: DecodingJob) -> any FramePlayer { animation.makePlayer(source: source) }
}
