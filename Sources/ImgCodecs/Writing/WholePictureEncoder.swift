import CCodecs
import ImgPixels

/// Gathers the rows for a codec that needs them all at once.
///
/// The last chunk's step encodes them, so several outputs encode side by side, and all before any file is replaced.
final class WholePictureEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let raster: Raster
  private let encode: (ByteBuffer, ByteOutput) throws -> Void
  private var pixels: ByteBuffer?

  init(_ job: EncodingJob, encode: @escaping (_ pixels: ByteBuffer, ByteOutput) throws -> Void) throws {
    raster = job.raster
    rowsPerChunk = job.rowsPerChunk()
    pixels = try ByteBuffer(count: raster.byteCount)
    self.encode = encode
  }

  func start(_ output: ByteOutput) {}

  func prepare(_ chunk: RowChunk) -> (ByteOutput) throws -> Void {
    { [self] output in
      guard let pixels else { return }
      let rest = pixels.bytes[(chunk.rows.lowerBound * raster.bytesPerRow)...]
      UnsafeMutableRawBufferPointer(rebasing: rest).copyMemory(from: UnsafeRawBufferPointer(chunk.bytes))
      guard chunk.rows.upperBound == raster.height else { return }
      defer { self.pixels = nil }
      try encode(pixels, output)
    }
  }

  func finish(_ output: ByteOutput) {}
}

extension imgdsl_samples {
  init(_ buffer: ByteBuffer, raster: Raster) {
    self.init(
      start: buffer.start, width: raster.width, height: raster.height, stride: raster.bytesPerRow,
      channels: Int32(raster.layout.count), bits: Int32(8 * raster.sampleType.byteCount))
  }
}
