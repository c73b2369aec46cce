import CCodecs
import ImgPixels
import ImgSystem

/// The bytes of a file, readable at any offset from any thread.
///
/// Files are read and not mapped: a mapped file that someone shortens would end the process.
final class ByteSource: Sendable {
  private enum Storage {
    case memory(ByteBuffer)
    case file(FileDescriptor, start: Int)
  }

  let count: Int
  /// Whether the bytes came from standard input or a pipe, where pictures may follow one another.
  let isStream: Bool
  private let storage: Storage
  /// Nil unless others can write to the file.
  private let state: FileState?
  /// Nil when only the content identifies the bytes.
  private let identity: Fingerprint?
  private let original: OriginalFile?

  init(bytes: [UInt8]) throws(FileProblem) {
    storage = .memory(try ByteBuffer(bytes))
    count = bytes.count
    (identity, original, state, isStream) = (nil, nil, nil, false)
  }

  /// - Parameter identity: Stands for the content, which is then never hashed.
  init(_ buffer: ByteBuffer, identity: Fingerprint) {
    (storage, count) = (.memory(buffer), buffer.count)
    (self.identity, original, state, isStream) = (identity, nil, nil, false)
  }

  /// Takes a file from its current position. A pipe is copied, so that it can be read again.
  ///
  /// - Parameter accept: Sees the start of a pipe, and can refuse it before the rest is waited for.
  init(_ file: FileDescriptor, accept: ([UInt8]) throws -> Void) throws {
    let status = try Self.reading { try file.status() }
    original = status.kind == .regular ? OriginalFile(status) : nil
    if status.kind == .folder { throw FileProblem.notAnImage("a folder") }
    if status.kind == .regular, status.size > 0 {
      let start = file.position
      storage = .file(file, start: start)
      count = max(0, status.size - start)
      identity = Fingerprint(status, start: start)
      (state, isStream) = (
        FileState(file, status: status), file.rawValue == FileDescriptor.standardInput.rawValue
      )
      return
    }
    (state, isStream) = (nil, true)
    let blockSize = 1 << 20
    var block = try Self.reading { try file.readToEnd(limit: blockSize) }
    try accept(block)
    guard block.count == blockSize else {
      (storage, count, identity) = (.memory(try ByteBuffer(block)), block.count, nil)
      return
    }
    var (total, content) = (0, Fingerprint("pipe"))
    let spool = try Self.reading { try FileDescriptor.unlinkedTemporary() }
    while !block.isEmpty {
      block.withUnsafeBytes { content.combine(bytes: $0) }
      total += block.count
      block = try Self.reading {
        try spool.write(block)
        return try file.readToEnd(limit: blockSize)
      }
    }
    (storage, count, identity) = (.file(spool, start: 0), total, content)
  }

  var fingerprint: Fingerprint {
    if let identity { return identity }
    var fingerprint = Fingerprint("bytes")
    if case .memory(let buffer) = storage { fingerprint.combine(bytes: UnsafeRawBufferPointer(buffer.bytes)) }
    return fingerprint
  }

  /// Runs `body`, and fails if the file has been written to, whether or not `body` found damage.
  func unchanged<Value>(during body: () throws -> Value) throws -> Value {
    let outcome = Result { try body() }
    if case .file(let file, _) = storage, state?.describes(file) == false { throw FileProblem.changed }
    return try outcome.get()
  }

  /// The bytes for a C shim, valid while this object lives.
  var input: imgdsl_input {
    switch storage {
    case .memory(let buffer): imgdsl_input(bytes: buffer.start, descriptor: -1, start: 0, size: count)
    case .file(let file, let start):
      imgdsl_input(bytes: nil, descriptor: file.rawValue, start: start, size: count)
    }
  }

  /// The same, up to `end`.
  func input(before end: Int) -> imgdsl_input {
    var input = input
    input.size = min(end, count)
    return input
  }

  /// Returns how many bytes were read, which is fewer than `count` only at the end.
  func read(at offset: Int, count: Int, into destination: UnsafeMutableRawPointer?) throws(FileProblem) -> Int
  {
    let done = imgdsl_input_read(input, offset, destination, count)
    guard done >= 0 else { throw .unreadable(SystemError()) }
    return done
  }

  /// Up to `wanted` bytes from `offset`.
  func bytes(at offset: Int, count wanted: Int) throws(FileProblem) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: max(0, min(wanted, count - offset)))
    let done = try read(at: offset, count: bytes.count, into: &bytes)
    bytes.removeLast(bytes.count - done)
    return bytes
  }

  static func reading<Value>(_ body: () throws -> Value) throws(FileProblem) -> Value {
    do { return try body() } catch { throw (error as? SystemError).map { .unreadable($0) } ?? .init(error) }
  }
}

extension Fingerprint {
  fileprivate init(_ status: FileStatus, start: Int) {
    self.init("file")
    for value in status.stamp + [start] { combine(value) }
  }
}
