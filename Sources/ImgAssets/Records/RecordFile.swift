import ImgSystem

/// One list in `DIR/.imgdsl`, with a part for each shard.
///
/// A line is appended as soon as what it tells of is in place, so a kill loses little. Every shard reads all of the
/// files but writes only its own, so machines need no lock between them.
final class RecordFile: Sendable {
  private struct State {
    var hasAppended: Bool = false
    var failure: String?
  }

  private static let byteLimit: Int = 1 << 30

  private let folder: String
  private let path: String
  /// What earlier batches left, of the present version.
  let earlier: [RecordLine]
  private let state = Locked(State())

  init(named name: String, outputFolder: String, shard: Shard?) {
    let folder = FilePath(outputFolder).appending(".imgdsl").text
    self.folder = folder
    path = FilePath(folder).appending(name + (shard.map { "-\($0.number)-of-\($0.count)" } ?? "")).text
    let files = FileTree(root: FilePath(folder), entering: { _ in false }, taking: { $0.hasPrefix(name) })
      .files
    earlier = files.flatMap { Self.lines(at: FilePath(folder).appending($0.name).text) }.filter {
      $0.version == .second
    }
  }

  func append(_ lines: [RecordLine]) {
    guard !lines.isEmpty else { return }
    state.withLock { state in
      do {
        if !state.hasAppended { try FilePath(folder).makeFolder() }
        try locked {
          let file = try FileDescriptor(
            path: path, options: [.appending, .nonBlocking, .refusingLink])
          // A kill may have left half a line.
          try file.write((state.hasAppended ? [] : [UInt8(ascii: "\n")]) + lines.flatMap(\.bytes))
        }
        state.hasAppended = true
      } catch {
        state.failure = "\(error)"
      }
    }
  }

  /// Leaves the last line of each name, if it is still of use, in order, so that equal batches leave equal records.
  /// Returns a warning if the record could not be kept.
  func close(keeping isOfUse: (RecordLine) -> Bool) -> String? {
    state.withLock { state in
      do {
        if state.hasAppended { try locked { try compact(keeping: isOfUse) } }
      } catch {
        state.failure = "\(error)"
      }
      return state.failure.map { "\(path): cannot keep the record, so work may be repeated: \($0)" }
    }
  }

  private func compact(keeping isOfUse: (RecordLine) -> Bool) throws {
    let latest = Dictionary(Self.lines(at: path).map { (Array($0.name.utf8), $0) }) { $1 }
    let kept = latest.filter { isOfUse($0.value) }
    let sorted = kept.sorted { $0.key.lexicographicallyPrecedes($1.key) }
    try ReplacementFile.write(sorted.flatMap(\.value.bytes), to: path)
  }

  /// Keeps apart the batches that share a file. Where there are no locks, some lines may be lost.
  private func locked(_ work: () throws -> Void) throws {
    let lock = try FileDescriptor(path: folder)
    lock.lock()
    try withExtendedLifetime(lock, work)
  }

  private static func lines(at path: String) -> [RecordLine] {
    guard let file = try? FileDescriptor(path: path, options: [.nonBlocking, .refusingLink]),
      let bytes = try? file.readToEnd(limit: byteLimit)
    else { return [] }
    // Git may have changed the line endings.
    return bytes.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }.compactMap(RecordLine.init)
  }
}
