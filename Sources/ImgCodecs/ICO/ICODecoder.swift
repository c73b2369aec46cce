import ImgPixels

/// Reads the largest picture of an icon, and of those the deepest.
struct ICODecoder: ImageDecoder {
  /// A PNG picture is copied into memory. The largest in use have 1,024 pixels a side.
  private static let pngSizeLimit: Int = 64_000_000

  let header: ImageHeader
  private let picture: any ImageDecoder

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let directory = try IconDirectory(source)
    guard let best = directory.best else { throw .damaged(.ico, cause: "it has no picture") }
    if let problem = best.problem { throw problem }
    picture =
      best.isPNG
      ? try Self.png(at: best.bytes, in: source, options: options)
      : try IconBitmap(source, at: best.bytes, options: options)
    _ = try options.chosenFrame(of: 1)
    var header = picture.header
    header.frameCount = 1
    header.end = directory.entries.map(\.bytes.upperBound).max()
    if header.end ?? 0 > source.count {
      header.warn("it is cut off, but its largest picture is whole")
    } else if directory.entries.contains(where: { $0.problem != nil }) {
      header.warn("one of its smaller pictures is damaged")
    }
    self.header = header
  }

  private static func png(at bytes: Range<Int>, in source: ByteSource, options: ImageFile.Options)
    throws(FileProblem) -> PNGDecoder
  {
    guard min(bytes.upperBound, source.count) - bytes.lowerBound <= pngSizeLimit else {
      throw .unsupported(.ico, feature: "a PNG picture of more than \(pngSizeLimit) bytes")
    }
    var options = options
    options.frame = 0
    return try PNGDecoder(
      ByteSource(bytes: source.bytes(at: bytes.lowerBound, count: bytes.count)), options: options)
  }

  func readerByteCount(for part: PicturePart) -> Int { picture.readerByteCount(for: part) }
  func makeReader(_ job: DecodingJob) throws -> any RowReader { try picture.makeReader(job) }
}
