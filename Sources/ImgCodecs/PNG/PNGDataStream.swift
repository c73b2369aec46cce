import CCodecs

/// The inflated content of a run of `IDAT` chunks, with every checksum verified.
final class PNGDataStream {
  /// Says no more than that something is wrong: libpng is then asked what.
  struct Irregularity: Error {}

  private let source: ByteSource
  private let inflater: OpaquePointer
  private let input: ByteBuffer
  private var flow = imgdsl_flow()
  /// Where the current chunk's unread content starts, and how much there is. Nil after the last chunk.
  private var chunk: (offset: Int, remaining: Int)?
  private var checksum = PNGDataStream.checksumOfType

  private static let checksumOfType: UInt32 = 0x35AF_061E
  /// A chunk's checksum, then the next one's length and type.
  private static let gapSize = 12

  init(_ source: ByteSource, first: PNGChunk, allowsISAL: Bool) throws(FileProblem) {
    input = try ByteBuffer(count: (1 << 17) + Self.gapSize)
    guard let inflater = imgdsl_inflater_create(allowsISAL) else { throw .outOfMemory }
    self.source = source
    self.inflater = inflater
    chunk = (first.start, first.length)
  }

  deinit { imgdsl_inflater_destroy(inflater) }

  func read(_ count: Int, into destination: UnsafeMutablePointer<UInt8>) throws {
    (flow.output, flow.output_count) = (destination, UInt32(count))
    while flow.output_count > 0 { try inflate() }
  }

  /// Reads on to the end, where the checksum is. Surplus data harms no pixel.
  func finish() throws {
    try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 18) { surplus in
      while !flow.has_ended {
        (flow.output, flow.output_count) = (surplus.baseAddress, UInt32(surplus.count))
        try inflate()
      }
    }
    while chunk != nil { try refill() }
  }

  private func inflate() throws {
    if flow.input_count == 0 { try refill() }
    let before = (flow.input_count, flow.output_count, false)
    guard !flow.has_ended, imgdsl_inflate(inflater, &flow),
      before != (flow.input_count, flow.output_count, flow.has_ended)
    else { throw Irregularity() }
  }

  /// Joins the contents of chunks, since inflation slows down at the end of its input.
  private func refill() throws {
    let capacity = input.count - Self.gapSize
    var filled = 0
    while filled < capacity, let (offset, remaining) = chunk {
      let (count, start) = (min(remaining, capacity - filled), input.start + filled)
      let wanted = count == remaining ? count + Self.gapSize : count
      // The file may end after the checksum.
      let done = try source.read(at: offset, count: wanted, into: start)
      guard done >= min(wanted, count + 4) else { throw Irregularity() }
      checksum = imgdsl_crc32(checksum, start, count)
      filled += count
      chunk = (offset + wanted, remaining - count)
      guard count == remaining else { continue }
      let gap = UnsafeBufferPointer(start: start + count, count: done - count)
      guard gap.integer(at: 0, size: 4) == checksum else { throw Irregularity() }
      checksum = Self.checksumOfType
      chunk = gap.has("IDAT", at: 8) ? (offset + wanted, gap.integer(at: 4, size: 4)) : nil
    }
    (flow.input, flow.input_count) = (input.start, UInt32(filled))
  }
}
