import ImgPixels
import ImgSystem

/// What a regular file was like when it was opened, to tell whether it has been written to since.
struct FileState: Sendable {
  private let status: FileStatus
  private let samples: Fingerprint

  init(_ file: FileDescriptor, status: FileStatus) {
    self.status = status
    samples = Self.samples(of: file, size: status.size)
  }

  func describes(_ file: FileDescriptor) -> Bool {
    guard let now = try? file.status(), now.size == status.size,
      now.modificationTime == status.modificationTime
    else {
      return false
    }
    // Renaming or replacing a file changes its stamp, but so does a copy into it that keeps the old date.
    return now.stamp == status.stamp || Self.samples(of: file, size: status.size) == samples
  }

  private static func samples(of file: FileDescriptor, size: Int) -> Fingerprint {
    let (length, count) = (1024, 8)
    var digest = Fingerprint("samples")
    withUnsafeTemporaryAllocation(byteCount: length, alignment: 8) { buffer in
      for offset in stride(from: size - length, to: -length, by: -max(length, size / count)) {
        let done = (try? file.read(into: buffer, at: max(offset, 0))) ?? 0
        digest.combine(bytes: UnsafeRawBufferPointer(rebasing: buffer.prefix(done)))
      }
    }
    return digest
  }
}
