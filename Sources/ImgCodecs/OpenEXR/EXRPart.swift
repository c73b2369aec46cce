import ImgPixels

/// The shape of one picture in an OpenEXR file, and where its chunks are. Of several resolutions, it is the full one.
struct EXRPart: Sendable {
  /// The limit on a chunk with all its channels, once it is decompressed.
  private static let chunkSizeLimit: Int = 1_000_000_000
  private static let channelLimit: Int = 4096

  let index: Int
  let count: Int
  let header: EXRHeader
  let channels: [EXRChannel]
  let compression: EXRCompression
  /// The pixels that are stored.
  let data: (x: Range<Int>, y: Range<Int>)
  /// The picture's frame.
  let display: (x: Range<Int>, y: Range<Int>)
  /// A tile, or a band of rows. It is no larger than the data.
  let chunkSize: SIMD2<Int>
  private let source: ByteSource
  private let tableStart: Int
  /// The bytes of a chunk before its size: its part's number, and its place.
  private let leaderSize: Int

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let (headers, end, hasParts) = try EXRHeader.all(in: source)
    (index, count) = (try options.chosenFrame(of: headers.count), headers.count)
    let header = headers[index]
    if header.isDeep { throw .unsupported(.exr, feature: "deep data, with many samples in a pixel") }
    func required(_ name: String, type: String, size: Int) throws(FileProblem) -> [UInt8] {
      guard let bytes = header.bytes(name, type: type), bytes.count >= size else {
        throw .damaged(.exr, cause: "its header has no valid '\(name)'")
      }
      return bytes
    }
    func window(_ name: String) throws(FileProblem) -> (x: Range<Int>, y: Range<Int>) {
      let box = try required(name, type: "box2i", size: 16)
      let (left, top) = (box.signed(at: 0), box.signed(at: 4))
      let (right, bottom) = (box.signed(at: 8) + 1, box.signed(at: 12) + 1)
      try options.check(width: right - left, height: bottom - top, format: .exr)
      return (left..<right, top..<bottom)
    }
    (display, data) = (try window("displayWindow"), try window("dataWindow"))
    let method = try required("compression", type: "compression", size: 1)[0]
    guard let compression = EXRCompression(rawValue: method) else {
      throw .unsupported(.exr, feature: "compression \(method)")
    }
    var size = SIMD2(data.x.count, compression.rowsPerChunk)
    if header.isTiled {
      let tiles = try required("tiles", type: "tiledesc", size: 9)
      size = SIMD2(tiles.unsigned(at: 0), tiles.unsigned(at: 4))
      guard size.min() > 0 else { throw .damaged(.exr, cause: "its tiles are empty") }
    }
    guard let channels = EXRChannel.list(try required("channels", type: "chlist", size: 1)) else {
      throw .damaged(.exr, cause: "its list of channels is invalid")
    }
    chunkSize = pointwiseMin(size, SIMD2(data.x.count, data.y.count))
    let earlierChunks = headers[..<index].map { $0.bytes("chunkCount", type: "int")?.unsigned(at: 0) ?? 0 }
    tableStart = end + 8 * earlierChunks.reduce(0, +)
    leaderSize = (hasParts ? 4 : 0) + (header.isTiled ? 16 : 4)
    (self.source, self.header, self.channels, self.compression) = (source, header, channels, compression)
    try checkChannels()
  }

  private func checkChannels() throws(FileProblem) {
    guard channels.count <= Self.channelLimit, largestChunkByteCount <= Self.chunkSizeLimit else {
      throw .unsupported(
        .exr,
        feature:
          "more than \(Self.channelLimit) channels, or chunks of more than \(Self.chunkSizeLimit) bytes")
    }
    for channel in channels where channel.sampling != .one {
      let fitsAcross = [data.x.lowerBound, data.x.count].allSatisfy { $0.isMultiple(of: channel.sampling.x) }
      let fitsDown = [data.y.lowerBound, data.y.count].allSatisfy { $0.isMultiple(of: channel.sampling.y) }
      guard fitsAcross, fitsDown, !header.isTiled else {
        throw .damaged(.exr, cause: "a channel's sampling does not suit its size")
      }
    }
  }

  var columnCount: Int { data.x.count.dividedRoundingUp(by: chunkSize.x) }
  var chunkCount: Int { columnCount * data.y.count.dividedRoundingUp(by: chunkSize.y) }
  var largestChunkByteCount: Int { chunkSize.x * chunkSize.y * channels.reduce(0) { $0 + $1.sampleSize } }

  /// Where each chunk starts, from left to right and from top to bottom.
  func chunkOffsets() throws(FileProblem) -> [Int] {
    guard tableStart + 8 * chunkCount <= source.count else { throw .cutOff(.exr) }
    let table = try source.bytes(at: tableStart, count: 8 * chunkCount)
    let offsets = (0..<chunkCount).map { table.unsigned(at: 8 * $0, size: 8) }
    // A program fills in the table when it closes the file.
    if offsets.contains(0) { throw .damaged(.exr, cause: "it is cut off, or was never finished") }
    return offsets
  }

  /// The compressed bytes of the chunk at an offset.
  func content(ofChunkAt offset: Int) throws(FileProblem) -> Range<Int> {
    let start = offset + leaderSize + 4
    let end = start + (try source.bytes(at: start - 4, count: 4).unsigned(at: 0))
    guard end <= source.count else { throw .cutOff(.exr) }
    return start..<end
  }
}
