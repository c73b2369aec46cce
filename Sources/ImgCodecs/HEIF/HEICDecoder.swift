import CCodecs
import ImgPixels

/// Reads HEIC files through libheif, which decodes a picture whole.
///
/// The crop and the turn are applied here: libheif is slow at them, and cannot mirror more than 8 bits.
struct HEICDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let item: Int
  private let framing: HEIFFraming
  private let isPremultiplied: Bool

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let container = try HEIFContainer(source, format: .heic)
    guard container.primaryItem != nil || !container.hasTracks else {
      throw .unsupported(.heic, feature: "a video sequence without a still picture")
    }
    let (companions, hasGainMap, types) = (container.companions, container.hasGainMap, container.itemTypes)
    var pictures = try HEICHandle(container).pictures.filter { !companions.contains($0) }
    // The first frame is the picture that viewers show.
    if let primary = container.primaryItem.flatMap(pictures.firstIndex) {
      pictures.insert(pictures.remove(at: primary), at: 0)
    }
    guard !pictures.isEmpty else { throw .damaged(.heic, cause: "it has no picture") }
    item = pictures[try options.chosenFrame(of: pictures.count)]
    let properties = container.properties(of: item)
    container.hideFraming(of: item)
    let file = try HEICHandle(container)
    defer { withExtendedLifetime(file) {} }
    let facts = try file.select(item)
    try options.check(width: facts.width, height: facts.height, format: .heic)
    guard (8...16).contains(facts.bits) else { throw .damaged(.heic, cause: "it does not state its depth") }
    if !facts.has_alpha, container.hasAlpha(item) {
      throw .unsupported(.heic, feature: "alpha of another size than its colours")
    }

    let framing = try HEIFFraming(width: facts.width, height: facts.height, properties: properties)
    let inputs = container.inputs(of: item)
    let coded = container.properties(of: inputs.first ?? item)
    // Such an item is another one, cropped or turned. libheif would leave out that one's own crop and turn.
    if types[item] == "iden", coded.contains(where: { HEIFFraming.propertyTypes.contains($0.type) }) {
      throw .unsupported(.heic, feature: "a picture that is cropped or turned twice")
    }
    // libheif would leave the rest black.
    if types[item] == "grid", let tile = inputs.first.flatMap(container.size),
      min(tile.width, tile.height) > 0,
      facts.width.dividedRoundingUp(by: tile.width) * facts.height.dividedRoundingUp(by: tile.height)
        > inputs.count
    {
      throw .damaged(.heic, cause: "its tiles do not cover the picture")
    }
    // The decoder's configuration has the chroma format, which is 0 for none. An overlay's inputs may differ in it.
    let isGray =
      types[item] != "iovl"
      && coded.contains { $0.type == "hvcC" && $0.content.integer(at: 16, size: 1) & 3 == 0 }
    let raster = Raster(
      width: framing.crop.width, height: framing.crop.height,
      layout: ChannelLayout(isGray: isGray, hasAlpha: facts.has_alpha),
      sampleType: facts.bits > 8 ? .uint16 : .uint8)
    var header = ImageHeader(
      raster: raster, bitsPerSample: Int(facts.bits), traits: types[item] == "grid" ? ["grid"] : [],
      frameCount: pictures.count, end: container.count)
    header.take(facts.attachments, orientation: framing.orientation)
    header.colorTags.takeCodePoints(primaries: Int(facts.primaries), transfer: Int(facts.transfer))
    header.metadata.hasAttachedGainMap = hasGainMap
    if container.hasTracks { header.warn("its video sequence was ignored") }
    self.header = header
    self.source = source
    self.framing = framing
    isPremultiplied = facts.has_alpha && facts.is_premultiplied
  }

  func part(for request: DecodingRequest) -> PicturePart {
    header.allowsAveraging ? reducedPicture(for: request) : wholePicture
  }

  /// libheif holds the picture as planes and again interleaved, and one that is no grid also as it was coded.
  func readerByteCount(for part: PicturePart) -> Int {
    source.count + (header.traits.isEmpty ? 3 : 2) * framing.storedSize.area * decodedBytesPerPixel
  }

  /// libheif gives grey as RGB.
  private var decodedBytesPerPixel: Int {
    (header.raster.layout.hasAlpha ? 4 : 3) * header.raster.sampleType.byteCount
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let container = try HEIFContainer(source, format: .heic)
    container.hideFraming(of: item)
    let file = try HEICHandle(container)
    _ = try file.select(item)
    var pixels = try file.decode(threadCount: job.threadCount)
    let (rows, layout) = (pixels.rows, header.raster.layout)
    guard PixelRect(x: 0, y: 0, width: rows.width, height: rows.height) == framing.storedSize,
      rows.bytesPerPixel == decodedBytesPerPixel
    else { throw FileProblem.unexpectedSize(.heic) }
    pixels.crop(to: framing.crop)
    let factor = Int(job.part.pixelSize.x)
    if factor > 1 { pixels = try pixels.averaged(across: factor, down: factor) }
    return pixels.makeReader(layout: layout, isPremultiplied: isPremultiplied)
  }
}
