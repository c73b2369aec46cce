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

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    guard var tags = TagReader(source) else { throw .cutOff(.tiff) }
    let clues = tags.directory(at: tags.firstOffset, following: []) {
      [Tag.subdirectories, Tag.dngVersion].contains($0)
    }
    let handle = try TIFFHandle(source)
    // A raw file starts with a thumbnail, which must not pass for the photograph.
    if clues.fields[Tag.dngVersion] != nil || !clues.isEmpty && handle.page.subfile_type & 1 != 0 {
      throw .notAnImage("a raw photograph")
    }
    let pages = try Self.pageOffsets(handle)
    pageOffset = pages[try options.chosenFrame(of: pages.count)]
    try handle.move(toPageAt: pageOffset)
    namesExtraSamples = !tags.directory(at: pageOffset, following: []) { $0 == Tag.extraSamples }.isEmpty
    layout = try TIFFLayout(handle.page, namesExtraSamples: namesExtraSamples, options: options)

    var header = ImageHeader(raster: layout.raster, isCMYK: layout.model == .cmyk, bitsPerSample: layout.bits)
    header.frameCount = pages.count
    header.traits = [Self.compressionNames[handle.page.compression] ?? "compressed"]
    header.traits += (layout.isTiled ? ["tiled"] : []) + (layout.isPlanar ? ["planar"] : [])
    let wanted = Tag.descriptive.union([
      Tag.orientation, Tag.xResolution, Tag.yResolution, Tag.resolutionUnit, Tag.xmp, Tag.iccProfile,
    ])
    var directory = tags.directory(at: pageOffset, isWanted: wanted.contains)
    header.colorTags.iccProfile = directory.fields.removeValue(forKey: Tag.iccProfile)?.bytes
    header.metadata.xmp = directory.fields.removeValue(forKey: Tag.xmp)?.bytes
    header.metadata.setTags(directory)
    self.header = header
    self.source = source
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let handle = try TIFFHandle(source)
    try handle.move(toPageAt: pageOffset)
    guard try TIFFLayout(handle.page, namesExtraSamples: namesExtraSamples, options: .inspection) == layout
    else {
      throw FileProblem.changed(.tiff)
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
