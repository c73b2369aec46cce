import ImgPixels

/// Reads PBM, PGM, PPM, PAM and PFM files.
struct NetpbmDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let format: ImageFormat
  private let file: NetpbmHeader
  private let allowsSecondPicture: Bool

  init(_ source: ByteSource, format: ImageFormat, options: ImageFile.Options) throws(FileProblem) {
    file = try NetpbmHeader(source, format: format)
    try options.check(width: file.width, height: file.height, format: format)
    _ = try options.chosenFrame(of: 1)
    guard (1...65_535).contains(file.maximum) else {
      throw .damaged(format, cause: "its maximum value is \(file.maximum)")
    }
    let leastEnd = file.isPlain ? file.end + file.width * file.height * file.depth : file.rows.end
    guard leastEnd <= source.count else { throw .cutOff(format) }
    let isFloat = file.sampleType == .float32
    header = ImageHeader(
      raster: Raster(
        width: file.width, height: file.height, layout: file.layout, sampleType: file.sampleType),
      isCMYK: file.isCMYK, bitsPerSample: isFloat ? 32 : Int.bitWidth - file.maximum.leadingZeroBitCount,
      traits: file.isPlain ? ["plain"] : [], end: file.isPlain ? nil : leastEnd,
      sceneLight: isFloat ? SceneLight() : nil)
    allowsSecondPicture = options.frame != nil
    self.source = source
    self.format = format
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    if file.isPlain { return try plainReader(job) }
    let (rows, length) = (file.rows, file.width * header.bytesPerDecodedPixel)
    if file.encoding == .integers, rows.length == length { return DirectReader(self) }
    let stored = try ByteBuffer(count: rows.length)
    return RowByRowReader(header) { y, row in
      try rows.read(y, from: source, format: format, into: stored.start)
      unpack(stored.start, into: UnsafeMutableRawBufferPointer(start: row, count: length))
    }
  }

  private func unpack(_ stored: UnsafePointer<UInt8>, into row: UnsafeMutableRawBufferPointer) {
    switch file.encoding {
    case .bits:
      for x in row.indices { row[x] = stored[x / 8] & (0x80 >> (x % 8)) == 0 ? 255 : 0 }
    case .floats(let isBigEndian):
      for offset in stride(from: 0, to: row.count, by: 4) {
        let bits = UnsafeRawPointer(stored).loadUnaligned(fromByteOffset: offset, as: UInt32.self)
        row.storeBytes(
          of: isBigEndian ? bits.bigEndian : bits.littleEndian, toByteOffset: offset, as: UInt32.self)
      }
    default:
      let (used, step) = (header.bytesPerDecodedPixel, file.depth * file.sampleType.byteCount)
      for x in 0..<file.width {
        (row.baseAddress?.advanced(by: x * used))?.copyMemory(from: stored + x * step, byteCount: used)
      }
      normalize(row)
    }
  }

  /// Gives stored integers the machine's byte order and the whole range of their type.
  private func normalize(_ bytes: UnsafeMutableRawBufferPointer) {
    func stretch<Sample: FixedWidthInteger>(_: Sample.Type) {
      let (maximum, samples) = (file.maximum, bytes.assumingMemoryBound(to: Sample.self))
      guard maximum != Sample.max else { return }
      for index in samples.indices {
        samples[index] = Sample(clamping: (Int(samples[index]) * Int(Sample.max) + maximum / 2) / maximum)
      }
    }
    guard file.maximum > 255 else { return stretch(UInt8.self) }
    bytes.swapBigEndianPairs()
    stretch(UInt16.self)
  }

  private func plainReader(_ job: DecodingJob) throws -> any RowReader {
    let text = try ByteCursor(source, at: file.end, format: format)
    let (isBitmap, isWide) = (file.encoding == .plainBits, file.sampleType == .uint16)
    return RowByRowReader(header) { _, start in
      let row = UnsafeMutableRawBufferPointer(start: start, count: header.raster.bytesPerRow)
      for index in 0..<file.width * file.depth {
        let sample = try text.plainSample(maximum: file.maximum, isSingleDigit: isBitmap)
        if isWide {
          row.storeBytes(of: UInt16(sample).bigEndian, toByteOffset: 2 * index, as: UInt16.self)
        } else {
          row[index] = UInt8(isBitmap ? 1 - sample : sample)
        }
      }
      normalize(row)
    } verifyEnd: {
      try text.skipSpacesAndComments()
      let rest = try source.bytes(at: text.offset, count: FileSignature.length)
      if let next = rest.first, (48...57).contains(next) {
        try job.warn("it has more samples than its size needs")
      }
      if !allowsSecondPicture { try source.reportSecondPicture(at: text.offset, warn: job.warn) }
    }
  }

  /// Reads many rows at once, where they have the raster's shape.
  private final class DirectReader: RowReader {
    private let decoder: NetpbmDecoder
    private var offset: Int

    init(_ decoder: NetpbmDecoder) {
      self.decoder = decoder
      offset = decoder.file.end
    }

    func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
      let bytes = UnsafeMutableRawBufferPointer(start: destination, count: count * decoder.file.rows.length)
      guard try decoder.source.read(at: offset, count: bytes.count, into: destination) == bytes.count else {
        throw FileProblem.cutOff(decoder.format)
      }
      offset += bytes.count
      decoder.normalize(bytes)
    }

    func finish() {}
  }
}
