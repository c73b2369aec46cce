/// Reads a source from some offset on, a few bytes at a time.
final class ByteCursor {
  let format: ImageFormat
  private let source: ByteSource
  private let block: ByteBuffer
  private var blockOffset: Int
  private var blockCount = 0
  private var index = 0

  init(_ source: ByteSource, at offset: Int, format: ImageFormat) throws(FileProblem) {
    self.source = source
    self.format = format
    block = try ByteBuffer(count: 1 << 14)
    blockOffset = offset
  }

  var offset: Int { blockOffset + index }

  /// The next byte, which stays the next. Nil at the end.
  func peek() throws(FileProblem) -> UInt8? {
    if index >= blockCount {
      (blockOffset, index) = (offset, 0)
      blockCount = try source.read(at: blockOffset, count: block.count, into: block.start)
      if blockCount == 0 { return nil }
    }
    return block.start[index]
  }

  func next() throws(FileProblem) -> UInt8 {
    guard let byte = try peek() else { throw .cutOff(format) }
    index += 1
    return byte
  }

  func next(_ count: Int) throws(FileProblem) -> [UInt8] {
    var bytes: [UInt8] = []
    for _ in 0..<count { bytes.append(try next()) }
    return bytes
  }

  func skip(_ count: Int = 1) { index += count }
}
