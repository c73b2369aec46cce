import CCodecs
import ImgPixels

/// Reads JPEG XL files through libjxl, which decodes a picture whole.
struct JPEGXLDecoder: ImageDecoder {
  private(set) var header: ImageHeader
  private let source: ByteSource
  private let frame: Int
  /// Only decoding finds the end of a bare codestream.
  private let looksForSecondPicture: Bool
  /// What libjxl is to give, where it would not give the file's own colour space.
  private var wantedColor: JPEGXLColor?

  init(_ source: ByteSource, options: ImageFile.Options) throws {
    let file = try source.whole(as: .jpegXL)
    let room = try (0..<3).map { _ in try ByteBuffer(count: ICCProfile.sizeLimit) }
    defer { withExtendedLifetime((file, room)) {} }
    var (facts, attachments) = (imgdsl_jxl_header(), imgdsl_attachments(room))
    // Even finding the frames takes memory in proportion to the size.
    let limit = min(options.maxPixels, 1 << 36)
    var durations: [Int] = []
    let failure = withUnsafeMutablePointer(to: &durations) { durations in
      imgdsl_jxl_read_header(
        file.start, file.count, limit, &facts, &attachments,
        { $0?.assumingMemoryBound(to: [Int].self).pointee.append($1) }, durations)
    }
    try ImageFormat.jpegXL.check(failure)
    try ImageFile.Options(maxPixels: limit).check(width: facts.width, height: facts.height, format: .jpegXL)
    if facts.is_cmyk { throw FileProblem.unsupported(.jpegXL, feature: "CMYK") }
    let isAnimation = facts.frame_count > 1 && facts.ticks > 0
    frame = try options.chosenFrame(of: facts.frame_count, isAnimation: isAnimation)
    self.source = source
    let isContainer = file.bytes.first == 0
    looksForSecondPicture = !isContainer && options.frame == nil && !isAnimation
    // Lossy pixels have no depth of their own, and linear light would band in 8 bits.
    let isDeep = facts.bits > 8 || facts.is_xyb && facts.transfer == 8
    let raster = Raster(
      width: facts.width, height: facts.height,
      layout: ChannelLayout(isGray: facts.is_gray, hasAlpha: facts.has_alpha),
      sampleType: facts.is_float ? .float32 : isDeep ? .uint16 : .uint8)
    let end = isContainer ? MediaBox.topLevel(of: file.bytes).whole.last?.content.upperBound : nil
    header = ImageHeader(
      raster: raster, bitsPerSample: Int(facts.bits), frameCount: facts.frame_count, end: end)
    if isAnimation {
      header.timeline = Timeline(
        delays: durations.map { FrameDelay(ticks: $0 * facts.seconds, perSecond: facts.ticks) },
        loopCount: facts.loop_count, format: ImageFormat.jpegXL.name)
    }
    if facts.is_xyb { header.traits = ["lossy"] }
    header.take(attachments, orientation: Orientation(rawValue: Int(facts.orientation)) ?? .upright)
    takeColor(from: facts)
  }

  private mutating func takeColor(from facts: imgdsl_jxl_header) {
    if let primaries = JPEGXLColor.codePointsOfPrimaries[Int(facts.primaries)],
      JPEGXLColor.sharedTransfers.contains(Int(facts.transfer))
    {
      header.colorTags = ColorTags()
      header.colorTags.takeCodePoints(primaries: Int(primaries), transfer: Int(facts.transfer))
      if facts.is_float, facts.transfer == 8,
        let space = header.colorTags.codePoints.flatMap(CodePoints.colorSpace)
      {
        header.sceneLight = SceneLight(primaries: .adapted(toLinearSRGB: space.toLinearSRGB))
      }
    }
    guard facts.is_xyb, !facts.has_numbers else { return }
    // libjxl cannot convert to a profile, and would give linear sRGB. It is told the profile's numbers instead.
    let space = header.colorTags.iccProfile.flatMap(ICCProfile.init)?.colorSpace
    wantedColor = space.flatMap(JPEGXLColor.init)
    guard wantedColor == nil else { return }
    let matrix = space?.toLinearSRGB ?? .identity
    wantedColor = JPEGXLColor(matrix: matrix, transfer: 13)
    header.colorTags.iccProfile = matrix == .identity ? nil : ICCProfileWriter.profile(toLinearSRGB: matrix)
  }

  /// libjxl holds up to a float for each sample, besides the result.
  func readerByteCount(for part: PicturePart) -> Int {
    let raster = header.raster
    return source.count + raster.byteCount + 4 * raster.layout.count * raster.width * raster.height
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let player = try player(for: job)
    let pixels = try player.frame(at: frame)
    if looksForSecondPicture { try source.reportSecondPicture(at: player.finish(), warn: job.warn) }
    return BufferedReader(pixels: pixels, bytesPerRow: header.raster.bytesPerRow)
  }

  func makePlayer(_ job: DecodingJob) throws -> any FramePlayer { try player(for: job) }

  private func player(for job: DecodingJob) throws(FileProblem) -> JPEGXLPlayer {
    try JPEGXLPlayer(
      file: source.whole(as: .jpegXL), raster: header.raster, color: wantedColor, threadCount: job.threadCount
    )
  }
}
