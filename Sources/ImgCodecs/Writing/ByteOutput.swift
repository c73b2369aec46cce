import ImgSystem

/// Where an encoder's bytes go.
final class ByteOutput {
  /// Everything written, if the destination is memory.
  private(set) var memory: [UInt8] = []
  private(set) var byteCount = 0
  private let file: ReplacementFile?
  private let descriptor: FileDescriptor?

  init(_ destination: ImageWriter.Destination) throws(FileError) {
    file =
      if case .path(let path) = destination {
        try FileError.naming(path) { try ReplacementFile(path: path) }
      } else { nil }
    descriptor = destination == .standardOutput ? .standardOutput : file?.descriptor
  }

  func write(_ bytes: UnsafeRawBufferPointer) throws(SystemError) {
    if let descriptor { try descriptor.write(bytes) } else { memory += bytes }
    byteCount += bytes.count
  }

  func write(_ bytes: [UInt8]) throws {
    try bytes.withUnsafeBytes { try write($0) }
  }

  func write(_ buffer: ByteBuffer, count: Int) throws(SystemError) {
    defer { withExtendedLifetime(buffer) {} }
    try write(UnsafeRawBufferPointer(start: buffer.start, count: count))
  }

  func commit() throws(FileError) {
    if let file { try FileError.naming(file.path, file.commit) }
  }
}
