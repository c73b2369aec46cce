/// Where a PNG file's pixels are, and everything else in it.
///
/// All chunks are visited, because metadata may follow the pixels and libpng knows neither `cICP` nor animation.
struct PNGStructure: Sendable {
  /// A frame of an animation: its `fcTL` content and its `IDAT` or `fdAT` chunks.
  struct Frame: Sendable {
    let control: [UInt8]
    var data: [PNGChunk] = []
  }

  /// The content of `IHDR`.
  let imageHeader: [UInt8]
  /// Whether it is Apple's variant, which starts with a `CgBI` chunk.
  let isApples: Bool
  private(set) var firstData: PNGChunk?
  /// Where the last `IDAT` chunk ends.
  private(set) var dataEnd = 0
  /// Where `IEND` ends.
  private(set) var end: Int?
  /// `PLTE` and `tRNS`.
  private(set) var colorChunks: [PNGChunk] = []
  private(set) var frames: [Frame] = []
  /// Whether the pixels lie in one run of `IDAT` chunks, with no unknown critical chunk about.
  private(set) var isPlain = true
  private(set) var ancillary = PNGAncillary()
  /// What `acTL` promises.
  private var declaredFrameCount: Int?
  private(set) var loopCount = 0

  var width: Int { imageHeader.integer(at: 0, size: 4) }
  var height: Int { imageHeader.integer(at: 4, size: 4) }
  var bitDepth: Int { Int(imageHeader[8]) }
  var hasPalette: Bool { imageHeader[9] == 3 }
  var isInterlaced: Bool { imageHeader[12] != 0 }

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let signature = try source.bytes(at: 0, count: 8)
    guard signature.count == 8 else { throw .cutOff(.png) }
    guard signature == PNGChunk.signature else {
      throw .damaged(.png, cause: "its signature is wrong, as after a transfer in text mode")
    }
    var chunk = try PNGChunk(in: source, at: 8)
    isApples = chunk.type == "CgBI"
    if isApples { chunk = try PNGChunk(in: source, at: chunk.end) }
    guard chunk.type == "IHDR", chunk.length == 13 else { throw .damaged(.png, cause: "it has no header") }
    imageHeader = try chunk.content(in: source)
    try options.check(width: width, height: height, format: .png)
    while end == nil, let next = try self.chunk(after: chunk, in: source) {
      try take(next, followsData: chunk.type == "IDAT", from: source)
      chunk = next
    }
    guard firstData != nil else { throw .damaged(.png, cause: "it has no image data") }
    if frames.count < declaredFrameCount ?? 0 {
      guard end != nil else { throw .cutOff(.png) }
      ancillary.warn("it has fewer frames than it says")
    }
    try ancillary.checkColor()
  }

  /// A PNG file that libpng can read, with this one's kind of pixels and another size and data.
  func plainFile(from source: ByteSource, size: ArraySlice<UInt8>, data: [[UInt8]]) throws(FileProblem)
    -> ByteSource
  {
    var file = PNGChunk.signature + PNGChunk.encoded("IHDR", Array(size + imageHeader[8...]))
    for chunk in colorChunks { file += try source.bytes(at: chunk.start - 8, count: chunk.length + 12) }
    for part in data { file += PNGChunk.encoded("IDAT", part) }
    return try ByteSource(bytes: file)
  }

  /// Nil if the file breaks off where no pixel need be lost. Decoding finds out whether one is.
  private mutating func chunk(after previous: PNGChunk, in source: ByteSource) throws(FileProblem)
    -> PNGChunk?
  {
    do { return try PNGChunk(in: source, at: previous.end) } catch {
      let rest = try source.bytes(at: previous.end, count: 8)
      // EXIF may hold the orientation.
      guard case .damaged = error, firstData != nil,
        !["IDAT", "fcTL", "fdAT", "eXIf"].contains(where: { rest.has($0, at: 4) })
      else { throw error }
      if rest == PNGChunk.signature { end = previous.end }
      ancillary.warn("it has no end chunk")
      return nil
    }
  }

  private mutating func take(_ chunk: PNGChunk, followsData: Bool, from source: ByteSource)
    throws(FileProblem)
  {
    switch chunk.type {
    case "IDAT":
      if firstData == nil { firstData = chunk } else if !followsData { isPlain = false }
      dataEnd = chunk.end
      fallthrough
    case "fdAT":
      if !frames.isEmpty { frames[frames.count - 1].data.append(chunk) }
    case "IEND":
      end = chunk.end
      if chunk.length > 0 || (try? chunk.content(in: source)) == nil {
        ancillary.warn("its end chunk is damaged")
      }
    case "tRNS" where firstData != nil || imageHeader[9] & 4 != 0 || chunk.length == 0:
      ancillary.warn("its tRNS chunk is out of place, and was ignored")
    case "PLTE", "tRNS":
      guard firstData == nil, !colorChunks.contains(where: { $0.type == chunk.type }) else { return }
      guard chunk.length <= 768 || chunk.type == "PLTE" else { throw chunk.invalid }
      if chunk.type == "tRNS" { _ = try chunk.content(in: source) }
      if chunk.length <= 768 { colorChunks.append(chunk) }
    case "acTL":
      guard firstData == nil else { return }
      let content = chunk.length == 8 ? try chunk.content(in: source) : []
      (declaredFrameCount, loopCount) = (content.integer(at: 0, size: 4), content.integer(at: 4, size: 4))
    case "fcTL" where declaredFrameCount != nil:
      guard chunk.length == 26 else { throw .damaged(.png, cause: "a frame has an invalid header") }
      frames.append(Frame(control: try chunk.content(in: source)))
    case _ where chunk.type.first?.isUppercase == true:
      guard firstData == nil else {
        return ancillary.warn("its \(chunk.type) chunk is unknown, and was ignored")
      }
      isPlain = false
    default:
      try ancillary.take(chunk, followsPixels: firstData != nil, from: source)
    }
  }
}
