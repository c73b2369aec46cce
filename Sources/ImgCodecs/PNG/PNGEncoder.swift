import CCodecs
import ImgKernels
import ImgPixels

/// Writes PNG files. Bands are compressed on their own, each into an `IDAT` chunk, and form one zlib stream.
final class PNGEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let job: EncodingJob
  private let compressor: PNGBandCompressor
  private var adler: uLong = 1

  convenience init(_ job: EncodingJob) { self.init(job, loops: InstructionSet.preferred.loops) }

  init(_ job: EncodingJob, loops: any CodecLoops) {
    self.job = job
    rowsPerChunk = job.rowsPerChunk()
    compressor = PNGBandCompressor(
      raster: job.raster, rowsPerBand: rowsPerChunk, effort: job.effort ?? 3,
      isIndexed: job.maximumColors != nil, loops: loops)
  }

  func start(_ output: ByteOutput) throws { try output.write(PNGPreamble.bytes(for: job)) }

  func prepare(_ chunk: RowChunk) throws -> (ByteOutput) throws -> Void {
    if job.raster.sampleType == .uint16 { chunk.bytes.swapBigEndianPairs() }
    // The chunk's length and type come first, and in the first chunk the zlib header.
    let head = "\0\0\0\0IDAT".latin1 + (chunk.rows.lowerBound == 0 ? [0x78, 0x5E] : [])
    let band = try compressor.compress(chunk, leavingRoomFor: head.count)
    let (bytes, end) = (band.buffer.start, head.count + band.size)
    bytes.update(from: head, count: head.count)
    let checksum = imgdsl_crc32(0, bytes + 4, end - 4)
    let isLast = chunk.rows.upperBound == job.raster.height
    return { [self] output in
      adler = adler32_combine(adler, uLong(band.adler), chunk.rows.count * (job.raster.bytesPerRow + 1))
      let emptyFinalBlock: [UInt8] = [0x03, 0x00]
      var tail = isLast ? emptyFinalBlock + [UInt8](bigEndian: Int(adler), size: 4) : []
      bytes.update(from: [UInt8](bigEndian: end + tail.count - 8, size: 4), count: 4)
      tail += [UInt8](bigEndian: Int(isLast ? imgdsl_crc32(checksum, tail, tail.count) : checksum), size: 4)
      (bytes + end).update(from: tail, count: tail.count)
      try output.write(band.buffer, count: end + tail.count)
      compressor.outputs.giveBack(band.buffer)
    }
  }

  func finish(_ output: ByteOutput) throws { try output.write(PNGChunk.encoded("IEND", [])) }
}
