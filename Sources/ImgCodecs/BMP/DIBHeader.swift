/// The header of a device-independent bitmap, as in BMP files and icons: OS/2's two and Windows' five.
struct DIBHeader: Sendable {
  enum Compression: Sendable {
    case none
    case runLengths
    case bitFields
  }

  let format: ImageFormat
  /// Where the header is in its file.
  let start: Int
  /// As long as version 5, with zeros for the fields that the file lacks.
  let bytes: [UInt8]
  let width: Int
  /// An icon's counts the rows of its mask too.
  let height: Int
  let isBottomUp: Bool
  let bitsPerPixel: Int
  let compression: Compression
  /// Where the palette starts, after any masks.
  let end: Int

  static let firstVersionSize: Int = 40
  static let lastVersionSize: Int = 124
  private static let coreSize: Int = 12

  /// OS/2's second header may stop after any field.
  static func isSize(_ size: Int) -> Bool {
    [coreSize, 108, lastVersionSize].contains(size) || (16...64).contains(size) && size.isMultiple(of: 2)
  }

  init(_ source: ByteSource, at start: Int, format: ImageFormat) throws(FileProblem) {
    let stored = try source.bytes(at: start, count: Self.lastVersionSize)
    let size = stored.unsigned(at: 0)
    guard stored.count >= 4 else { throw .cutOff(format) }
    guard Self.isSize(size) else { throw .damaged(format, cause: "its header has \(size) bytes") }
    guard stored.count >= size else { throw .cutOff(format) }
    let isCore = size == Self.coreSize
    let isWindows = [Self.firstVersionSize, 52, 56, 108, Self.lastVersionSize].contains(size)
    let signedHeight = isCore ? stored.unsigned(at: 6, size: 2) : stored.signed(at: 8)
    width = isCore ? stored.unsigned(at: 4, size: 2) : stored.signed(at: 4)
    (height, isBottomUp) = (abs(signedHeight), signedHeight > 0)
    bitsPerPixel = stored.unsigned(at: isCore ? 10 : 14, size: 2)
    let method = stored.prefix(size).unsigned(at: 16)
    compression = try Self.compression(method, bitsPerPixel: bitsPerPixel, format: format)
    // Masks that the header has no room for follow it, and so lie where a longer header has them.
    let masksEnd = compression != .bitFields ? 0 : method == 6 ? 56 : 52
    guard isWindows || masksEnd == 0 else {
      throw .damaged(format, cause: "its header has no place for masks")
    }
    let length = max(size, masksEnd)
    guard stored.count >= length else { throw .cutOff(format) }
    let known = stored.prefix(isWindows ? length : min(size, Self.firstVersionSize))
    bytes = known + [UInt8](repeating: 0, count: Self.lastVersionSize - known.count)
    end = start + length
    self.start = start
    self.format = format
  }

  private static func compression(_ method: Int, bitsPerPixel: Int, format: ImageFormat) throws(FileProblem)
    -> Compression
  {
    switch (method, bitsPerPixel) {
    case (0, 1), (0, 2), (0, 4), (0, 8), (0, 16), (0, 24), (0, 32): return .none
    case (1, 8), (2, 4): return .runLengths
    case (3, 16), (3, 24), (3, 32), (6, 16), (6, 32): return .bitFields
    case (0, 64): throw .unsupported(format, feature: "64 bits a pixel")
    case (3, 1): throw .unsupported(format, feature: "OS/2's Huffman compression")
    case (4, 24): throw .unsupported(format, feature: "OS/2's 24-bit run lengths")
    case (4, _), (5, _): throw .unsupported(format, feature: "a JPEG or PNG picture wrapped for a printer")
    default: throw .damaged(format, cause: "it has \(bitsPerPixel) bits a pixel with compression \(method)")
    }
  }

  var hasPalette: Bool { bitsPerPixel <= 8 }
  var paletteEntrySize: Int { bytes.unsigned(at: 0) == Self.coreSize ? 3 : 4 }

  /// Deep pictures may have a palette too, as a hint for displays with few colours.
  var paletteCount: Int {
    let stated = bytes.unsigned(at: 32)
    return stated == 0 && hasPalette ? 1 << bitsPerPixel : stated
  }

  var paletteEnd: Int { end + paletteCount * paletteEntrySize }

  /// For red, green and blue.
  var colorMasks: [Int] {
    if compression == .bitFields { return [40, 44, 48].map { bytes.unsigned(at: $0) } }
    return bitsPerPixel == 16 ? [0x7C00, 0x3E0, 0x1F] : [0xFF_0000, 0xFF00, 0xFF]
  }

  /// Zero if the header names none that suits the pixels.
  var alphaMask: Int {
    let mask = bytes.unsigned(at: 52)
    let fits = !hasPalette && mask >> bitsPerPixel == 0 && colorMasks.allSatisfy { $0 & mask == 0 }
    return fits ? mask : 0
  }

  var density: ImageMetadata.Density? {
    ImageMetadata.Density(x: Double(bytes.signed(at: 24)) * 0.0254, y: Double(bytes.signed(at: 28)) * 0.0254)
  }

  /// The layout of uncompressed rows of this width and direction.
  func rows(at offset: Int, count: Int, bitsPerPixel: Int) -> StoredRows {
    StoredRows(
      start: offset, count: count, bitsPerRow: width * bitsPerPixel, alignment: 4, isBottomUp: isBottomUp)
  }
}
