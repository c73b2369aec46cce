import ImgPixels

/// An icon's picture in the form of a bitmap, whose colours are followed by a mask of one bit a pixel.
struct IconBitmap: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let pixels: DIBPixels
  private let rows: StoredRows
  /// Nil if the colours have alpha, or the icon has no mask.
  private let mask: StoredRows?

  init(_ source: ByteSource, at bytes: Range<Int>, options: ImageFile.Options) throws(FileProblem) {
    let bitmap = try DIBHeader(source, at: bytes.lowerBound, format: .ico)
    let height = bitmap.height / 2
    try options.check(width: bitmap.width, height: height, format: .ico)
    guard bitmap.compression != .runLengths else { throw .unsupported(.ico, feature: "run lengths") }
    rows = bitmap.rows(at: bitmap.paletteEnd, count: height, bitsPerPixel: bitmap.bitsPerPixel)
    guard rows.end <= source.count else { throw .cutOff(.ico) }

    // Icons from before Windows XP may have 32 bits with no alpha in them.
    var alphaMask = bitmap.compression == .none && bitmap.bitsPerPixel == 32 ? 0xFF00_0000 : bitmap.alphaMask
    if alphaMask != 0, try !DIBPixels.uses(alphaMask, in: rows, of: bitmap, source: source) { alphaMask = 0 }
    let mask = bitmap.rows(at: rows.end, count: height, bitsPerPixel: 1)
    // Some programs leave the mask out, and some only leave it out of the stated size.
    let lacksMask = bytes.upperBound <= rows.end && (mask.end > source.count || bitmap.bitsPerPixel == 32)
    self.mask = alphaMask != 0 || lacksMask ? nil : mask
    guard self.mask?.pixelEnd ?? 0 <= source.count else { throw .cutOff(.ico) }

    pixels = try DIBPixels(
      bitmap, source: source, pixelStart: rows.start, alphaMask: alphaMask, allowsGray: false)
    let layout = self.mask == nil ? pixels.layout : .rgba
    header = ImageHeader(
      raster: Raster(width: bitmap.width, height: height, layout: layout, sampleType: pixels.sampleType),
      bitsPerSample: pixels.bitsPerSample, traits: bitmap.hasPalette ? ["palette"] : [])
    self.source = source
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let makeColors = try pixels.rowMaker(for: rows, in: source)
    guard let mask else { return RowByRowReader(header, makeRow: makeColors) }
    let (width, size) = (header.raster.width, pixels.sampleType.byteCount)
    let (colors, bits) = (try ByteBuffer(count: 3 * size * width), try ByteBuffer(count: mask.length))
    return RowByRowReader(header) { y, row in
      try makeColors(y, colors.start)
      try mask.read(y, from: source, format: .ico, into: bits.start)
      for x in 0..<width {
        // A pixel that would invert the screen is transparent too.
        let isTransparent = bits.start[x / 8] & (0x80 >> (x % 8)) != 0
        let pixel = row + 4 * size * x
        pixel.copyMemory(from: colors.start + 3 * size * x, byteCount: 3 * size)
        (pixel + 3 * size).initializeMemory(as: UInt8.self, repeating: isTransparent ? 0 : 255, count: size)
      }
    }
  }
}
