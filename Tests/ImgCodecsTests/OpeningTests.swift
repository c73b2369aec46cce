import Foundation
import ImgPixels
import ImgSystem
import TestSupport
import Testing

@testable import ImgCodecs

struct OpeningTests {
  @Test(arguments: [
    ("\0\0\0\u{14}ftypisom\0\0\0\0mp41", "video"), ("<?xml version='1.0'?>\n<list>", "XML"),
    ("%PDF-1.7", "PDF"),
    ("\n<!DOCTYPE HTML><svg>", "HTML"), ("version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
    ("", "empty"), ("sepia(0.8)\n", "text"), ("\u{1}\u{2}", "not an image"),
  ])
  func saysWhatAForeignFileIs(start: String, kind: String) throws {
    let error = try #require(throws: FileError.self) { try ImageFile(bytes: start.latin1, name: "a.png") }
    #expect(error.description.hasPrefix("a.png: this is ") && error.description.contains(kind))
  }

  @Test func namesFoldersAndMissingFiles() throws {
    let folder = try TemporaryFolder()
    #expect(problem { try ImageFile(path: folder.path) } == .notAnImage("a folder"))
    #expect(problem { try ImageFile(path: folder["none"]) } == .unreadable(SystemError(code: ENOENT)))
    #expect(FileError(name: "a\u{1B}[2J", problem: .outOfMemory).description.hasPrefix("a\\u{1B}[2J: "))
  }

  @Test func inputGoesByContent() throws {
    let folder = try TemporaryFolder()
    let path = try folder.write(makePNG(), to: "picture.JPG")
    #expect(try ImageFile(path: path).format == .png)
    #expect(ImageFile.format(ofFileAt: path) == .png)
    #expect(try ImageFile.format(ofFileAt: folder.write("blur()".utf8, to: "recipe.png")) == nil)
  }

  @Test(arguments: [("\u{FF}\u{D8}\u{FF}", ImageFormat.jpeg), ("RIFF\0\0\0\0WEBP", .webp), ("MM\0*", .tiff)])
  func aMissingLibraryIsNamed(start: String, format: ImageFormat) throws {
    let package = try #require(format.debianPackage)
    for failure in [
      problem { try ImageFile(bytes: start.latin1) }, problem { try Picture().encoded(as: format) },
    ] {
      #expect((failure?.description.contains(package) == true) == !format.isBuiltIn)
    }
  }

  @Test(arguments: writtenFormats)
  func refusesMorePixelsThanAllowed(format: ImageFormat) throws {
    let file = try Picture(width: 10, height: 8, for: format).encoded(as: format)
    // An icon is square.
    let height = format == .ico ? 10 : 8
    #expect(problem { try ImageFile(bytes: file, options: .init(maxPixels: 10 * height)) } == nil)
    #expect(
      problem { try ImageFile(bytes: file, options: .init(maxPixels: 10 * height - 1)) }
        == .tooManyPixels(width: 10, height: height, limit: 10 * height - 1))
    #expect(problem { try ImageFile(bytes: file, options: .init(frame: 1)) } == .noSuchFrame(1, count: 1))
  }

  @Test func aHugeHeaderNamesTheLimit() throws {
    let file = try makePNG(width: 0xFFFF_FFFF, height: 0xFFFF_FFFF)
    #expect { try ImageFile(bytes: file) } throws: {
      ($0 as? FileError)?.remedy == .raisePixelLimit(1_000_000_000)
    }
    let wide = Raster(width: 1_000_001, height: 1, layout: .gray, sampleType: .uint8)
    let tooLong = FileProblem.sideTooLong(.png, width: 1_000_001, height: 1, limit: 1_000_000)
    #expect(problem { try ImageFile(bytes: makePNG(width: wide.width)) } == tooLong)
    #expect(problem { try ImageWriter(to: .memory, format: .png, raster: wide) } == tooLong)
  }

  @Test func anAnimationNeedsAFrame() throws {
    #expect(problem { try ImageFile(bytes: makeAnimatedPNG()) } == .isAnimation(frameCount: 2))
    guard ImageFormat.webp.isBuiltIn else { return }
    #expect(problem { try ImageFile(bytes: Saved.animatedWebP) } == .isAnimation(frameCount: 2))
    let frames = try [0, 1].map { try ImageFile(bytes: Saved.animatedWebP, options: .init(frame: $0)).source }
    #expect(try frames.map { try Picture($0).bytes.prefix(4) } == [[255, 0, 0, 255], [0, 0, 255, 255]])
    #expect(frames[0].fingerprint != frames[1].fingerprint)
  }

  @Test(arguments: [1, 2_000_000])
  func aPipeCanBeReadTwice(padding: Int) throws {
    let file = try makePNG(before: [("paDd", [UInt8](repeating: 0, count: padding))])
    let pipe = Pipe()
    Thread.detachNewThread {
      pipe.fileHandleForWriting.write(Data(file))
      try? pipe.fileHandleForWriting.close()
    }
    let descriptor = FileDescriptor(rawValue: pipe.fileHandleForReading.fileDescriptor, isOwned: false)
    let source = try withExtendedLifetime(pipe) { try ImageFile(descriptor: descriptor, name: "pipe").source }
    for _ in 0..<2 { #expect(try Picture(source).bytes == [200, 100, 50]) }
  }

  @Test func aSourceOutlivesTheReplacementOfItsFile() throws {
    let folder = try TemporaryFolder()
    let path = try folder.write(makePNG(), to: "a.png")
    let old = try ImageFile(path: path).source
    #expect(try ImageFile(path: path).source.fingerprint == old.fingerprint)
    try ReplacementFile.write(makePNG(rows: [0, 50, 100, 200]), to: path)
    #expect(try ImageFile(path: path).source.fingerprint != old.fingerprint)
    #expect(try Picture(old).bytes == [200, 100, 50])
  }

  @Test func onlyAFileThatIsBeingReadIsFlushedWhenReplaced() throws {
    let folder = try TemporaryFolder()
    let path = try folder.write(makePNG(rows: [0, 50, 100, 200]), to: "a.png")
    #expect(try !ReplacementFile(path: path).flushes)
    #expect(try withExtendedLifetime(ImageFile(path: path)) { try ReplacementFile(path: path).flushes })
    #expect(try !ReplacementFile(path: path).flushes)
  }

  @Test func aWriterWithRowsMissingLeavesNothing() throws {
    let folder = try TemporaryFolder()
    #expect(
      problem { try ImageWriter(to: .path(folder["a.png"]), format: .png, raster: Picture().raster).commit() }
        != nil)
    #expect(try folder.names().isEmpty)
  }
}
