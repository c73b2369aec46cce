import ImgPixels

/// Holds one rendered frame until its turn comes.
package final class FrameSink: RowSink {
  package let raster: Raster
  package let rowsPerChunk: Int
  let pixels: ByteBuffer
  private let prepareRows: @Sendable (UnsafeMutableRawBufferPointer) -> Void

  init(raster: Raster, prepareRows: @escaping @Sendable (UnsafeMutableRawBufferPointer) -> Void = { _ in })
    throws(FileProblem)
  {
    (self.raster, self.prepareRows) = (raster, prepareRows)
    rowsPerChunk = 1
    pixels = try ByteBuffer(count: raster.byteCount)
  }

  package func prepare(_ chunk: RowChunk) -> () throws -> Void {
    prepareRows(chunk.bytes)
    bytes(of: chunk.rows).copyMemory(from: UnsafeRawBufferPointer(chunk.bytes))
    return {}
  }

  func bytes(of rows: Range<Int>) -> UnsafeMutableRawBufferPointer { pixels.rows(rows, of: raster) }
}

extension ImageWriter {
  /// Where to render the picture, if it cannot be written at once.
  package func makeSink() throws(FileError) -> FrameSink {
    try FileError.naming(name) { try FrameSink(raster: raster) }
  }

  /// Compresses a whole picture, and returns the step that writes and commits it.
  package func prepare(_ frame: FrameSink) throws -> () throws -> Void {
    let steps = try raster.bands(ofHeight: rowsPerChunk).map {
      try prepare(RowChunk(rows: $0, bytes: frame.bytes(of: $0)))
    }
    return { [self] in
      try withExtendedLifetime(frame) { for step in steps { try step() } }
      try commit()
    }
  }
}

extension Raster {
  func bands(ofHeight count: Int) -> [Range<Int>] {
    stride(from: 0, to: height, by: count).map { $0..<min($0 + count, height) }
  }
}

extension ByteBuffer {
  func rows(_ rows: Range<Int>, of raster: Raster) -> UnsafeMutableRawBufferPointer {
    UnsafeMutableRawBufferPointer(
      start: start + rows.lowerBound * raster.bytesPerRow, count: rows.count * raster.bytesPerRow)
  }
}
