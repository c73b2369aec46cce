import Foundation
import ImgSystem
import TestSupport
import Testing

@testable import ImgCodecs

struct ChangingInputTests {
  @Test(arguments: writtenFormats, [false, true])
  func aFileThatIsOverwrittenIsAnError(format: ImageFormat, keepsDate: Bool) throws {
    let (folder, date) = (try TemporaryFolder(), Date(timeIntervalSince1970: 1e9))
    var bytes = try Picture(for: format).encoded(as: format)
    let path = try folder.write(bytes, to: "in")
    try FileManager.default.setAttributes([.modificationDate: date], ofItemAtPath: path)
    let source = try ImageFile(path: path).source
    let (reader, rows) = (try source.makeReader(), try ByteBuffer(count: source.raster.byteCount))
    try reader.readRows(1, into: rows.start)

    bytes[bytes.count - 20] ^= 1
    let (file, opened) = (
      try FileDescriptor(path: path, flags: O_WRONLY), try FileDescriptor(path: path).status().stamp
    )
    // The clock that stamps files ticks only every few milliseconds.
    repeat {
      try bytes.withUnsafeBytes { try file.write($0, at: 0) }
      if keepsDate { try FileManager.default.setAttributes([.modificationDate: date], ofItemAtPath: path) }
    } while try file.status().stamp == opened
    #expect(problem { try reader.readRows(1, into: rows.start) } == .changed)
  }

  @Test func aFileThatIsRenamedIsNot() throws {
    let folder = try TemporaryFolder()
    let source = try ImageFile(path: folder.write(makePNG(), to: "a")).source
    try FileManager.default.moveItem(atPath: folder["a"], toPath: folder["b"])
    #expect(try Picture(source).bytes == [200, 100, 50])
  }

  @Test(arguments: writtenFormats.filter { $0 != .tiff })
  func aSecondPictureInAPipeIsAnError(format: ImageFormat) throws {
    let one = try Picture(width: 5, height: 4, for: format).encoded(as: format)
    func open(_ bytes: [UInt8], frame: Int? = nil) throws -> ImageFile {
      let pipe = Pipe()
      pipe.fileHandleForWriting.write(Data(bytes))
      try pipe.fileHandleForWriting.close()
      defer { withExtendedLifetime(pipe) {} }
      let descriptor = FileDescriptor(rawValue: pipe.fileHandleForReading.fileDescriptor, isOwned: false)
      return try ImageFile(descriptor: descriptor, name: "pipe", options: .init(frame: frame))
    }
    // Only decoding finds the end of a JPEG XL.
    func read(_ bytes: [UInt8]) throws {
      let file = try open(bytes)
      if format == .jpegXL { _ = try Picture(file.source) }
    }
    #expect(problem { try read(one + one) } == .secondPicture)
    #expect(problem { try read(one + [10] + one) } == .secondPicture)
    try read(one + [10])
    #expect(try open(one + [10]).warnings.isEmpty && open(one + one, frame: 0).warnings.isEmpty)
  }

  @Test func aSecondPictureInAFileIsAWarning() throws {
    #expect(try decoded(fault("two-frames.ppm")).warnings.joined().contains("a second picture"))
  }
}
