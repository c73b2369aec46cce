import ImgPixels

/// Draws SVG files through librsvg, on any grid of pixels.
struct SVGDecoder: DrawingDecoder {
  /// How deep SVG files may lie in one another's `data:` addresses.
  private static let embeddingLimit: Int = 3

  private(set) var header: ImageHeader
  let exactSize: SIMD2<Double>
  let cost: SVGCost
  private let text: SVGText
  private let stackBytes: Int
  private let maxPixels: Int

  init(_ source: ByteSource, options: ImageFile.Options, embedding: Int = 0) throws(FileProblem) {
    _ = try options.chosenFrame(of: 1)
    text = try SVGText(source)
    let survey = try SVGSurvey(text)
    let cost = survey.cost
    stackBytes = min(32 << 20 + survey.styleReferenceCount << 16, 1 << 30)
    var warnings = survey.warnings
    for address in survey.embedded.lazy.compactMap(DataAddress.init) {
      warnings += try Self.check(address, options: options, embedding: embedding + 1)
    }
    let handle: SVGHandle
    do { handle = try SVGHandle(text, stackBytes: stackBytes) } catch {
      let endsInsideTag = text.bytes[...].bare.last != UInt8(ascii: ">")
      let lacksLastTag = text.bytes.suffix(256).index(of: "svg>") == nil
      throw lacksLastTag && (survey.isOpenEnded || endsInsideTag) ? .cutOff(.svg) : error
    }
    exactSize = try handle.size { (size) throws(FileProblem) in try Self.require(cost, at: size) }
    let (width, height) = (Self.side(exactSize.x), Self.side(exactSize.y))
    try options.check(width: width, height: height, format: .svg)
    header = ImageHeader(
      raster: Raster(width: width, height: height, layout: .rgba, sampleType: .uint8), bitsPerSample: 8)
    if Gzip.hasSignature(try source.bytes(at: 0, count: 2)) { header.traits = ["compressed"] }
    (self.cost, maxPixels) = (cost, options.maxPixels)
    for warning in warnings { header.warn(warning) }
  }

  /// The size of the whole picture on a part's grid.
  private func wholeSize(for part: PicturePart) -> SIMD2<Double> {
    SIMD2(Double(header.raster.width), Double(header.raster.height)) / part.pixelSize
  }

  func canDraw(_ part: PicturePart) -> Bool {
    let whole = wholeSize(for: part)
    return max(part.width, part.height) <= Raster.maximumSide && part.width * part.height <= maxPixels
      && cost.obstacle(at: whole) == nil && (cost.layers == 0 || whole.x * whole.y < Double(maxPixels) + 1)
  }

  /// librsvg's elements take about ten times the room of their text.
  func readerByteCount(for part: PicturePart) -> Int {
    let layers = min(cost.layerByteCount(at: wholeSize(for: part)), 1e15)
    return 10 * text.bytes.count + 4 * part.width * SVGReader.bandHeight(for: part, cost: cost) + Int(layers)
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    try Self.require(cost, at: wholeSize(for: job.part))
    return try SVGReader(SVGHandle(text, stackBytes: stackBytes), decoder: self, part: job.part)
  }

  private static func require(_ cost: SVGCost, at size: SIMD2<Double>) throws(FileProblem) {
    if let obstacle = cost.obstacle(at: size) { throw .unsupported(.svg, feature: obstacle) }
  }

  /// Rounds up, as rsvg-convert does. The drawing is stretched to fill its pixels.
  private static func side(_ length: Double) -> Int {
    length > 0 ? max(1, Int(saturating: length - 1e-3, rounding: .up)) : 0
  }

  /// Holds an embedded picture to our limits, since librsvg has none for it. Returns warnings.
  private static func check(_ address: DataAddress, options: ImageFile.Options, embedding: Int)
    throws(FileProblem) -> [String]
  {
    let options = ImageFile.Options(maxPixels: options.maxPixels, frame: 0)
    let isCompressed = Gzip.hasSignature(address.content)
    if isCompressed || SVGText.startsDrawing(address.content) {
      guard !isCompressed, embedding <= embeddingLimit else {
        throw .unsupported(.svg, feature: "drawings inside it that are compressed or deeply nested")
      }
      let inner = try SVGDecoder(ByteSource(bytes: address.content), options: options, embedding: embedding)
      try require(inner.cost, at: inner.exactSize)
      return inner.header.warnings
    }
    do {
      let format = try ImageFile(bytes: address.content, options: options).format
      return ["png", "jpeg", "gif", "bmp"].contains(format.name)
        ? [] : ["it holds \(format.kindOfFile), which not every librsvg draws"]
    } catch {
      switch error.problem {
      case .tooManyPixels, .sideTooLong: throw error.problem
      case .damaged(let format, let cause):
        throw .damaged(.svg, cause: "in a \(format) picture inside it, \(cause)")
      case .notAnImage where address.mediaType.hasPrefix("image/"):
        return ["a picture inside it is in no known format"]
      default: return []
      }
    }
  }
}
