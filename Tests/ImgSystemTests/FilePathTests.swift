import ImgSystem
import TestSupport
import Testing

struct FilePathTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write([1], to: "site/a")
    try folder.write([2], to: "site2/b")
    symlink("a", folder["site/inner"])
    symlink("../site2", folder["site/outer"])
  }

  @Test(arguments: [
    ["a/b.c.png", "a/", "b.c.png", ".png"], [".hidden", "", ".hidden", ""], ["a.d/", "a.d/", "", ""],
    ["/\u{301}x.\u{301}", "/", "\u{301}x.\u{301}", ".\u{301}"],
  ])
  func aPathIsSplitByBytes(parts: [String]) {
    let path = FilePath(parts[0])
    #expect([path.text, path.folder.text, path.name, path.extension] == parts)
  }

  @Test func namesThatOnlyLookAlikeDiffer() {
    #expect(FilePath("\u{E9}") != FilePath("e\u{301}"))
  }

  @Test func theCanonicalFormNeedsNoFile() {
    let root = FilePath(folder.path).canonical
    #expect(FilePath(folder["site/outer/new/./x/../y"]).canonical.text == "\(root)/site2/new/y")
    #expect(FilePath(folder["site/outer/../none"]).canonical.text == "\(root)/none")
  }

  @Test(arguments: ["site/a", "site/inner", "site/outer/../site/a"])
  func whatLiesBeneathAFolderOpens(name: String) throws {
    let site = FilePath(folder["site"])
    #expect(FilePath(folder[name]).isInside(site))
    #expect(try FileDescriptor(path: folder[name], beneath: site).readToEnd(limit: 9) == [1])
  }

  @Test(arguments: ["site2/b", "site/../site2/b", "site/outer/b", "site/outer/missing", "site/none/../../b"])
  func whatLiesOutsideIsRefused(name: String) {
    let site = FilePath(folder["site"])
    #expect(!FilePath(folder[name]).isInside(site))
    #expect(throws: SystemError.outsideFolder) { try FileDescriptor(path: folder[name], beneath: site) }
  }

  @Test func aMissingFileInsideIsCalledMissing() {
    #expect(throws: SystemError(code: ENOENT)) {
      try FileDescriptor(path: folder["site/none"], beneath: FilePath(folder["site"]))
    }
  }

  @Test func noFileGetsAStandardDescriptor() async {
    await #expect(processExitsWith: .success) {
      let folder = try TemporaryFolder()
      close(STDIN_FILENO)
      let files = [
        try FileDescriptor(path: folder.write([1], to: "a")), try FileDescriptor.unlinkedTemporary(),
        try ReplacementFile(path: folder["b"]).descriptor,
      ]
      #expect(files.allSatisfy { $0.rawValue > 2 })
    }
  }
}
