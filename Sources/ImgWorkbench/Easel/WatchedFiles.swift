import ImgSystem

/// Tells when a file that has been read, or was missing, is no longer as it was.
final class WatchedFiles: Sendable {
  private static let mostFiles: Int = 1000

  private let folder: FilePath
  /// A missing file has an empty stamp.
  private let state = Locked((stamps: [FilePath: [Int]](), revision: 0))

  init(beneath folder: FilePath) { self.folder = folder.canonical }

  var revision: Int {
    state.withLock { state in
      if state.stamps.contains(where: { $0.key.stamp != $0.value }) {
        state = ([:], state.revision + 1)
      }
      return state.revision
    }
  }

  func note(_ path: String) {
    let file = folder.appending(path)
    // A folder is only the start of a path that is being typed, and changes with every file in it.
    guard file.isInside(folder), !file.isFolder else { return }
    state.withLock { state in
      if state.stamps.count >= Self.mostFiles { state.stamps = state.stamps.filter { !$0.value.isEmpty } }
      if state.stamps.count < Self.mostFiles, state.stamps[file] == nil {
        state.stamps[file] = file.stamp
      }
    }
  }
}
