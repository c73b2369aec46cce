/// Steps through a GIF file's bytes. To go past the end is an error.
struct GIFCursor {
  private let source: ByteSource
  private(set) var offset = 0
  private var buffer: [UInt8] = []
  private var bufferOffset = 0

  init(_ source: ByteSource) { self.source = source }

  var isAtEnd: Bool { offset >= source.count }

  mutating func byte() throws(FileProblem) -> UInt8 {
    if offset - bufferOffset >= buffer.count {
      (buffer, bufferOffset) = (try source.bytes(at: offset, count: 1 << 16), offset)
      guard !buffer.isEmpty else { throw .cutOff(.gif) }
    }
    offset += 1
    return buffer[offset - 1 - bufferOffset]
  }

  mutating func number() throws(FileProblem) -> Int { Int(try byte()) + 256 * Int(try byte()) }

  mutating func bytes(_ count: Int) throws(FileProblem) -> [UInt8] {
    var bytes: [UInt8] = []
    while bytes.count < count { bytes.append(try byte()) }
    return bytes
  }

  /// Steps over the palette that a descriptor's flags announce, and returns where it lies.
  mutating func skipPalette(flags: UInt8) -> Range<Int>? {
    guard flags & 0x80 != 0 else { return nil }
    let start = offset
    offset += 6 << Int(flags & 7)
    return start..<offset
  }

  /// Steps over blocks that each start with their length, up to the empty one that ends them.
  mutating func skipBlocks() throws(FileProblem) {
    while case let length = Int(try byte()), length > 0 { offset += length }
  }

  /// The same blocks joined, or nil if they hold more than `limit` bytes.
  mutating func joinBlocks(limit: Int) throws(FileProblem) -> [UInt8]? {
    var joined: [UInt8] = []
    while case let length = Int(try byte()), length > 0 {
      joined += try bytes(length)
      guard joined.count <= limit else {
        try skipBlocks()
        return nil
      }
    }
    return joined
  }
}
