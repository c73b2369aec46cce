import ImgPixels

/// Writes BMP files of 24 bits, or of 32 with alpha.
///
/// For the sake of old programs, the rows go from the bottom up, and the header is the first version's unless there is
/// alpha or a profile.
final class BMPEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let job: EncodingJob
  private let rows: StoredRows
  private let profile: [UInt8]
  private let spool = Spool()

  init(_ job: EncodingJob) throws(FileProblem) {
    let raster = job.raster
    self.job = job
    rowsPerChunk = job.rowsPerChunk()
    profile = job.colorTags.iccProfile ?? []
    let headerSize =
      raster.layout.hasAlpha || !profile.isEmpty ? DIBHeader.lastVersionSize : DIBHeader.firstVersionSize
    rows = StoredRows(
      start: BMPDecoder.fileHeaderSize + headerSize, count: raster.height, bitsPerRow: 8 * raster.bytesPerRow,
      alignment: 4, isBottomUp: true)
    guard rows.end + profile.count <= UInt32.max else {
      throw .encodingFailed(
        "\(raster.width) x \(raster.height) pixels are more than the 4 GB that a BMP file can hold; use PNG or TIFF"
      )
    }
  }

  /// The fields that every version of the header starts with.
  static func header(
    size: Int, width: Int, height: Int, bitsPerPixel: Int, hasMasks: Bool = false, byteCount: Int,
    density: ImageMetadata.Density? = nil
  ) -> [UInt8] {
    let perMetre = [density?.x, density?.y].map { Int(saturating: ($0 ?? 0) / 0.0254) }
    let shape =
      [UInt8](littleEndian: size, width, height, size: 4) + [UInt8](littleEndian: 1, bitsPerPixel, size: 2)
    return shape + [UInt8](littleEndian: hasMasks ? 3 : 0, byteCount, perMetre[0], perMetre[1], 0, 0, size: 4)
  }

  func start(_ output: ByteOutput) {}

  func prepare(_ chunk: RowChunk) throws -> (ByteOutput) throws -> Void {
    let raster = job.raster
    let band = try ByteBuffer(count: chunk.rows.count * rows.stride, zeroed: true)
    guard let pixels = chunk.bytes.baseAddress else { return { _ in } }
    for row in 0..<chunk.rows.count {
      DIBPixels.swapRedAndBlue(
        from: pixels + row * raster.bytesPerRow, step: raster.bytesPerPixel,
        to: band.start + (chunk.rows.count - 1 - row) * rows.stride, layout: raster.layout,
        count: raster.width)
    }
    return { [spool] _ in try spool.append(UnsafeRawBufferPointer(band.bytes)) }
  }

  func finish(_ output: ByteOutput) throws {
    try output.write(preamble)
    let bandSize = rowsPerChunk * rows.stride
    for start in stride(from: 0, to: spool.count, by: bandSize).reversed() {
      try spool.copy(start..<min(start + bandSize, spool.count), to: output)
    }
    try output.write(profile)
  }

  private var preamble: [UInt8] {
    let (raster, headerSize) = (job.raster, rows.start - BMPDecoder.fileHeaderSize)
    var bytes = "BM".latin1 + [UInt8](littleEndian: rows.end + profile.count, 0, rows.start, size: 4)
    bytes += Self.header(
      size: headerSize, width: raster.width, height: raster.height, bitsPerPixel: 8 * raster.bytesPerPixel,
      hasMasks: raster.layout.hasAlpha, byteCount: rows.end - rows.start, density: job.metadata.density)
    guard headerSize == DIBHeader.lastVersionSize else { return bytes }
    bytes += [UInt8](littleEndian: 0xFF_0000, 0xFF00, 0xFF, raster.layout.hasAlpha ? 0xFF00_0000 : 0, size: 4)
    bytes += (profile.isEmpty ? "sRGB" : "MBED").latin1.reversed()
    // The calibration is unused.
    bytes += [UInt8](repeating: 0, count: 48)
    let (perceptualIntent, profileOffset) = (4, profile.isEmpty ? 0 : rows.end - BMPDecoder.fileHeaderSize)
    return bytes + [UInt8](littleEndian: perceptualIntent, profileOffset, profile.count, 0, size: 4)
  }
}
