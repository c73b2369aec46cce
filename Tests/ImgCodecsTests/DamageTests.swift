import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs

struct DamageTests {
  private static func samples(of format: ImageFormat) throws -> [[UInt8]] {
    if format == .heic { return try ["quarters.heic", "quarters-alpha-10-bits.heic"].map(formatFixture) }
    let picture = Picture(width: 9, height: 7, for: format)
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

  @Test(arguments: writtenFormats + [.heic].filter(\.isBuiltIn))
  func aTruncationIsRefusedUnlessItLosesNothingOfThePicture(format: ImageFormat) throws {
    func read(_ bytes: [UInt8]) throws -> (file: ImageFile, picture: Picture) {
      let file = try ImageFile(bytes: bytes, name: "damaged", options: .init(frame: 0))
      return (file, try Picture(file.source))
    }
    var random = SeededGenerator(seed: 1)
    for bytes in try Self.samples(of: format) {
      let whole = try read(bytes)
      let lengths = (0..<40).map { _ in Int.random(in: 0..<bytes.count, using: &random) } + [bytes.count - 1]
      for length in lengths {
        do {
          let (file, picture) = try read(Array(bytes[..<length]))
          #expect(picture == whole.picture && !(file.warnings + file.source.warnings).isEmpty, "\(length)")
          #expect(file.colorProfile == whole.file.colorProfile && file.orientation == whole.file.orientation)
          #expect(file.frameCount == whole.file.frameCount)
        } catch let error as FileError {
          #expect(error.name == "damaged")
        }
      }
    }
  }

  @Test(arguments: writtenFormats + [.heic].filter(\.isBuiltIn))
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
      let outcome = try? decoded(damaged)
      // Only the end chunk can be damaged harmlessly.
      #expect(
        outcome == nil
          || index >= file.count - 12 && outcome?.picture == picture && outcome?.warnings.isEmpty == false)
    }
  }
}
