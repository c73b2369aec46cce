import ImgPixels

/// Reads binary PPM and PGM files.
struct NetpbmDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let format: ImageFormat
  private let dataStart: Int
  /// The sample that means white.
  private let maximum: Int

  init(_ source: ByteSource, format: ImageFormat, options: ImageFile.Options) throws(FileProblem) {
    let start = try source.bytes(at: 0, count: 1 << 16)
    var rest = start.dropFirst(2)
    func isSpace(_ byte: UInt8) -> Bool { byte == 32 || (9...13).contains(byte) }
    func skipComment() {
      if rest.first == UInt8(ascii: "#") { rest = rest.drop { $0 != 10 && $0 != 13 } }
    }
    func number() throws(FileProblem) -> Int {
      skipComment()
      while rest.first.map(isSpace) == true {
        rest.removeFirst()
        skipComment()
      }
      let digits = rest.prefix { (48...57).contains($0) }
      rest = rest.dropFirst(digits.count)
      skipComment()
      guard let next = rest.first else { throw .cutOff(format) }
      guard isSpace(next), let value = Int(digits.latin1Text) else {
        throw .damaged(format, cause: "its header should be a width, a height and a maximum")
      }
      return value
    }
    let (width, height) = (try number(), try number())
    maximum = try number()
    try options.check(width: width, height: height, format: format)
    _ = try options.chosenFrame(of: 1)
    guard (1...65_535).contains(maximum) else {
      throw .damaged(format, cause: "its maximum value is \(maximum)")
    }
    let raster = Raster(
      width: width, height: height, layout: format == .pgm ? .gray : .rgb,
      sampleType: maximum > 255 ? .uint16 : .uint8)
    dataStart = rest.startIndex + 1
    guard dataStart + raster.byteCount <= source.count else { throw .cutOff(format) }
    self.header = ImageHeader(
      raster: raster, bitsPerSample: Int.bitWidth - maximum.leadingZeroBitCount,
      end: dataStart + raster.byteCount)
    self.source = source
    self.format = format
  }

  /// The digit of the signature, from 1 to 7.
  static func kind(of start: [UInt8]) -> Int? {
    guard start.count > 2, start.has("P"), " \t\r\n#".utf8.contains(start[2]) else { return nil }
    let kind = Int(start[1]) - Int(UInt8(ascii: "0"))
    return (1...7).contains(kind) ? kind : nil
  }

  func makeReader(_ job: DecodingJob) -> any RowReader { Reader(self) }

  private final class Reader: RowReader {
    private let file: NetpbmDecoder
    private var offset: Int

    init(_ file: NetpbmDecoder) {
      self.file = file
      offset = file.dataStart
    }

    func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
      let bytes = UnsafeMutableRawBufferPointer(
        start: destination, count: count * file.header.raster.bytesPerRow)
      guard try file.source.read(at: offset, count: bytes.count, into: destination) == bytes.count else {
        throw FileProblem.cutOff(file.format)
      }
      offset += bytes.count
      guard file.maximum > 255 else { return stretch(bytes, as: UInt8.self) }
      bytes.swapBigEndianPairs()
      stretch(bytes, as: UInt16.self)
    }

    func finish() {}

    private func stretch<Sample: FixedWidthInteger>(_ bytes: UnsafeMutableRawBufferPointer, as _: Sample.Type)
    {
      let (maximum, samples) = (file.maximum, bytes.assumingMemoryBound(to: Sample.self))
      guard maximum != Sample.max else { return }
      for index in samples.indices {
        samples[index] = Sample(clamping: (Int(samples[index]) * Int(Sample.max) + maximum / 2) / maximum)
      }
    }
  }
}
