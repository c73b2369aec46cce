import ImgPixels
import ImgSystem

/// Writes TIFF files: a directory, then a strip for each chunk.
///
/// libtiff is not used, because it compresses on one thread and cannot write to a pipe.
final class TIFFEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let job: EncodingJob
  /// Holds compressed strips until their sizes, which the directory lists, are all known.
  private let spool: FileDescriptor?
  private var stripSizes: [Int] = []

  init(_ job: EncodingJob) throws {
    self.job = job
    rowsPerChunk = job.rowsPerChunk()
    spool = job.effort ?? 0 > 0 ? try FileDescriptor.unlinkedTemporary() : nil
  }

  func start(_ output: ByteOutput) throws {
    guard spool == nil else { return }
    let raster = job.raster
    stripSizes = stride(from: 0, to: raster.height, by: rowsPerChunk).map {
      min(rowsPerChunk, raster.height - $0) * raster.bytesPerRow
    }
    try output.write(preamble())
  }

  func prepare(_ chunk: RowChunk) throws -> (ByteOutput) throws -> Void {
    guard let spool else { return { try $0.write(UnsafeRawBufferPointer(chunk.bytes)) } }
    if job.raster.sampleType == .uint8 { subtractLeftNeighbours(chunk, as: UInt8.self) }
    if job.raster.sampleType == .uint16 { subtractLeftNeighbours(chunk, as: UInt16.self) }
    let strip = try Zlib.compress(Array(chunk.bytes), level: job.effort ?? 0)
    return { [self] _ in
      try spool.write(strip)
      stripSizes.append(strip.count)
    }
  }

  func finish(_ output: ByteOutput) throws {
    guard let spool else { return }
    try output.write(preamble())
    let block = try ByteBuffer(count: 1 << 20)
    for offset in stride(from: 0, to: stripSizes.reduce(0, +), by: block.count) {
      try output.write(block, count: spool.read(into: block.bytes, at: offset))
    }
  }

  private func subtractLeftNeighbours<Sample: FixedWidthInteger>(_ chunk: RowChunk, as _: Sample.Type) {
    let (samples, channels) = (chunk.bytes.assumingMemoryBound(to: Sample.self), job.raster.layout.count)
    let rowLength = job.raster.width * channels
    for start in stride(from: 0, to: samples.count, by: rowLength) {
      for index in (start + channels..<start + rowLength).reversed() {
        samples[index] &-= samples[index - channels]
      }
    }
  }

  /// The header and the directory.
  private func preamble() -> [UInt8] {
    // Offsets have 32 bits in a classic file. The margin is for the directory.
    let isBig = stripSizes.reduce(0, +) > 4_100_000_000
    let header = (isBig ? "II+\0\u{8}\0\0\0\u{10}\0\0\0\0\0\0\0" : "II*\0\u{8}\0\0\0").latin1
    var directory = directory(isBig: isBig)
    // The directory's size does not depend on the offsets in it.
    directory.fields[273] = .longs(stripSizes, isWide: isBig)
    var offset = header.count + directory.encoded(at: header.count, isBigTIFF: isBig).count
    let offsets = stripSizes.map { size in
      defer { offset += size }
      return offset
    }
    directory.fields[273] = .longs(offsets, isWide: isBig)
    return header + directory.encoded(at: header.count, isBigTIFF: isBig)
  }

  private func directory(isBig: Bool) -> TagDirectory {
    let (raster, isFloat) = (job.raster, job.raster.sampleType == .float32)
    func perSample(_ value: Int) -> TagDirectory.Field {
      .shorts(Array(repeating: value, count: raster.layout.count))
    }
    var directory = job.metadata.tags
    directory.setDensity(job.metadata.density)
    directory.addRequiredFields(hasProfile: job.colorTags.iccProfile != nil)
    let storage: [(tag: Int, field: TagDirectory.Field?)] = [
      (256, .longs([raster.width])),
      (257, .longs([raster.height])),
      (258, perSample(8 * raster.sampleType.byteCount)),
      (259, .shorts([spool == nil ? 1 : 8])),  // Compression: none or Deflate.
      (262, .shorts([raster.layout.isGray ? 1 : 2])),  // Photometric interpretation.
      (277, .shorts([raster.layout.count])),
      (278, .longs([min(rowsPerChunk, raster.height)])),
      (279, .longs(stripSizes, isWide: isBig)),
      (284, .shorts([1])),  // Interleaved samples.
      (317, spool == nil || isFloat ? nil : .shorts([2])),  // Predictor: the left neighbour.
      (Tag.extraSamples, raster.layout.hasAlpha ? .shorts([2]) : nil),  // Straight alpha.
      (339, isFloat ? perSample(3) : nil),
      (Tag.xmp, job.metadata.xmp.map { .init(type: 1, bytes: $0) }),
      (Tag.iccProfile, job.colorTags.iccProfile.map { .undefined($0) }),
    ]
    for (tag, field) in storage { directory.fields[tag] = field }
    return directory
  }
}
