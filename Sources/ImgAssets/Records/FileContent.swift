import ImgDSL
import ImgPixels
import ImgSystem

/// The digest of a file, and what tells whether the file has been touched since it was taken.
struct FileContent: Sendable {
  private static let blockSize: Int = 1 << 16

  let digest: UInt64
  let byteCount: Int
  private let path: String
  private let stamp: [Int]

  /// - Parameter copy: Gets the very bytes that the digest is of.
  init(path: String, copyingTo copy: FileDescriptor? = nil) throws(ImageError) {
    self.path = path
    let content: (digest: UInt64, byteCount: Int, stamp: [Int])?
    do { content = try Self.read(path, copyingTo: copy) } catch {
      throw ImageError(.unreadableInput, "\(path): cannot read it: \(error)")
    }
    guard let content else { throw ImageError(.unreadableInput, "\(path): a batch reads only regular files") }
    (digest, byteCount, stamp) = content
  }

  /// The same for every copy of the file, wherever it lies.
  var identity: Fingerprint {
    var fingerprint = Fingerprint("content")
    fingerprint.combine(digest)
    return fingerprint
  }

  var isUntouched: Bool { (try? FilePath(path).status().stamp) == stamp }

  private static func read(_ path: String, copyingTo copy: FileDescriptor?) throws(SystemError) -> (
    UInt64, Int, [Int]
  )? {
    // Opening a pipe would otherwise wait for its writer.
    let file = try FileDescriptor(path: path, options: .nonBlocking)
    let status = try file.status()
    guard status.kind == .regular else { return nil }
    let block = UnsafeMutableRawBufferPointer.allocate(byteCount: blockSize, alignment: 16)
    defer { block.deallocate() }
    var digest: UInt64 = 0
    for offset in stride(from: 0, to: status.size, by: blockSize) {
      let wanted = UnsafeMutableRawBufferPointer(rebasing: block.prefix(status.size - offset))
      let bytes = UnsafeRawBufferPointer(rebasing: block.prefix(try file.read(into: wanted)))
      digest = Digest.of(bytes: bytes, seed: digest)
      try copy?.write(bytes)
    }
    return (digest, status.size, status.stamp)
  }
}
