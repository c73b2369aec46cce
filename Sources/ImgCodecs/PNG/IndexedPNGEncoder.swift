import ImgKernels
import ImgPixels

/// Writes PNG files with a palette, which can be chosen only once the whole picture is there.
final class IndexedPNGEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let job: EncodingJob
  private let picture: IndexedPicture

  init(_ job: EncodingJob) throws {
    self.job = job
    rowsPerChunk = job.rowsPerChunk()
    picture = try IndexedPicture(job)
  }

  func start(_ output: ByteOutput) {}

  func prepare(_ chunk: RowChunk) -> (ByteOutput) throws -> Void {
    { [picture] _ in picture.append(chunk) }
  }

  func finish(_ output: ByteOutput) throws {
    let (palette, width, height) = (picture.choosePalette(), job.raster.width, job.raster.height)
    try output.write(PNGPreamble.bytes(for: job, palette: palette))
    // To the compressor, rows of packed indices are those of a grey picture.
    let (depth, rowSize) = (palette.pngDepth, (width * palette.pngDepth).dividedRoundingUp(by: 8))
    var packed = job
    packed.raster = Raster(width: rowSize, height: height, layout: .gray, sampleType: .uint8)
    let encoder = PNGEncoder(packed)
    let band = try ByteBuffer(count: min(encoder.rowsPerChunk, height) * rowSize)
    try picture.forEachRow(in: palette) { y, indices in
      if depth < 8 { IndexedRows.pack(indices, count: width, bitsPerIndex: depth) }
      let count = y % encoder.rowsPerChunk + 1
      (band.start + (count - 1) * rowSize).update(from: indices, count: rowSize)
      guard count == encoder.rowsPerChunk || y == height - 1 else { return }
      let bytes = UnsafeMutableRawBufferPointer(start: band.start, count: count * rowSize)
      try encoder.prepare(RowChunk(rows: y + 1 - count..<y + 1, bytes: bytes))(output)
    }
    try encoder.finish(output)
  }
}

extension ColorPalette {
  /// The fewest bits of an index that PNG allows.
  var pngDepth: Int { [1, 2, 4].first { colors.count <= 1 << $0 } ?? 8 }
}
