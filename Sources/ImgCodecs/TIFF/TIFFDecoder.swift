import CCodecs
import ImgPixels

/// Reads TIFF files through libtiff.
struct TIFFDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let pageOffset: Int
  private let namesExtraSamples: Bool
  private let layout: TIFFLayout

  private static let compressionNames: [UInt16: String] = [
    1: "uncompressed", 2: "fax", 3: "fax", 4: "fax", 5: "LZW", 6: "JPEG", 7: "JPEG", 8: "Deflate",
    32773: "PackBits", 32946: "Deflate", 34925: "LZMA", 50000: "Zstandard", 50001: "WebP",
  ]

  /// The fields without which pixels, or what they mean, would change.
  private static let essentialFields: [Int: String] = [
    256: "width", 257: "height", 258: "depth", 259: "compression", Tag.photometric: "colour model",
    266: "bit order", 273: "strips", Tag.orientation: "orientation", 277: "channels", 278: "strips",
    284: "planes", 292: "compression", 293: "compression", 317: "compression", 322: "tiles", 323: "tiles",
    324: "tiles", 332: "inks", Tag.extraSamples: "alpha", 339: "number format", 347: "JPEG tables",
    Tag.iccProfile: "colour profile",
  ]
  private static let yCbCrFields: [Int: String] = [529: "colour model", 530: "subsampling", 532: "range"]

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    guard var tags = TagReader(source) else { throw .cutOff(.tiff) }
    let handle = try TIFFHandle(source)
    let pages = try Self.pageOffsets(handle)
    pageOffset = pages[try options.chosenFrame(of: pages.count)]
    try handle.move(toPageAt: pageOffset)
    let wanted = Tag.descriptive.union([
      Tag.orientation, Tag.xResolution, Tag.yResolution, Tag.resolutionUnit, Tag.xmp, Tag.iccProfile,
      Tag.extraSamples, Tag.photometric,
    ])
    var directory = tags.directory(at: pageOffset, isWanted: wanted.contains)
    try Self.check(handle.page, against: directory, damagedTags: tags.damagedTags)
    namesExtraSamples = directory.fields[Tag.extraSamples] != nil
    layout = try TIFFLayout(handle.page, namesExtraSamples: namesExtraSamples, options: options)

    var header = ImageHeader(raster: layout.raster, isCMYK: layout.model == .cmyk, bitsPerSample: layout.bits)
    header.frameCount = pages.count
    header.traits = [Self.compressionNames[handle.page.compression] ?? "compressed"]
    header.traits += (layout.isTiled ? ["tiled"] : []) + (layout.isPlanar ? ["planar"] : [])
    header.colorTags.iccProfile = directory.fields.removeValue(forKey: Tag.iccProfile)?.bytes
    header.metadata.xmp = directory.fields.removeValue(forKey: Tag.xmp)?.bytes
    if case .lab = layout.model {
      // The rows are sRGB, whatever else the file says.
      header.colorTags = ColorTags()
      directory.children[Tag.exif]?.fields[Tag.colorSpace] = nil
      directory.children[Tag.exif]?.children = [:]
    }
    header.metadata.setTags(directory, from: tags)
    self.header = header
    self.source = source
  }

  /// libtiff passes over a field that it cannot read, and takes its default.
  private static func check(_ page: imgdsl_tiff_page, against directory: TagDirectory, damagedTags: Set<Int>)
    throws(FileProblem)
  {
    let hasPalette = directory.fields[Tag.photometric]?.integer == 3
    if hasPalette, page.photometric != 3 { throw .damaged(.tiff, cause: "its palette is missing or cut off") }
    for tag in damagedTags.sorted() {
      guard let name = essentialFields[tag] ?? (page.photometric == 6 ? yCbCrFields[tag] : nil) else {
        continue
      }
      throw .damaged(.tiff, cause: "the field for its \(name) is invalid or cut off")
    }
  }

  /// libtiff holds a whole strip or tile in its stored form.
  func readerByteCount(for part: PicturePart) -> Int {
    let raster = layout.raster
    let blockCount =
      raster.width.dividedRoundingUp(by: layout.blockWidth)
      * raster.height.dividedRoundingUp(by: layout.blockHeight)
    let stored = layout.isRaw && layout.matchesRaster ? 0 : source.count / header.frameCount / blockCount
    guard layout.model != .other else {
      return stored + 4 * raster.width * raster.height + raster.byteCount / blockCount
    }
    let sizes = TIFFReader.bufferSizes(for: layout)
    return stored + sizes.decoded + sizes.band
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let handle = try TIFFHandle(source)
    try handle.move(toPageAt: pageOffset)
    guard try TIFFLayout(handle.page, namesExtraSamples: namesExtraSamples, options: .inspection) == layout
    else {
      throw FileProblem.changed
    }
    if layout.model == .other { return try convertedWhole(handle) }
    return try TIFFReader(handle, layout: layout)
  }

  /// Thumbnails, the levels of a pyramid and masks are not pages.
  private static func pageOffsets(_ handle: TIFFHandle) throws(FileProblem) -> [Int] {
    let first = handle.page.offset
    var (pages, count) = ([Int](), 0)
    repeat {
      if handle.page.subfile_type & 0b101 == 0 { pages.append(handle.page.offset) }
      count += 1
      guard count < 65_535 else { throw .unsupported(.tiff, feature: "65,535 pages or more") }
    } while try handle.moveToNextPage()
    return pages.isEmpty ? [first] : pages
  }

  private func convertedWhole(_ handle: TIFFHandle) throws(FileProblem) -> BufferedReader {
    let (page, count) = (handle.page, layout.raster.width * layout.raster.height)
    let pixels = try ByteBuffer(count: 4 * count, zeroed: true)
    try ImageFormat.tiff.check(
      imgdsl_tiff_read_converted(handle.pointer, page.width, page.height, pixels.start))
    withExtendedLifetime(handle) {}
    for pixel in 0..<count {
      let packed = pixels.bytes.load(fromByteOffset: 4 * pixel, as: UInt32.self)
      for channel in 0..<3 {
        pixels.start[3 * pixel + channel] = UInt8(truncatingIfNeeded: packed >> (8 * channel))
      }
    }
    return BufferedReader(pixels: pixels, bytesPerRow: layout.raster.bytesPerRow)
  }
}
