import ImgSystem

/// What earlier batches wrote to DIR, kept in `DIR/.imgdsl`.
///
/// An entry is appended as soon as its output is in place, so a kill loses little. Every shard reads all of the
/// files but writes only its own, so machines need no lock between them.
final class BatchRecord: Sendable {
  private struct State {
    var hasAppended: Bool = false
    var failure: String?
  }

  private static let byteLimit: Int = 1 << 30

  private let outputFolder: String
  private let folder: String
  private let path: String
  private let earlier: [String: [RecordEntry]]
  private let state = Locked(State())

  init(outputFolder: String, shard: Shard?) {
    let folder = FilePath(outputFolder).appending(".imgdsl").text
    self.outputFolder = outputFolder
    self.folder = folder
    path = FilePath(folder).appending("record" + (shard.map { "-\($0.number)-of-\($0.count)" } ?? "")).text
    let files = FileTree(root: FilePath(folder), entering: { _ in false }, taking: { $0.hasPrefix("record") })
      .files
    earlier = Dictionary(
      grouping: files.flatMap { Self.entries(at: FilePath(folder).appending($0.name).text) }, by: \.name)
  }

  func entries(for name: String) -> [RecordEntry] { earlier[name] ?? [] }

  func append(_ entries: [RecordEntry]) {
    state.withLock { state in
      do {
        if !state.hasAppended { try FilePath(folder).makeFolder() }
        try locked {
          let file = try FileDescriptor(
            path: path, options: [.appending, .nonBlocking, .refusingLink])
          // A kill may have left half a line.
          try file.write((state.hasAppended ? [] : [UInt8(ascii: "\n")]) + entries.flatMap(\.line))
        }
        state.hasAppended = true
      } catch {
        state.failure = "\(error)"
      }
    }
  }

  /// Leaves the last entry of each output that still exists, in order, so that equal batches leave equal records.
  /// Returns a warning if the record could not be kept.
  func close() -> String? {
    state.withLock { state in
      do {
        if state.hasAppended { try locked(compact) }
      } catch {
        state.failure = "\(error)"
      }
      return state.failure.map { "\(path): cannot keep the record, so work may be repeated: \($0)" }
    }
  }

  private func compact() throws {
    let latest = Dictionary(Self.entries(at: path).map { (Array($0.name.utf8), $0) }) { $1 }
    let kept = latest.filter { FilePath(outputFolder).appending($0.value.name).exists }
    let sorted = kept.sorted { $0.key.lexicographicallyPrecedes($1.key) }
    try ReplacementFile.write(sorted.flatMap(\.value.line), to: path)
  }

  /// Keeps apart the batches that share a file. Where there are no locks, some entries may be lost.
  private func locked(_ work: () throws -> Void) throws {
    let lock = try FileDescriptor(path: folder)
    lock.lock()
    try withExtendedLifetime(lock, work)
  }

  private static func entries(at path: String) -> [RecordEntry] {
    guard let file = try? FileDescriptor(path: path, options: [.nonBlocking, .refusingLink]),
      let bytes = try? file.readToEnd(limit: byteLimit)
    else { return [] }
    // Git may have changed the line endings.
    return bytes.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }.compactMap(RecordEntry.init)
  }
}
