import ImgPixels
import ImgSystem

/// The rows of an image file.
struct DecodedSource: RowSource {
  let name: String
  let bytes: ByteSource
  var file: Fingerprint
  var decoder: any ImageDecoder
  let conversion: ColorConversion?
  let isStrict: Bool
  let hasHighlights: Bool
  var part: PicturePart
  /// Shared by all the parts of a file.
  let found = Locked<[String]>([])

  var fingerprint: Fingerprint {
    var fingerprint = file
    for count in [part.width, part.height] { fingerprint.combine(count) }
    for number in [part.origin.x, part.origin.y, part.pixelSize.x, part.pixelSize.y] {
      fingerprint.combine(number)
    }
    return fingerprint
  }

  var raster: Raster {
    var raster = decoder.header.raster
    raster.layout = conversion?.layout ?? raster.layout
    (raster.width, raster.height) = (part.width, part.height)
    return raster
  }

  var readerByteCount: Int { decoder.readerByteCount(for: part) }
  var warnings: [String] { found.withLock { $0 }.map { "\(name): \($0)".printable } }

  private func warn(_ warning: String) throws {
    if isStrict { throw FileProblem.refusedWarning(warning) }
    found.withLock { if !$0.contains(warning) { $0.append(warning) } }
  }

  /// Whoever is strict wants to hear of damage anywhere.
  var readsRegions: Bool { decoder.readsRegions && !isStrict }

  func preload(threadCount: Int) throws {
    try reading { try decoder.preload(DecodingJob(part: part, warn: warn, threadCount: threadCount)) }
  }

  func makeReader() throws -> any RowReader { try makeReader(region: part.whole, threadCount: 1) }

  func makeReader(region: PixelRect, threadCount: Int) throws -> any RowReader {
    try reading { try Reader(self, region: region, threadCount: threadCount) }
  }

  private func reading<Value>(_ body: () throws -> Value) throws(FileError) -> Value {
    try FileError.naming(name) { try bytes.unchanged(during: body) }
  }

  private final class Reader: RowReader {
    private let source: DecodedSource
    private let decoded: any RowReader
    private let unconvertedRow: ByteBuffer
    private var rowsLeft: Int

    init(_ source: DecodedSource, region: PixelRect, threadCount: Int) throws {
      self.source = source
      decoded = try source.decoder.makeReader(
        DecodingJob(part: source.part, warn: source.warn, threadCount: threadCount, region: region))
      unconvertedRow = try ByteBuffer(
        count: source.conversion == nil
          ? 0 : source.raster.width * source.decoder.header.bytesPerDecodedPixel,
        zeroed: true
      )
      rowsLeft = region.height
    }

    var lookahead: (any Lookahead)? { decoded.lookahead }

    func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
      precondition(count <= rowsLeft, "read past the last row")
      rowsLeft -= count
      try source.reading {
        guard let conversion = source.conversion else {
          return try decoded.readRows(count, into: destination)
        }
        let raster = source.raster
        for row in 0..<count {
          try decoded.readRows(1, into: unconvertedRow.start)
          conversion.convert(
            unconvertedRow.start, to: destination + row * raster.bytesPerRow, count: raster.width)
        }
      }
    }

    func finish() throws {
      try source.reading { try decoded.finish() }
    }
  }
}
