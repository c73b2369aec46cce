extension FilePath {
  /// One name in a folder.
  package struct Entry {
    package let name: String
    /// If not, `name` has been repaired and names no file.
    package let isValidUTF8: Bool
    /// A link is not followed.
    package let kind: FileStatus.Kind
  }

  /// Links are followed.
  package func status() throws(SystemError) -> FileStatus {
    guard !text.utf8.contains(0) else { throw SystemError(code: ENOENT) }
    var status = stat()
    guard stat(text, &status) == 0 else { throw SystemError() }
    return FileStatus(status)
  }

  package var exists: Bool { (try? status()) != nil }
  package var isFolder: Bool { (try? status())?.kind == .folder }
  /// Whether it is a pipe or a device, which may make a reader wait.
  package var isStream: Bool { (try? status())?.kind == .stream }
  package var isLink: Bool { linkTarget != nil }
  /// That of its status, or empty for a file that is not there.
  package var stamp: [Int] { (try? status().stamp) ?? [] }

  /// Removes the file, if it can.
  package func remove() { unlink(text) }

  /// Makes this folder and those above it. Another process may be doing the same.
  package func makeFolder(permissions: UInt32 = 0o777) throws(PathError) {
    guard !text.isEmpty, !isFolder else { return }
    let slashes = text.utf8.indices.dropFirst().filter { text.utf8[$0] == UInt8(ascii: "/") }
    for end in slashes + [text.endIndex] {
      let folder = FilePath(bytes: text.utf8[..<end])
      guard mkdir(folder.text, permissions) != 0 else { continue }
      let error = SystemError()
      guard folder.isFolder else { throw PathError(folder.text, "cannot make the folder", error) }
    }
  }

  /// What is in this folder, in no order.
  package func entries() throws(PathError) -> [Entry] {
    guard let stream = opendir(text.isEmpty ? "." : text) else {
      throw PathError(text, "cannot list the folder", SystemError())
    }
    defer { closedir(stream) }
    var entries: [Entry] = []
    while let entry = readdir(stream), let offset = MemoryLayout<dirent>.offset(of: \.d_name) {
      let bytes = (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self)
      let name = String(cString: bytes)
      guard name != ".", name != ".." else { continue }
      var status = stat()
      status.st_mode = mode_t(entry.pointee.d_type) << 12
      // Some file systems leave the type out of their listings.
      if status.st_mode == 0, fstatat(dirfd(stream), bytes, &status, AT_SYMLINK_NOFOLLOW) != 0 {
        status.st_mode = S_IFREG
      }
      entries.append(
        Entry(name: name, isValidUTF8: String(validatingCString: bytes) != nil, kind: FileStatus(status).kind)
      )
    }
    return entries
  }

  /// What a symbolic link holds. Nil for anything else.
  var linkTarget: [UInt8]? {
    var buffer = [UInt8](repeating: 0, count: Int(PATH_MAX))
    let count = readlink(text, &buffer, Int(PATH_MAX))
    return count > 0 ? Array(buffer.prefix(count)) : nil
  }
}
