import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs

struct DamageTests {
  private static func samples(of format: ImageFormat) throws -> [[UInt8]] {
    let picture = Picture(width: 9, height: 7, layout: format == .pgm ? .gray : .rgb)
    let tagged = try makeFile(format, picture, metadata: phoneMetadata(), profile: Profiles.displayP3)
    let others: [[UInt8]] =
      switch format {
      case .png: [try makeAnimatedPNG()]
      case .jpeg: [Saved.cmykJPEG, try picture.encoded(as: .jpeg, options: .init(effort: 9))]
      case .webp: [Saved.animatedWebP, try picture.encoded(as: .webp, options: .init(isLossless: true))]
      case .tiff: [try picture.encoded(as: .tiff, options: .init(effort: 6))]
      default: []
      }
    return [tagged] + others
  }

  /// Does with a file all that a run does.
  private func process(_ bytes: [UInt8]) throws {
    let file = try ImageFile(bytes: bytes, name: "damaged", options: .init(maxPixels: 100_000, frame: 0))
    _ = try Picture(file.source, rowsAtATime: 64)
    _ = file.metadata.filtered(by: .all, for: file.format).exif
  }

  @Test(arguments: ImageFormat.builtIn)
  func everyTruncationIsRefused(format: ImageFormat) throws {
    var random = SeededGenerator(seed: 1)
    for file in try Self.samples(of: format) {
      try process(file)
      let lengths = (0..<40).map { _ in Int.random(in: 0..<file.count, using: &random) } + [file.count - 1]
      for length in lengths {
        let error = #expect(throws: FileError.self, "\(length) of \(file.count)") {
          try process(Array(file[..<length]))
        }
        #expect(error?.name == "damaged")
      }
    }
  }

  @Test(arguments: ImageFormat.builtIn)
  func flippedBytesGiveAPictureOrAnError(format: ImageFormat) throws {
    var random = SeededGenerator(seed: 2)
    var refusals = 0
    for file in try Self.samples(of: format)
      + (format == .tiff ? [Saved.lzwTIFF, Saved.jpegTIFF, Saved.yCbCrTIFF] : [])
    {
      for _ in 0..<120 {
        var damaged = file
        for _ in 0..<2 {
          damaged[Int.random(in: file.indices, using: &random)] ^= .random(in: 1...255, using: &random)
        }
        do { try process(damaged) } catch is FileError { refusals += 1 }
      }
    }
    #expect(refusals > 0)
  }

  @Test func everyFlippedByteOfAPNGIsNoticed() throws {
    let picture = Picture(width: 9, height: 7)
    let file = try picture.encoded(as: .png)
    for index in file.indices {
      var damaged = file
      damaged[index] ^= 0x10
      #expect((try? Picture(decoding: damaged)) == nil, "byte \(index)")
    }
  }
}
