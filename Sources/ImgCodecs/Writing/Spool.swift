import ImgSystem

/// Holds bytes that a format wants after others that are not known yet. The output may be a pipe, so it cannot be
/// written out of order. Past a limit they go to an unlinked temporary file.
final class Spool {
  private(set) var count = 0
  private let memoryLimit: Int
  private var memory: [UInt8] = []
  private var file: FileDescriptor?

  init(memoryLimit: Int = 16 << 20) { self.memoryLimit = memoryLimit }

  func append(_ bytes: UnsafeRawBufferPointer) throws(FileProblem) {
    count += bytes.count
    guard count > memoryLimit else { return memory += bytes }
    do {
      let file = try file ?? FileDescriptor.unlinkedTemporary()
      try file.write(memory)
      try file.write(bytes)
      (self.file, memory) = (file, [])
    } catch {
      throw .encodingFailed("its temporary file in TMPDIR cannot be written: \(error)")
    }
  }

  func append(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes { try append($0) } }

  func copy(_ range: Range<Int>, to output: ByteOutput) throws {
    guard let file else {
      return try memory.withUnsafeBytes { try output.write(UnsafeRawBufferPointer(rebasing: $0[range])) }
    }
    let block = try ByteBuffer(count: min(range.count, 1 << 20))
    var offset = range.lowerBound
    while offset < range.upperBound {
      let room = UnsafeMutableRawBufferPointer(rebasing: block.bytes.prefix(range.upperBound - offset))
      let done = try file.read(into: room, at: offset)
      guard done > 0 else { throw FileProblem.encodingFailed("its temporary file was shortened") }
      try output.write(block, count: done)
      offset += done
    }
  }
}
