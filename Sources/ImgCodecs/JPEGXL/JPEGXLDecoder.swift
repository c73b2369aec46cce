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
    try ImageFormat.jpegXL.check(imgdsl_jxl_read_header(file.start, file.count, limit, &facts, &attachments))
    try ImageFile.Options(maxPixels: limit).check(width: facts.width, height: facts.height, format: .jpegXL)
    if facts.is_cmyk { throw FileProblem.unsupported(.jpegXL, feature: "CMYK") }
    frame = try options.chosenFrame(of: facts.frame_count)
    self.source = source
    let isContainer = file.bytes.first == 0
    looksForSecondPicture = !isContainer && options.frame == nil
    // Lossy pixels have no depth of their own, and linear light would band in 8 bits.
    let isDeep = facts.bits > 8 || facts.is_xyb && facts.transfer == 8
    let raster = Raster(
      width: facts.width, height: facts.height,
      layout: ChannelLayout(isGray: facts.is_gray, hasAlpha: facts.has_alpha),
      sampleType: facts.is_float ? .float32 : isDeep ? .uint16 : .uint8)
    let end = isContainer ? MediaBox.topLevel(of: file.bytes).whole.last?.content.upperBound : nil
    header = ImageHeader(
      raster: raster, bitsPerSample: Int(facts.bits), frameCount: facts.frame_count, end: end)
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
    let (file, pixels) = (try source.whole(as: .jpegXL), try ByteBuffer(count: header.raster.byteCount))
    defer { withExtendedLifetime(file) {} }
    var end = 0
    func decode(as color: UnsafePointer<imgdsl_jxl_color>?) -> imgdsl_failure? {
      imgdsl_jxl_decode(
        file.start, file.count, frame, color, Int32(job.threadCount),
        imgdsl_samples(pixels, raster: header.raster), &end)
    }
    let failure = if let wantedColor { decode(as: [wantedColor.numbers]) } else { decode(as: nil) }
    try ImageFormat.jpegXL.check(failure)
    if looksForSecondPicture { try source.reportSecondPicture(at: end, warn: job.warn) }
    return BufferedReader(pixels: pixels, bytesPerRow: header.raster.bytesPerRow)
  }
}
