import ImgPixels

/// Reads BMP files. Uncompressed rows are read as they are needed, and runs are expanded whole.
struct BMPDecoder: ImageDecoder {
  static let fileHeaderSize: Int = 14

  let header: ImageHeader
  private let source: ByteSource
  private let bitmap: DIBHeader
  private let pixels: DIBPixels
  private let rows: StoredRows

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let bitmap = try DIBHeader(source, at: Self.fileHeaderSize, format: .bmp)
    try options.check(width: bitmap.width, height: bitmap.height, format: .bmp)
    _ = try options.chosenFrame(of: 1)
    let fileHeader = try source.bytes(at: 0, count: Self.fileHeaderSize)
    let pixelStart = try Self.pixelStart(stated: fileHeader.unsigned(at: 10), bitmap: bitmap)
    let hasRuns = bitmap.compression == .runLengths
    rows = bitmap.rows(at: pixelStart, count: bitmap.height, bitsPerPixel: bitmap.bitsPerPixel)
    guard (hasRuns ? pixelStart + 2 : rows.pixelEnd) <= source.count else { throw .cutOff(.bmp) }

    // Without bit fields the masks have no standing, but programs name alpha by them all the same.
    var alphaMask = bitmap.alphaMask
    if alphaMask != 0, bitmap.compression == .none,
      try !DIBPixels.uses(alphaMask, in: rows, of: bitmap, source: source)
    {
      alphaMask = 0
    }
    let color = try BMPColor(bitmap, source: source)
    pixels = try DIBPixels(
      bitmap, source: source, pixelStart: pixelStart, alphaMask: alphaMask,
      allowsGray: color.tags == ColorTags())
    var header = ImageHeader(
      raster: Raster(
        width: bitmap.width, height: bitmap.height, layout: pixels.layout, sampleType: pixels.sampleType),
      bitsPerSample: pixels.bitsPerSample,
      traits: (bitmap.hasPalette ? ["palette"] : []) + (hasRuns ? ["RLE"] : []),
      end: max(hasRuns ? fileHeader.unsigned(at: 2) : rows.end, color.end, pixelStart), colorTags: color.tags)
    header.metadata.density = bitmap.density
    if let warning = color.warning { header.warn(warning) }
    if !hasRuns, rows.end > source.count { header.warn("it is cut off after its pixels") }
    self.header = header
    self.source = source
    self.bitmap = bitmap
  }

  /// Some programs leave the offset at zero, or forget to count the masks and the palette.
  private static func pixelStart(stated: Int, bitmap: DIBHeader) throws(FileProblem) -> Int {
    if stated == 0 { return bitmap.paletteEnd }
    guard stated != bitmap.start + bitmap.bytes.unsigned(at: 0) else {
      return bitmap.hasPalette ? bitmap.paletteEnd : bitmap.end
    }
    guard stated >= bitmap.end else { throw .damaged(.bmp, cause: "its pixels start inside its header") }
    return stated
  }

  func readerByteCount(for part: PicturePart) -> Int {
    bitmap.compression == .runLengths ? bitmap.width * bitmap.height : 0
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    guard bitmap.compression == .runLengths else {
      return RowByRowReader(header, makeRow: try pixels.rowMaker(for: rows, in: source))
    }
    let indices = try BMPRunLengths(source, at: rows.start, header: bitmap, warn: job.warn).indices
    return RowByRowReader(header) { y, row in
      let stored = bitmap.isBottomUp ? bitmap.height - 1 - y : y
      try pixels.lookUp(indices.start + stored * bitmap.width, bitsPerIndex: 8, into: row)
    }
  }
}
