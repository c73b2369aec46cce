/// A JPEG Huffman table, laid out for passing over codes.
@usableFromInline package struct JPEGSkipTable {
  /// The bits that one look-up takes.
  @inlinable package static var width: Int { 12 }
  /// For each value of those bits there are two entries, and then comes the table as a file holds it.
  @inlinable package static var byteCount: Int { 4 << width + 16 + 256 }

  @usableFromInline package let start: UnsafeMutableRawPointer

  package init(start: UnsafeMutableRawPointer) { self.start = start }

  /// The first code's symbol times 256, plus its length. 0 if it is longer than the look-up, or invalid.
  @inlinable package var singles: UnsafeMutablePointer<UInt16> { start.assumingMemoryBound(to: UInt16.self) }
  /// For all the AC codes that end within the look-up: their coefficients times 256, plus their bits with those that
  /// follow them. The top bit is set if the last ends the block.
  @inlinable package var runs: UnsafeMutablePointer<UInt16> { singles + 1 << Self.width }
  /// The number of codes of each length from 1 to 16, then their symbols.
  @inlinable package var stored: UnsafeMutablePointer<UInt8> {
    (start + 4 << Self.width).assumingMemoryBound(to: UInt8.self)
  }
}

/// One block of a JPEG's coded unit.
@usableFromInline package struct JPEGBlock {
  @usableFromInline package let channel: Int
  @usableFromInline package let dc: JPEGSkipTable
  @usableFromInline package let ac: JPEGSkipTable

  package init(channel: Int, dc: JPEGSkipTable, ac: JPEGSkipTable) {
    self.channel = channel
    self.dc = dc
    self.ac = ac
  }
}

/// The codecs' hot loops. Every instruction set's build gives the same bytes.
package protocol CodecLoops: Sendable {
  /// Writes the number of the most promising PNG filter, then `count` filtered bytes.
  func filterPNGRow(
    _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>?, count: Int, pixelSize: Int,
    into output: UnsafeMutablePointer<UInt8>)

  /// Undoes the filters of four rows, each a valid filter number and `count` bytes, with 64 readable bytes after.
  ///
  /// The row above the first must lie `stride` bytes before `rows`. Every row needs 32 spare bytes on each side.
  func unfilterFourPNGRows(
    _ filtered: UnsafePointer<UInt8>, count: Int, pixelSize: Int, into rows: UnsafeMutablePointer<UInt8>,
    stride: Int)

  /// Compresses filtered rows into deflate blocks that end on a byte and are not final, and returns their size.
  ///
  /// 32 zeros must follow the input, and `output` must hold `2 * count + 1024` bytes. `effort` is from 1 to 5.
  func deflatePNGRows(
    _ bytes: UnsafePointer<UInt8>, count: Int, rowSize: Int, pixelSize: Int, effort: Int,
    into output: UnsafeMutablePointer<UInt8>
  ) -> Int

  /// Fills a table's look-ups from its stored form, which has at most 256 symbols. False if its codes overlap.
  func prepare(_ table: JPEGSkipTable) -> Bool

  /// Passes over up to `count` units of a sequential JPEG scan without its stuffed zeros, and adds up each channel's
  /// DC values. It starts no unit past the bit `limit`, after which 4,096 bytes must be readable.
  ///
  /// - Parameter blocks: At most ten.
  /// - Returns: The number of units, or nil at an invalid code.
  func skipJPEGUnits(
    _ count: Int, in bytes: UnsafePointer<UInt8>, from position: inout Int, limit: Int,
    blocks: UnsafeBufferPointer<JPEGBlock>, sums: UnsafeMutablePointer<Int>
  ) -> Int?
}
