/// The files under a folder, in the order of their paths. Links to folders are not followed.
package struct FileTree {
  package struct File {
    /// From the root.
    package let name: String
    package let isLink: Bool
  }

  package private(set) var files: [File] = []
  /// The folders that could not be listed, and the wanted names that cannot be spelled.
  package private(set) var failures: [PathError] = []

  /// Both tests are given a path from the root.
  package init(root: FilePath, entering enters: (String) -> Bool, taking takes: (String) -> Bool) {
    var pending = [""]
    while let folder = pending.popLast() {
      for entry in entries(of: folder.isEmpty ? root : root.appending(folder)) {
        let name = FilePath(folder).appending(entry.name).text
        guard entry.kind == .folder ? enters(name) : takes(name) else { continue }
        if !entry.isValidUTF8 {
          failures.append(PathError(root.appending(name).text, "the name is not valid UTF-8"))
        } else if entry.kind == .folder {
          pending.append(name)
        } else if entry.kind != .link || !root.appending(name).isFolder {
          files.append(File(name: name, isLink: entry.kind == .link))
        }
      }
    }
    files.sort { $0.name < $1.name }
  }

  private mutating func entries(of folder: FilePath) -> [FilePath.Entry] {
    do {
      return try folder.entries()
    } catch {
      failures.append(error)
      return []
    }
  }
}
