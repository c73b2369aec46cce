import ImgPixels

/// Where a file has uncompressed rows of equal length.
struct StoredRows: Sendable {
  let start: Int
  let count: Int
  /// The bytes of a row that hold pixels.
  let length: Int
  /// From one row to the next, with any padding.
  let stride: Int
  let isBottomUp: Bool

  init(start: Int, count: Int, bitsPerRow: Int, alignment: Int = 1, isBottomUp: Bool = false) {
    self.start = start
    self.count = count
    self.isBottomUp = isBottomUp
    length = (bitsPerRow + 7) / 8
    stride = (length + alignment - 1) / alignment * alignment
  }

  var end: Int { start + count * stride }
  /// Without the last row's padding.
  var pixelEnd: Int { end - stride + length }

  /// Reads a row, counted from the top, into ``length`` bytes.
  func read(_ row: Int, from source: ByteSource, format: ImageFormat, into bytes: UnsafeMutableRawPointer)
    throws(FileProblem)
  {
    let offset = start + (isBottomUp ? count - 1 - row : row) * stride
    guard try source.read(at: offset, count: length, into: bytes) == length else { throw .cutOff(format) }
  }
}

/// A reader for pictures whose rows are made one at a time.
final class RowByRowReader: RowReader {
  /// Gets the row's number, and where to put it.
  typealias RowMaker = (Int, UnsafeMutableRawPointer) throws -> Void

  private let bytesPerRow: Int
  private let makeRow: RowMaker
  private let verifyEnd: () throws -> Void
  private var row = 0

  init(_ header: ImageHeader, makeRow: @escaping RowMaker, verifyEnd: @escaping () throws -> Void = {}) {
    bytesPerRow = header.raster.width * header.bytesPerDecodedPixel
    self.makeRow = makeRow
    self.verifyEnd = verifyEnd
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    for index in 0..<count { try makeRow(row + index, destination + index * bytesPerRow) }
    row += count
  }

  func finish() throws { try verifyEnd() }
}
