import ImgPixels

/// The structure around a raw file's pixels.
///
/// Several of LibRaw's decoders take missing bytes for black without a word, so the file's length is checked here.
struct RawContainer {
  private typealias Field = RawDirectories.Field
  private static let lossyJPEG: Int = 34892

  let source: ByteSource
  let start: [UInt8]
  let directories: RawDirectories?

  init(_ source: ByteSource) throws(FileProblem) {
    self.source = source
    start = try source.bytes(at: 0, count: 128)
    directories = start.has("HEAPCCDR", at: 6) ? nil : RawDirectories(source)
  }

  /// The top boxes of a CR3 file, or those in a range of it: each one's type and content.
  func boxes(in range: Range<Int>? = nil) throws(FileProblem) -> [(type: String, content: Range<Int>)] {
    var (offset, boxes) = (range?.lowerBound ?? 0, [(type: String, content: Range<Int>)]())
    let end = range?.upperBound ?? source.count
    while offset + 8 <= min(end, source.count), boxes.count < 100 {
      let head = try source.bytes(at: offset, count: 16)
      let stated = head.integer(at: 0, size: 4)
      let (headSize, size) =
        stated == 1 ? (16, head.integer(at: 8, size: 8)) : (8, stated == 0 ? end - offset : stated)
      guard size >= headSize else { break }
      boxes.append((head.dropFirst(4).prefix(4).latin1Text, offset + headSize..<offset + size))
      offset += size
    }
    return boxes
  }

  /// Whether the file ends before its pixels do.
  func isCutOff() throws(FileProblem) -> Bool {
    if start.has(RawSignature.fujifilm) {
      return start.count < 108
        || start.integer(at: 100, size: 4) + start.integer(at: 104, size: 4) > source.count
    }
    if start.has("ftyp", at: 4) {
      return try boxes().first { $0.type == "mdat" }.map { $0.content.upperBound > source.count } ?? true
    }
    if start.has(RawSignature.panasonic) { return panasonicEnd > source.count }
    guard let directories else { return false }
    // Sony's early cameras state more bytes than they write.
    if directories.first.fields[Tag.model]?.text?.hasPrefix("DSLR-A") == true { return false }
    var holders =
      directories.sensor.map { [$0] } ?? (start.has("IIR") || start.has("MMOR") ? [directories.first] : [])
    if start.has("CR\u{2}", at: 8), var reader = TagReader(source) {
      let offset = start.integer(at: 12, size: 4, isBigEndian: false)
      if offset >= source.count { return true }
      holders = [reader.directory(at: offset, following: [], isWanted: Field.all.contains)]
    }
    return holders.flatMap(\.blocks).contains { $0.upperBound > source.count }
  }

  /// Checks the JPEG tiles of a DNG file. LibRaw stops silently at a lossless one without its first marker, and for
  /// a damaged lossy one it lets libjpeg print a warning and go on.
  func checkTiles() throws(FileProblem) {
    guard directories?.first.fields[Tag.dngVersion] != nil, let sensor = directories?.sensor,
      let compression = sensor.fields[Field.compression]?.integer,
      compression == 7 || compression == Self.lossyJPEG
    else { return }
    let invalid = FileProblem.damaged(.raw, cause: "one of its tiles is invalid")
    let blocks = sensor.blocks
    guard blocks.reduce(0, { min($0 + $1.count, 1 << 56) }) <= source.count else { throw invalid }
    for block in blocks {
      guard try source.bytes(at: block.lowerBound, count: 3).has("\u{FF}\u{D8}\u{FF}") else { throw invalid }
      guard compression == Self.lossyJPEG, ImageFormat.jpeg.isBuiltIn else { continue }
      do { try Self.decode(tile: source.bytes(at: block.lowerBound, count: block.count)) } catch {
        throw invalid
      }
    }
  }

  private static func decode(tile: [UInt8]) throws {
    let decoder = try JPEGDecoder(ByteSource(bytes: tile), options: ImageFile.Options())
    let region = PixelRect(width: decoder.header.raster.width, height: decoder.header.raster.height)
    let part = decoder.part(for: DecodingRequest(region: region, size: .one))
    let reader = try decoder.makeReader(DecodingJob(part: part) { throw FileProblem.refusedWarning($0) })
    let row = try ByteBuffer(count: part.width * decoder.header.bytesPerDecodedPixel)
    for _ in 0..<part.height { try reader.readRows(1, into: row.start) }
    try reader.finish()
    withExtendedLifetime(row) {}
  }

  /// The least that an RW2 file's length can be. Before version 8, its codings take at least 16 bytes for 14 pixels.
  private var panasonicEnd: Int {
    let (width, height, version, offset) = (2, 3, 0x2D, 0x118)
    guard var reader = TagReader(source) else { return 0 }
    let fields = reader.directory(
      at: reader.firstOffset, following: [], isWanted: [width, height, version, offset].contains
    )
    .fields.mapValues { min($0.integer ?? 0, 1 << 30) }
    let area = fields[version, default: 0] < 8 ? fields[width, default: 0] * fields[height, default: 0] : 0
    return fields[offset, default: 0] + area + area / 10
  }
}
