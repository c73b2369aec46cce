import CSystem
import ImgSystem
import TestSupport
import Testing

struct ReplacementFileTests {
  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private func mode(_ name: String) -> mode_t {
    var status = stat()
    lstat(folder[name], &status)
    return status.st_mode
  }

  @Test(arguments: [true, false], [true, false])
  func theOldFileStaysWholeUntilTheCommit(prefersUnnamed: Bool, commits: Bool) throws {
    chmod(try folder.write([1], to: "a"), 0o640)
    do {
      let file = try ReplacementFile(path: folder["a"], prefersUnnamed: prefersUnnamed)
      try file.descriptor.write([2, 3])
      #expect(try folder.read("a") == [1])
      if commits { try file.commit() }
    }
    #expect(try folder.read("a") == (commits ? [2, 3] : [1]))
    #expect(try folder.names() == ["a"] && mode("a") == S_IFREG | 0o640)
  }

  @Test(arguments: [true, false])
  func symbolicLinksSurvive(targetExists: Bool) throws {
    try folder.write([1], to: targetExists ? "sub/target" : "sub/other")
    symlink("target", folder["sub/link"])
    symlink(folder["sub/link"], folder["outer"])
    try ReplacementFile.write([2], to: folder["outer"])
    #expect(try folder.read("sub/target") == [2])
    #expect(mode("outer") & S_IFMT == S_IFLNK && mode("sub/link") & S_IFMT == S_IFLNK)
  }

  @Test func aPipeIsWrittenDirectly() throws {
    mkfifo(folder["pipe"], 0o600)
    let reader = try FileDescriptor(path: folder["pipe"], flags: O_RDONLY | O_NONBLOCK)
    try ReplacementFile.write([1, 2], to: folder["pipe"])
    #expect(try reader.readToEnd(limit: 2) == [1, 2] && mode("pipe") & S_IFMT == S_IFIFO)
  }

  @Test func anOpenDescriptorIsWrittenDirectly() throws {
    let open = try FileDescriptor(path: folder.write([1], to: "log"), flags: O_RDWR)
    try ReplacementFile.write([2], to: "/dev/fd/\(open.rawValue)")
    #expect(try open.readToEnd(limit: 9) == [1, 2])
  }

  @Test func failuresNameTheirCause() {
    symlink("loop", folder["loop"])
    for (name, code) in [("none/a", ENOENT), ("", EISDIR), ("loop", ELOOP), ("a\0b", ENOENT)] {
      let error = #expect(throws: PathError.self) { try ReplacementFile.write([1], to: folder[name]) }
      #expect(error?.cause == SystemError(code: code))
    }
  }

  /// The owner may read and write, and so may user 1234. The group and others may do nothing.
  private static let accessList: [UInt8] =
    [2, 0, 0, 0] + [1, 0, 6, 0, 255, 255, 255, 255] + [2, 0, 6, 0, 0xD2, 4, 0, 0] + [
      4, 0, 0, 0, 255, 255, 255, 255,
    ]
    + [16, 0, 6, 0, 255, 255, 255, 255] + [32, 0, 0, 0, 255, 255, 255, 255]

  private static func set(_ name: String, of path: String, to value: [UInt8]) -> Bool {
    setxattr(path, name, value, value.count, 0) == 0
  }

  private static func keepsAttributes() throws -> Bool {
    let folder = try TemporaryFolder()
    let path = try folder.write([1], to: "a")
    return withExtendedLifetime(folder) {
      set("user.note", of: path, to: [7]) && set("system.posix_acl_access", of: path, to: accessList)
    }
  }

  private func attribute(_ name: String, of file: String) -> [UInt8]? {
    var value = [UInt8](repeating: 0, count: 256)
    let size = getxattr(folder[file], name, &value, 256)
    return size < 0 ? nil : Array(value.prefix(size))
  }

  @Test(.enabled { try keepsAttributes() }) func attributesAreKeptAndNoneIsGained() throws {
    let (rich, plain) = (try folder.write([1], to: "rich"), try folder.write([1], to: "plain"))
    try #require(Self.set("user.note", of: rich, to: [7]))
    try #require(Self.set("system.posix_acl_access", of: rich, to: Self.accessList))
    try #require(Self.set("system.posix_acl_default", of: folder.path, to: Self.accessList))
    for path in [rich, plain] { try ReplacementFile.write([2], to: path) }
    #expect(attribute("user.note", of: "rich") == [7])
    #expect(attribute("system.posix_acl_access", of: "rich") == Self.accessList)
    #expect(attribute("system.posix_acl_access", of: "plain") == nil)
  }

  @Test func writingChangesNoSignalHandler() async {
    await #expect(processExitsWith: .success) {
      let numbers = [SIGINT, SIGTERM, SIGHUP, SIGXFSZ]
      for number in numbers { signal(number, SIG_DFL) }
      let folder = try TemporaryFolder()
      try ReplacementFile(path: folder["a"], prefersUnnamed: false).commit()
      #expect(numbers.allSatisfy { signal($0, SIG_DFL) == nil })
    }
  }

  @Test func aFileSizeLimitLeavesTheOldFile() async {
    await #expect(processExitsWith: .success) {
      let folder = try TemporaryFolder()
      try folder.write([1], to: "a")
      var limit = rlimit(rlim_cur: 100_000, rlim_max: 100_000)
      setrlimit(__rlimit_resource_t(RLIMIT_FSIZE.rawValue), &limit)
      Signal.fileTooLarge.ignore()
      let failure = #expect(throws: PathError.self) {
        try ReplacementFile.write([UInt8](repeating: 0, count: 200_000), to: folder["a"])
      }
      #expect(failure?.cause == SystemError(code: EFBIG))
      #expect(try folder.read("a") == [1] && folder.names() == ["a"])
    }
  }

  @Test func aSignalLeavesNoLitter() async throws {
    let result = try await #require(processExitsWith: .signal(SIGTERM), observing: [\.standardErrorContent]) {
      let folder = try TemporaryFolder()
      try FileDescriptor.standardError.write(Array(folder.path.utf8))
      let file = try ReplacementFile(path: folder["a"], prefersUnnamed: false)
      try #require(folder.names().count == 1)
      Signal.terminate.removeTemporariesOnArrival()
      // The test's own thread may block signals.
      var none = sigset_t()
      pthread_sigmask(SIG_SETMASK, &none, nil)
      withExtendedLifetime((file, folder)) { _ = raise(SIGTERM) }
    }
    // Only an empty folder can be removed.
    #expect(rmdir(String(decoding: result.standardErrorContent, as: UTF8.self)) == 0)
  }
}
