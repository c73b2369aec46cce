import CSystem

extension FileDescriptor {
  /// How a file is opened. Without any, it is opened for reading.
  package struct Options: OptionSet, Sendable {
    package let rawValue: Int32

    package init(rawValue: Int32) { self.rawValue = rawValue }

    /// For writing at its end. It is made if it is missing.
    package static let appending = Options(rawValue: O_WRONLY | O_CREAT | O_APPEND)
    /// Opening a pipe does not wait for its other end.
    package static let nonBlocking = Options(rawValue: O_NONBLOCK)
    package static let refusingLink = Options(rawValue: O_NOFOLLOW)
  }

  package convenience init(path: String, options: Options, permissions: UInt32 = 0o666) throws(SystemError) {
    try self.init(path: path, flags: options.rawValue, mode: permissions)
  }

  package convenience init(path: String, flags: Int32 = O_RDONLY, mode: mode_t = 0o666) throws(SystemError) {
    try self.init(opening: path) { open($0, flags | O_CLOEXEC, mode) }
  }

  /// Opens a file for reading, without waiting for a pipe, if it lies beneath `folder` once links and `..` are
  /// followed. Otherwise it throws ``SystemError/outsideFolder``, whether or not the file exists.
  ///
  /// What is checked is the file that was found and not its path, so a link that changes meanwhile gains nothing.
  package convenience init(path: String, beneath folder: FilePath) throws(SystemError) {
    let root = try FileDescriptor(opening: folder.appending(".").text) { imgdsl_open_place($0) }
    let place: FileDescriptor
    do {
      place = try FileDescriptor(opening: path) { imgdsl_open_place($0) }
    } catch {
      throw FilePath(path).isInside(folder) ? error : .outsideFolder
    }
    let slash = [UInt8(ascii: "/")]
    guard let rootPath = root.reopeningPath.linkTarget, let realPath = place.reopeningPath.linkTarget,
      (realPath + slash).starts(with: rootPath == slash ? slash : rootPath + slash)
    else { throw .outsideFolder }
    defer { withExtendedLifetime((root, place)) {} }
    try self.init(path: place.reopeningPath.text, options: .nonBlocking)
  }

  /// A temporary file without a name, so that it vanishes however the process ends.
  package static func unlinkedTemporary() throws(SystemError) -> FileDescriptor {
    // /tmp is often held in memory, which would defeat spilling to it.
    let fallback = access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp"
    var template = Array(((environmentVariable("TMPDIR") ?? fallback) + "/imgdsl-XXXXXX").utf8CString)
    let descriptor = mkstemp(&template)
    guard descriptor >= 0 else { throw SystemError() }
    unlink(template)
    return try FileDescriptor(adopting: descriptor)
  }

  /// A path that leads to this very file while it is open, for a library that takes only paths.
  package var reopeningPath: FilePath { FilePath("/proc/self/fd/\(rawValue)") }

  /// Fills those of descriptors 0, 1 and 2 that are closed, so that no library can open a file as one of them.
  /// Reading and writing them still fails, through /dev/stdout too. A program calls this before anything else.
  package static func reserveStandardStreams() {
    for number in STDIN_FILENO...STDERR_FILENO where fcntl(number, F_GETFD) < 0 {
      guard imgdsl_open_unusable() == number else { continue }
      // A descriptor of only its place fails with the same error as a closed one.
      let place = imgdsl_open_place("/proc/self/fd/\(number)")
      guard place >= 0 else { continue }
      dup2(place, number)
      close(place)
    }
  }

  /// Takes what a call to open something returned. The system hands out 0, 1 or 2 if the host has closed them, and
  /// whatever the host then printed would land in the file, so such a descriptor is moved.
  convenience init(adopting descriptor: Int32) throws(SystemError) {
    guard descriptor >= 0 else { throw SystemError() }
    let moved =
      descriptor > STDERR_FILENO ? descriptor : fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
    let error = SystemError()
    if moved != descriptor { close(descriptor) }
    guard moved >= 0 else { throw error }
    self.init(rawValue: moved)
  }

  private convenience init(opening path: String, with open: (String) -> Int32) throws(SystemError) {
    // The C library would silently cut the path at a NUL and open another file.
    guard !path.utf8.contains(0) else { throw SystemError(code: ENOENT) }
    try self.init(adopting: open(path))
  }
}
