import ImgKernels
import ImgPixels

/// Reads the common kinds of PNG several times as fast as libpng: 8 or 16 bits, no palette, not interlaced.
///
/// libpng stays the judge. At anything irregular it takes over, and either names the damage or reads on.
final class FastPNGReader: RowReader {
  private let source: ByteSource
  private let raster: Raster
  private let dataEnd: Int
  private let loops: any CodecLoops
  private let stream: PNGDataStream
  /// Rows decoded at a time: a multiple of four that stays in the cache.
  private let blockHeight: Int
  private let filtered: ByteBuffer
  /// The last row of the previous block, then this block's rows, each between margins.
  private let rows: ByteBuffer
  private var decoded: Range<Int> = 0..<0
  private var nextRow = 0
  private(set) var fallback: LibPNGReader?

  private static let margin = 32

  /// Nil for other kinds of PNG.
  init?(
    _ source: ByteSource, structure: PNGStructure, raster: Raster,
    loops: any CodecLoops = InstructionSet.preferred.loops, allowsISAL: Bool = true
  ) throws(FileProblem) {
    let hasStoredAlpha = structure.imageHeader[9] & 4 != 0
    guard let first = structure.firstData, structure.isPlain, !structure.isInterlaced, !structure.hasPalette,
      structure.bitDepth >= 8, raster.layout.hasAlpha == hasStoredAlpha
    else { return nil }
    self.source = source
    self.raster = raster
    self.loops = loops
    dataEnd = structure.dataEnd
    stream = try PNGDataStream(source, first: first, allowsISAL: allowsISAL)
    blockHeight = 4 * (65_536 / raster.bytesPerRow).clamped(to: 1...raster.height.dividedRoundingUp(by: 4))
    filtered = try ByteBuffer(count: blockHeight * (raster.bytesPerRow + 1) + 64, zeroed: true)
    rows = try ByteBuffer(count: (blockHeight + 1) * (raster.bytesPerRow + 2 * Self.margin), zeroed: true)
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    let rowSize = raster.bytesPerRow
    for index in 0..<count {
      if fallback == nil, nextRow == decoded.upperBound { try orFallBack(decodeBlock) }
      let target = UnsafeMutableRawBufferPointer(start: destination + index * rowSize, count: rowSize)
      if let fallback { return try fallback.readRows(count - index, into: destination + index * rowSize) }
      target.copyMemory(
        from: UnsafeRawBufferPointer(start: row(nextRow - decoded.lowerBound), count: rowSize))
      if raster.sampleType == .uint16 { target.swapBigEndianPairs() }
      nextRow += 1
    }
  }

  func finish() throws {
    if fallback == nil { try orFallBack(stream.finish) }
    try fallback?.finish()
  }

  private var stride: Int { raster.bytesPerRow + 2 * Self.margin }

  private func row(_ index: Int) -> UnsafeMutablePointer<UInt8> {
    rows.start + (index + 1) * stride + Self.margin
  }

  private func decodeBlock() throws {
    let (count, rowSize) = (min(blockHeight, raster.height - nextRow), raster.bytesPerRow)
    if nextRow > 0 { row(-1).update(from: row(blockHeight - 1), count: rowSize) }
    try stream.read(count * (rowSize + 1), into: filtered.start)
    guard (0..<count).allSatisfy({ filtered.start[$0 * (rowSize + 1)] <= 4 }) else {
      throw PNGDataStream.Irregularity()
    }
    // The last group may run into stale rows, which are valid and are not used.
    for first in Swift.stride(from: 0, to: count, by: 4) {
      loops.unfilterFourPNGRows(
        filtered.start + first * (rowSize + 1), count: rowSize, pixelSize: raster.bytesPerPixel,
        into: row(first),
        stride: stride)
    }
    decoded = nextRow..<nextRow + count
  }

  private func orFallBack(_ step: () throws -> Void) throws {
    do {
      try step()
    } catch is PNGDataStream.Irregularity {
      let reader = try LibPNGReader(source, raster: raster, end: dataEnd)
      for _ in 0..<nextRow { try reader.readRows(1, into: filtered.start) }
      fallback = reader
    }
  }
}
