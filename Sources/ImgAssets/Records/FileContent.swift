import ImgDSL
import ImgSystem

/// The digest of a file, and what tells whether the file has been touched since it was taken.
struct FileContent: Sendable {
  private static let blockSize: Int = 1 << 16

  let digest: UInt64
  private let path: String
  private let stamp: [Int]

  init(path: String) throws(ImageError) {
    self.path = path
    let content: (digest: UInt64, stamp: [Int])?
    do { content = try Self.read(path) } catch {
      throw ImageError(.unreadableInput, "\(path): cannot read it: \(error)")
    }
    guard let content else { throw ImageError(.unreadableInput, "\(path): a batch reads only regular files") }
    (digest, stamp) = content
  }

  var isUntouched: Bool { (try? FilePath(path).status().stamp) == stamp }

  private static func read(_ path: String) throws(SystemError) -> (UInt64, [Int])? {
    // Opening a pipe would otherwise wait for its writer.
    let file = try FileDescriptor(path: path, options: .nonBlocking)
    let status = try file.status()
    guard status.kind == .regular else { return nil }
    let block = UnsafeMutableRawBufferPointer.allocate(byteCount: blockSize, alignment: 16)
    defer { block.deallocate() }
    var digest: UInt64 = 0
    for offset in stride(from: 0, to: status.size, by: blockSize) {
      let wanted = UnsafeMutableRawBufferPointer(rebasing: block.prefix(status.size - offset))
      let count = try file.read(into: wanted)
      digest = Digest.of(bytes: UnsafeRawBufferPointer(rebasing: block.prefix(count)), seed: digest)
    }
    return (digest, status.stamp)
  }
}
