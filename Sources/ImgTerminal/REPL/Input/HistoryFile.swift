import ImgSystem

/// The lines typed in earlier runs. Each is appended as it comes, so several REPLs can share the file.
///
/// History is a convenience: where it cannot be kept, nothing is said.
struct HistoryFile {
  static let limit: Int = 1000

  private let path: String

  init?() {
    let home = environmentVariable("HOME").map { $0 + "/.local/state" }
    guard let folder = environmentVariable("XDG_STATE_HOME") ?? home else { return nil }
    path = folder + "/imgdsl/history"
  }

  /// The latest lines, oldest first. A file that has grown well past them is cut back.
  func load() -> [String] {
    let bytes =
      (try? FileDescriptor(path: path, options: .nonBlocking).readToEnd(limit: 16 << 20)) ?? []
    let lines = bytes.split(separator: UInt8(ascii: "\n"))
    let latest = lines.suffix(Self.limit).map { String(decoding: $0, as: UTF8.self) }
    if lines.count > 2 * Self.limit {
      try? ReplacementFile.write(latest.flatMap { ($0 + "\n").utf8 }, to: path)
    }
    return latest
  }

  func append(_ line: String) {
    try? FilePath(path).folder.makeFolder(permissions: 0o700)
    try? FileDescriptor(path: path, options: [.appending, .nonBlocking], permissions: 0o600).write(
      Array((line + "\n").utf8))
  }
}
