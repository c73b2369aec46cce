import CCodecs
import ImgPixels

/// Reads any kind of PNG through libpng.
final class LibPNGReader: RowReader {
  let raster: Raster
  private let source: ByteSource
  private let handle: OpaquePointer
  private let passCount: Int
  private var interlacedRows: BufferedReader?

  /// The size is the one that was checked against the limits.
  ///
  /// - Parameter end: Where the last chunk with pixels ends. What follows is not libpng's to judge.
  init(_ source: ByteSource, width: Int, height: Int, end: Int = .max) throws(FileProblem) {
    guard let handle = imgdsl_png_create(source.input(before: end)) else { throw .outOfMemory }
    var shape = imgdsl_png_shape()
    let failure = imgdsl_png_start(handle, width, height, &shape)
    self.source = source
    self.handle = handle
    self.passCount = Int(shape.passes)
    self.raster = Raster(
      width: width, height: height, layout: ChannelLayout(channelCount: Int(shape.channels)),
      sampleType: shape.bytes_per_sample == 2 ? .uint16 : .uint8)
    try ImageFormat.png.check(failure)
  }

  /// For a file whose header has been read before.
  convenience init(_ source: ByteSource, raster: Raster, end: Int = .max) throws(FileProblem) {
    try self.init(source, width: raster.width, height: raster.height, end: end)
    guard self.raster == raster else { throw .changed }
  }

  deinit { imgdsl_png_destroy(handle) }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    guard passCount > 1 else {
      return try ImageFormat.png.check(imgdsl_png_read_rows(handle, destination, count))
    }
    if interlacedRows == nil {
      interlacedRows = BufferedReader(pixels: try readAll(), bytesPerRow: raster.bytesPerRow)
    }
    interlacedRows?.readRows(count, into: destination)
  }

  func readAll() throws(FileProblem) -> ByteBuffer {
    let pixels = try ByteBuffer(count: raster.byteCount)
    for _ in 0..<passCount {
      try ImageFormat.png.check(imgdsl_png_read_rows(handle, pixels.start, raster.height))
    }
    return pixels
  }

  func finish() throws {
    try ImageFormat.png.check(imgdsl_png_finish(handle))
    // libpng skips the Adler-32 sum if it falls outside the last block that it read.
    var chunk = try PNGChunk(in: source, at: PNGChunk.signature.count)
    while chunk.type != "IDAT" { chunk = try PNGChunk(in: source, at: chunk.end) }
    let isSound = [true, false].contains {
      (try? PNGDataStream(source, first: chunk, allowsISAL: $0).finish()) != nil
    }
    guard isSound else { throw FileProblem.damaged(.png, cause: "IDAT: incorrect data check") }
  }
}
