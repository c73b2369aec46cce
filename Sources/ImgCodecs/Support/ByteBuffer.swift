import ImgSystem

/// Memory whose size a file decides, so that running out is an error and not a trap.
///
/// It is `Sendable` on the terms of its users: one thread writes it before any other reads it.
final class ByteBuffer: @unchecked Sendable {
  let start: UnsafeMutablePointer<UInt8>
  let count: Int

  init(count: Int, zeroed: Bool = false) throws(FileProblem) {
    guard count >= 0, let memory = zeroed ? calloc(count + 1, 1) : malloc(count + 1) else {
      throw .outOfMemory
    }
    self.start = memory.assumingMemoryBound(to: UInt8.self)
    self.count = count
    // Zeroed memory may never be touched.
    if !zeroed, count >= 4 << 20 { memory.preferHugePages(byteCount: count) }
  }

  convenience init(_ bytes: [UInt8]) throws(FileProblem) {
    try self.init(count: bytes.count)
    start.update(from: bytes, count: bytes.count)
  }

  deinit { free(start) }

  func copy() throws(FileProblem) -> ByteBuffer {
    let copy = try ByteBuffer(count: count)
    copy.start.update(from: start, count: count)
    return copy
  }

  var bytes: UnsafeMutableRawBufferPointer { UnsafeMutableRawBufferPointer(start: start, count: count) }
}
