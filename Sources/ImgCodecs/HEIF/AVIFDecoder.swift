import CCodecs
import ImgPixels

/// Reads AVIF files through libavif, which decodes a picture whole.
struct AVIFDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let frame: Int
  private let framing: HEIFFraming

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let (container, file) = (try HEIFContainer(source, format: .avif), try AVIFHandle())
    defer { withExtendedLifetime(file) {} }
    // libavif takes a picture past its limit for a damaged one.
    if let (width, height) = container.size(of: container.primaryItem ?? 0) {
      try options.check(width: width, height: height, format: .avif)
      if width * height > AVIFHandle.pixelLimit {
        throw .unsupported(.avif, feature: "more than 268 megapixels")
      }
    }
    let facts = try file.open(container)
    try options.check(width: facts.width, height: facts.height, format: .avif)
    let timeline =
      facts.frame_count > 1 ? AVIFTracks(container.file.bytes)?.timeline(frameCount: facts.frame_count) : nil
    frame = try options.chosenFrame(of: facts.frame_count, isAnimation: timeline != nil)

    var framing = HEIFFraming(width: facts.width, height: facts.height)
    if facts.has_aperture {
      let numbers = withUnsafeBytes(of: facts.aperture) { Array($0.bindMemory(to: Int32.self)) }
      try framing.crop(toAperture: numbers, format: .avif)
    }
    framing.turnAnticlockwise(quarters: Int(facts.quarter_turns))
    if facts.mirror >= 0 { framing.mirror(mode: Int(facts.mirror)) }
    let raster = Raster(
      width: framing.crop.width, height: framing.crop.height,
      layout: ChannelLayout(isGray: facts.chroma == 400, hasAlpha: facts.has_alpha),
      sampleType: facts.bits > 8 ? .uint16 : .uint8)
    var header = ImageHeader(
      raster: raster, bitsPerSample: Int(facts.bits), frameCount: facts.frame_count, timeline: timeline,
      end: container.count)
    if facts.chroma != 400 { header.traits = ["\(facts.chroma)".map(String.init).joined(separator: ":")] }
    header.take(facts.attachments, orientation: framing.orientation)
    header.colorTags.takeCodePoints(primaries: Int(facts.primaries), transfer: Int(facts.transfer))
    header.metadata.hasAttachedGainMap = container.hasGainMap
    self.header = header
    self.source = source
    self.framing = framing
  }

  func part(for request: DecodingRequest) -> PicturePart {
    header.allowsAveraging && framing.crop == framing.storedSize ? reducedPicture(for: request) : wholePicture
  }

  /// The decoder's planes, a grid's copy of them, and the result.
  func readerByteCount(for part: PicturePart) -> Int {
    source.count + 3 * framing.storedSize.area * channelCount * header.raster.sampleType.byteCount
  }

  /// libavif gives grey as RGB.
  private var channelCount: Int { header.raster.layout.hasAlpha ? 4 : 3 }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    try reader(ofFrame: frame, in: open(job), factor: Int(job.part.pixelSize.x))
  }

  func makePlayer(_ job: DecodingJob) throws -> any FramePlayer { Player(self, file: try open(job)) }

  private final class Player: FramePlayer {
    private let decoder: AVIFDecoder
    private let file: AVIFHandle

    init(_ decoder: AVIFDecoder, file: AVIFHandle) { (self.decoder, self.file) = (decoder, file) }

    func frame(at index: Int) throws -> ByteBuffer {
      let raster = decoder.header.raster
      let pixels = try ByteBuffer(count: raster.byteCount)
      try decoder.reader(ofFrame: index, in: file, factor: 1).readRows(raster.height, into: pixels.start)
      return pixels
    }
  }

  private func open(_ job: DecodingJob) throws(FileProblem) -> AVIFHandle {
    // The coded picture states its size again. A tile, an alpha plane or a gain map may be somewhat larger.
    let (file, limit) = (try AVIFHandle(), max(4 * framing.storedSize.area, 1 << 24))
    _ = try file.open(HEIFContainer(source, format: .avif), pixelLimit: limit, threadCount: job.threadCount)
    return file
  }

  private func reader(ofFrame frame: Int, in file: AVIFHandle, factor: Int) throws -> any RowReader {
    let size = framing.storedSize
    var planes = [imgdsl_samples](repeating: imgdsl_samples(), count: 3)
    try ImageFormat.avif.check(imgdsl_avif_decode(file.pointer, frame, &planes))
    guard planes[0].width == size.width, planes[0].height == size.height else {
      throw FileProblem.unexpectedSize(.avif)
    }
    // A thumbnail averages the planes first, which leaves far fewer pixels to convert.
    let averaged = try planes.filter { factor > 1 && $0.start != nil }.map { plane in
      try LibraryPixels(plane, owner: file, format: .avif).averaged(
        across: plane.width < size.width ? factor / 2 : factor,
        down: plane.height < size.height ? factor / 2 : factor)
    }
    defer { withExtendedLifetime((file, averaged)) {} }
    var pixels = try LibraryPixels(
      width: size.width.dividedRoundingUp(by: factor), height: size.height.dividedRoundingUp(by: factor),
      channelCount: channelCount, bits: 8 * header.raster.sampleType.byteCount)
    if averaged.isEmpty {
      try ImageFormat.avif.check(imgdsl_avif_convert(file.pointer, nil, pixels.samples))
      pixels.crop(to: framing.crop)
    } else {
      planes.replaceSubrange(averaged.indices, with: averaged.map(\.samples))
      try ImageFormat.avif.check(imgdsl_avif_convert(file.pointer, planes, pixels.samples))
    }
    return pixels.makeReader(layout: header.raster.layout)
  }
}
