import CCodecs

/// Reads a part through the library's core, one band of chunks at a time.
final class EXRChunkReader: EXRRowSource {
  /// The value of each half. Without an instruction for it, converting is slower than looking up.
  static let halves: [Float] = (0...UInt16.max).map { Float(Float16(bitPattern: $0)) }

  private let source: ByteSource
  private let part: EXRPart
  private let layer: EXRLayer
  private let handle: OpaquePointer
  private let chunk: ByteBuffer
  /// The layer's samples in the rows of one chunk.
  private let band: ByteBuffer
  private var bandIndex: Int?

  init(_ source: ByteSource, part: EXRPart, layer: EXRLayer) throws(FileProblem) {
    chunk = try ByteBuffer(count: part.largestChunkByteCount)
    band = try ByteBuffer(count: 4 * layer.layout.count * part.data.x.count * part.chunkSize.y, zeroed: true)
    guard let handle = imgdsl_exr_create(source.input) else { throw .outOfMemory }
    (self.source, self.part, self.layer, self.handle) = (source, part, layer, handle)
    try ImageFormat.exr.check(imgdsl_exr_open(handle))
  }

  deinit { imgdsl_exr_destroy(handle) }

  private var rowLength: Int { part.data.x.count * layer.layout.count }
  private var bandSamples: UnsafeMutablePointer<Float> {
    UnsafeMutableRawPointer(band.start).assumingMemoryBound(to: Float.self)
  }

  func read(row: Int, into samples: UnsafeMutablePointer<Float>) throws(FileProblem) {
    let (index, rest) = row.quotientAndRemainder(dividingBy: part.chunkSize.y)
    if index != bandIndex {
      for column in 0..<part.columnCount { try decodeChunk(column: column, band: index) }
      bandIndex = index
    }
    samples.update(from: bandSamples + rest * rowLength, count: rowLength)
  }

  private func decodeChunk(column: Int, band: Int) throws(FileProblem) {
    let (left, top) = (column * part.chunkSize.x, band * part.chunkSize.y)
    let (width, height) = (
      min(part.chunkSize.x, part.data.x.count - left), min(part.chunkSize.y, part.data.y.count - top)
    )
    // A chunk has its rows in turn, and in each row the channels in turn.
    var (lines, size) = ([(offset: Int, row: Int, channel: Int, sample: Int)](), 0)
    let samples = layer.samples
    for row in 0..<height {
      for (index, channel) in part.channels.enumerated() where (top + row).isMultiple(of: channel.sampling.y)
      {
        if let sample = samples.firstIndex(of: index) { lines.append((size, row, index, sample)) }
        size += width / channel.sampling.x * channel.sampleSize
      }
    }
    let place = imgdsl_exr_chunk(
      part: Int32(part.index), is_tile: part.header.isTiled, x: Int32(column),
      y: Int32(part.header.isTiled ? band : part.data.y.lowerBound + top))
    try ImageFormat.exr.check(imgdsl_exr_decompress(handle, place, chunk.start, size))
    for line in lines {
      let destination = bandSamples + line.row * rowLength + left * samples.count + line.sample
      Self.convert(
        chunk.start + line.offset, kind: part.channels[line.channel].kind, count: width, to: destination,
        step: samples.count)
    }
  }

  private static func convert(
    _ stored: UnsafeRawPointer, kind: EXRChannel.Kind, count: Int, to samples: UnsafeMutablePointer<Float>,
    step: Int
  ) {
    func word(_ x: Int) -> UInt32 {
      stored.loadUnaligned(fromByteOffset: 4 * x, as: UInt32.self).littleEndian
    }
    switch kind {
    case .half:
      let halves = halves
      for x in 0..<count {
        samples[x * step] =
          halves[Int(stored.loadUnaligned(fromByteOffset: 2 * x, as: UInt16.self).littleEndian)]
      }
    case .float: for x in 0..<count { samples[x * step] = Float(bitPattern: word(x)) }
    case .uint: for x in 0..<count { samples[x * step] = Float(word(x)) }
    }
  }
}
