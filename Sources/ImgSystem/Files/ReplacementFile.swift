import CSystem

/// A file that replaces the one at its path when it is committed, and otherwise leaves no trace.
///
/// The new file has no name until then, so even a kill leaves nothing. Where the file system cannot do that, it
/// is a hidden sibling. Symbolic links are followed, the old file's permissions and attributes are kept, and a
/// pipe or device is written directly.
package final class ReplacementFile {
  private static let hasCommitted = Locked(false)

  package let path: String
  package let descriptor: FileDescriptor
  /// Whether the commit waits for the disk, as it does in place of an ``OriginalFile``.
  package let flushes: Bool
  /// The file to replace. Nil if the writing is direct, or after the commit.
  private var target: FilePath?
  private var temporary: TemporaryName?

  package init(path: String, prefersUnnamed: Bool = true) throws(SystemError) {
    self.path = path
    guard !path.isEmpty, !path.utf8.contains(0) else { throw SystemError(code: ENOENT) }
    var old: FileStatus?
    do { old = try FilePath(path).status() } catch { if error.code != ENOENT { throw error } }
    flushes = old.map(OriginalFile.isMarked) ?? false
    guard old == nil || old?.kind == .regular, let target = try Self.followingLinks(FilePath(path)) else {
      descriptor = try FileDescriptor(path: path, flags: O_WRONLY | O_APPEND)
      return
    }
    // A rename would get round the protection of a read-only file.
    guard old == nil || access(target.text, W_OK) == 0 else { throw SystemError() }
    let mode: mode_t = old == nil ? 0o666 : 0o600
    let unnamed = prefersUnnamed ? imgdsl_open_unnamed(target.folder.appending(".").text, Int32(mode)) : -1
    if unnamed >= 0 {
      descriptor = try FileDescriptor(adopting: unnamed)
    } else {
      let name = TemporaryName(folder: target.folder)
      descriptor = try FileDescriptor(path: name.path, flags: O_WRONLY | O_CREAT | O_EXCL, mode: mode)
      temporary = name
    }
    self.target = target
    if let old { descriptor.copyAttributes(of: target, status: old) }
  }

  /// Replaces the file at `path` with `bytes`.
  package static func write(_ bytes: [UInt8], to path: String) throws(PathError) {
    do {
      let file = try ReplacementFile(path: path)
      try file.descriptor.write(bytes)
      try file.commit()
    } catch {
      throw PathError(path, "cannot write it", error)
    }
  }

  /// Removes uncommitted files. A program's signal handler should call it before it ends the process.
  package static func removeTemporaries() { imgdsl_remove_temporaries() }

  /// Runs `end`, which should end the process, only if no file has been replaced. None is replaced meanwhile.
  package static func unlessAnyIsCommitted(_ end: () -> Void) {
    hasCommitted.withLock { if !$0 { end() } }
  }

  package func commit() throws(SystemError) {
    guard let target else { return }
    // A file system that cannot flush says EINVAL.
    guard !flushes || fsync(descriptor.rawValue) == 0 || errno == EINVAL else { throw SystemError() }
    // Network file systems report a failed write only when a descriptor is closed.
    let duplicate = fcntl(descriptor.rawValue, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
    guard duplicate < 0 || close(duplicate) == 0 else { throw SystemError() }
    Self.hasCommitted.withLock { $0 = true }
    if temporary != nil || !link(as: target.text) {
      // A link cannot replace a file, but a rename can.
      let name = temporary ?? TemporaryName(folder: target.folder)
      guard temporary != nil || link(as: name.path), rename(name.path, target.text) == 0 else {
        throw SystemError()
      }
      withExtendedLifetime(name) {}
    }
    (self.target, temporary) = (nil, nil)
  }

  private func link(as name: String) -> Bool {
    linkat(AT_FDCWD, descriptor.reopeningPath.text, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0
  }

  /// The path that links lead to, whether or not a file is there. Nil for an open descriptor, as in /dev/stdout.
  private static func followingLinks(_ path: FilePath) throws(SystemError) -> FilePath? {
    var path = path
    for _ in 0..<40 {
      guard let link = path.linkTarget else { return path }
      if path.folder.isInside(FilePath("/proc")) { return nil }
      path = path.folder.appending(String(decoding: link, as: UTF8.self))
    }
    throw SystemError(code: ELOOP)
  }
}

/// A hidden name whose file is removed with this object, or by ``ReplacementFile/removeTemporaries()``.
private final class TemporaryName {
  let path: String
  private let ticket: Int32

  init(folder: FilePath) {
    path = "\(folder).imgdsl-\(String(UInt64.random(in: 0 ... .max), radix: 36)).tmp"
    ticket = imgdsl_watch_temporary(path)
  }

  deinit {
    unlink(path)
    imgdsl_forget_temporary(ticket)
  }
}
