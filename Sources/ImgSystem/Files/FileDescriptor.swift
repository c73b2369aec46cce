/// An open file. Reads and writes are complete: they resume after signals and short transfers.
package final class FileDescriptor: Sendable {
  package let rawValue: Int32
  private let isOwned: Bool

  package static let standardInput = FileDescriptor(rawValue: STDIN_FILENO, isOwned: false)
  package static let standardOutput = FileDescriptor(rawValue: STDOUT_FILENO, isOwned: false)
  package static let standardError = FileDescriptor(rawValue: STDERR_FILENO, isOwned: false)

  package init(rawValue: Int32, isOwned: Bool = true) {
    self.rawValue = rawValue
    self.isOwned = isOwned
  }

  deinit {
    if isOwned { close(rawValue) }
  }

  package func status() throws(SystemError) -> FileStatus {
    var status = stat()
    guard fstat(rawValue, &status) == 0 else { throw SystemError() }
    return FileStatus(status)
  }

  /// Where the next read starts. 0 for a pipe.
  package var position: Int { max(0, Int(lseek(rawValue, 0, SEEK_CUR))) }

  /// Waits for a lock that lasts until the file is closed. Some file systems have none.
  package func lock() { flock(rawValue, LOCK_EX) }

  /// Fills `buffer` from `offset`, or from the current position. Returns less only at the end of the file.
  package func read(into buffer: UnsafeMutableRawBufferPointer, at offset: Int? = nil) throws(SystemError)
    -> Int
  {
    guard let start = buffer.baseAddress else { return 0 }
    return try transfer(buffer.count) { done in
      if let offset { return pread(rawValue, start + done, buffer.count - done, off_t(offset + done)) }
      return systemRead(rawValue, start + done, buffer.count - done)
    }
  }

  /// Reads from the current position to the end, stopping after `limit` bytes.
  package func readToEnd(limit: Int) throws(SystemError) -> [UInt8] {
    var bytes: [UInt8] = []
    let block = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 16, alignment: 1)
    defer { block.deallocate() }
    while bytes.count < limit {
      let wanted = UnsafeMutableRawBufferPointer(rebasing: block.prefix(limit - bytes.count))
      let count = try read(into: wanted)
      bytes += block.prefix(count)
      if count < wanted.count { break }
    }
    return bytes
  }

  /// What one read gives, which may be nothing. Nil at the end of the file, or after an error.
  package func readAvailable(limit: Int) -> [UInt8]? {
    var block = [UInt8](repeating: 0, count: limit)
    let count = systemRead(rawValue, &block, limit)
    if count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN) { return nil }
    return Array(block.prefix(max(count, 0)))
  }

  /// A small file in /proc or /sys.
  static func kernelText(at path: String) -> String? {
    (try? FileDescriptor(path: path).readToEnd(limit: 1 << 14)).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Writes to standard output in a way that is safe in a signal handler.
  package static func writeFromHandler(_ text: StaticString) {
    _ = systemWrite(STDOUT_FILENO, text.utf8Start, text.utf8CodeUnitCount)
  }

  /// Writes all of `buffer` at `offset`, or at the current position.
  package func write(_ buffer: UnsafeRawBufferPointer, at offset: Int? = nil) throws(SystemError) {
    guard let start = buffer.baseAddress else { return }
    let written = try transfer(buffer.count) { done in
      if let offset { return pwrite(rawValue, start + done, buffer.count - done, off_t(offset + done)) }
      return systemWrite(rawValue, start + done, buffer.count - done)
    }
    guard written == buffer.count else { throw SystemError(code: ENOSPC) }
  }

  package func write(_ bytes: [UInt8]) throws(SystemError) {
    let outcome = bytes.withUnsafeBytes { buffer in Result { () throws(SystemError) in try write(buffer) } }
    try outcome.get()
  }

  private func transfer(_ total: Int, step: (_ done: Int) -> Int) throws(SystemError) -> Int {
    var done = 0
    while done < total {
      let count = step(done)
      if count == 0 { break }
      if count > 0 {
        done += count
      } else if errno != EINTR {
        throw SystemError()
      }
    }
    return done
  }
}

// The methods above hide the C functions of the same names.
func systemRead(_ file: Int32, _ start: UnsafeMutableRawPointer, _ count: Int) -> Int {
  read(file, start, count)
}

private func systemWrite(_ file: Int32, _ start: UnsafeRawPointer, _ count: Int) -> Int {
  write(file, start, count)
}
