import ImgPixels

/// Writes OpenEXR files of premultiplied halves or floats, with ZIP compression.
///
/// The library's writer needs to seek, and compresses one chunk after another. Here zlib compresses them in parallel,
/// and they wait in a spool for the table that leads them.
final class EXREncoder: ImageEncoder {
  private static let compression = EXRCompression.zip
  /// The library's own default.
  private static let zlibLevel: Int = 4

  let rowsPerChunk: Int
  private let job: EncodingJob
  private let channels: [EXRChannel]
  private let spool = Spool()
  private var chunkSizes: [Int] = []

  init(_ job: EncodingJob) {
    self.job = job
    rowsPerChunk = job.rowsPerChunk(atLeast: Self.compression.rowsPerChunk)
    // The alphabet, which is the file's order, is the reverse of a pixel's.
    let names =
      (job.raster.layout.hasAlpha ? ["A"] : []) + (job.raster.layout.isGray ? ["Y"] : ["B", "G", "R"])
    channels = names.map { EXRChannel(name: $0, kind: job.bitsPerSample == 32 ? .float : .half) }
  }

  func start(_ output: ByteOutput) {}

  func prepare(_ chunk: RowChunk) throws -> (ByteOutput) throws -> Void {
    let (height, bytesPerRow) = (Self.compression.rowsPerChunk, job.raster.bytesPerRow)
    let bands = try stride(from: 0, to: chunk.rows.count, by: height).map { top in
      let rows = chunk.bytes.dropFirst(top * bytesPerRow).prefix(height * bytesPerRow)
      let plain = planes(of: UnsafeRawBufferPointer(rebasing: rows))
      let packed = try Zlib.compress(Self.differences(of: plain), level: Self.zlibLevel)
      // Readers take a chunk that is no smaller for one that is not compressed.
      let content = packed.count < plain.count ? packed : plain
      return [UInt8](littleEndian: chunk.rows.lowerBound + top, content.count, size: 4) + content
    }
    return { [self] _ in
      for band in bands {
        try band.withUnsafeBytes { try spool.append($0) }
        chunkSizes.append(band.count)
      }
    }
  }

  func finish(_ output: ByteOutput) throws {
    var header = EXRHeader(
      width: job.raster.width, height: job.raster.height, channels: channels, compression: Self.compression)
    header.add(job.metadata)
    try output.write(header.preamble(chunkSizes: chunkSizes))
    try spool.copy(0..<spool.count, to: output)
  }

  /// Each row's channels in turn, premultiplied.
  private func planes(of rows: UnsafeRawBufferPointer) -> [UInt8] {
    let (width, count, hasAlpha) = (job.raster.width, channels.count, job.raster.layout.hasAlpha)
    let (samples, size) = (rows.assumingMemoryBound(to: Float.self), channels[0].sampleSize)
    let brightest = PixelMath.brightest
    var planes = [UInt8](repeating: 0, count: samples.count * size)
    planes.withUnsafeMutableBytes { planes in
      for line in 0..<samples.count / width {
        let (first, sample) = (line / count * width * count, count - 1 - line % count)
        let isPremultiplied = hasAlpha && sample != count - 1
        for x in 0..<width {
          let (pixel, offset) = (first + x * count, (line * width + x) * size)
          let value = samples[pixel + sample] * (isPremultiplied ? samples[pixel + count - 1] : 1)
          if size == 4 {
            planes.storeBytes(of: value.bitPattern.littleEndian, toByteOffset: offset, as: UInt32.self)
          } else {
            let half = Float16(value.clamped(to: -brightest...brightest))
            planes.storeBytes(of: half.bitPattern.littleEndian, toByteOffset: offset, as: UInt16.self)
          }
        }
      }
    }
    return planes
  }

  /// The even bytes and then the odd ones, each less the one before it.
  private static func differences(of bytes: [UInt8]) -> [UInt8] {
    let half = bytes.count / 2
    var (result, previous) = (bytes, UInt8(128))
    for index in bytes.indices {
      let byte = bytes[index < half ? 2 * index : 2 * (index - half) + 1]
      result[index] = byte &- previous &+ 128
      previous = byte
    }
    return result
  }
}
