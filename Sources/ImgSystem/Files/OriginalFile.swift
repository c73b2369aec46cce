/// Marks a file that results are being made from, for as long as this object lives.
///
/// A result that replaces such a file replaces the only copy, so ``ReplacementFile`` flushes it to the disk first. Other
/// results can be made again, and are spared the wait.
package final class OriginalFile: Sendable {
  private static let counts = Locked<[FileStatus.Identity: Int]>([:])

  private let identity: FileStatus.Identity

  package init(_ status: FileStatus) {
    identity = status.identity
    Self.counts.withLock { $0[status.identity, default: 0] += 1 }
  }

  /// Nil if there is no such file.
  package convenience init?(path: String) {
    guard let status = try? FilePath(path).status() else { return nil }
    self.init(status)
  }

  deinit {
    Self.counts.withLock { $0[identity] = $0[identity].flatMap { $0 > 1 ? $0 - 1 : nil } }
  }

  static func isMarked(_ status: FileStatus) -> Bool { counts.withLock { $0[status.identity] != nil } }
}
