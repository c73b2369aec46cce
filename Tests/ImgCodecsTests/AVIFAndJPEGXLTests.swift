import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs

private let webFormats = [ImageFormat.avif, .jpegXL].filter(\.isBuiltIn)

struct AVIFAndJPEGXLTests {
  @Test(arguments: webFormats)
  func aFrameCanBeChosen(format: ImageFormat) throws {
    let bytes = try formatFixture("quarters-flipping.\(format.name)")
    #expect(problem { try ImageFile(bytes: bytes) } == .isAnimation(frameCount: 2))
    let frames = try [0, 1].map { try Picture(decoding: bytes, options: .init(frame: $0)) }
    #expect(frames.map(Quarter.corners) == [[.red, .green, .blue, .white], [.green, .red, .white, .blue]])
  }

  @Test(arguments: webFormats, allLayouts)
  func lossyPicturesKeepTheirChannelsAndAlpha(format: ImageFormat, layout: ChannelLayout) throws {
    let picture = Picture(layout: layout)
    let result = try Picture(decoding: picture.encoded(as: format))
    #expect((0.1..<4).contains(result.distance(to: picture)))
    guard layout.hasAlpha else { return }
    let alphas = stride(from: layout.count - 1, to: picture.bytes.count, by: layout.count)
    // Before 0.10, libjxl has no way to keep alpha exact beside lossy colour.
    let tolerance = format == .jpegXL ? 1 : 0
    #expect(alphas.allSatisfy { abs(Int(result.bytes[$0]) - Int(picture.bytes[$0])) <= tolerance })
  }

  @Test(arguments: webFormats)
  func aHigherQualityIsCloserAndLarger(format: ImageFormat) throws {
    let picture = Picture(width: 64, height: 64, noise: 31)
    let files = try [1, 50, 85, 100].map { try picture.encoded(as: format, options: .init(quality: $0)) }
    let distances = try files.map { try Picture(decoding: $0).distance(to: picture) }
    #expect(zip(files, files.dropFirst()).allSatisfy { $0.count < $1.count })
    #expect(distances == distances.sorted(by: >))
  }

  @Test(.enabled(if: ImageFormat.avif.isBuiltIn)) func losslessAVIFSaysWhatDepthItLoses() throws {
    let raster = Picture(sampleType: .uint16).raster
    let writer = try ImageWriter(to: .memory, format: .avif, raster: raster, options: .init(isLossless: true))
    #expect(writer.notes == ["image data: AVIF holds only 10 of the 16 bits a channel"])
  }

  @Test(arguments: webFormats)
  func theThreadCountChangesNoByte(format: ImageFormat) throws {
    let picture = Picture(width: 300, height: 280)
    let files = try [1, 2, 5].map { count in
      var options = ImageWriter.Options()
      options.threadCount = count
      return try picture.encoded(as: format, options: options)
    }
    #expect(Set(files).count == 1)
  }

  @Test(arguments: webFormats, [1, 6, 14, 15] as [UInt8])
  func aVideoCurveIsWrittenAsItWillBeRead(format: ImageFormat, transfer: UInt8) throws {
    let profile = try ImageFile(bytes: makePNG(before: [("cICP", [1, transfer, 0, 1])])).colorProfile
    let written = profile.storable(in: format, isGray: false)
    let bytes = try Picture(width: 16, height: 16).encoded(as: format, options: .init(colorProfile: profile))
    #expect(try written.space == .sRGB && ImageFile(bytes: bytes).colorSpace == .sRGB)
  }

  @Test(arguments: webFormats, [[9, 16], [9, 18], [12, 13]] as [[UInt8]])
  func codePointsAreKept(format: ImageFormat, numbers: [UInt8]) throws {
    let profile = try ImageFile(bytes: makePNG(before: [("cICP", numbers + [0, 1])])).colorProfile
    var picture = Picture(width: 16, height: 16, sampleType: .uint16)
    picture.bytes = (0..<256).flatMap { _ in [0, 180, 0, 170, 0, 160] as [UInt8] }
    let file = try ImageFile(bytes: picture.encoded(as: format, options: .init(colorProfile: profile)))
    #expect(file.colorSpace == profile.space && file.colorProfile.tags.codePoints == numbers + [0, 1])
    #expect(file.bitsPerSample == (format == .avif ? 10 : 16))
    #expect(
      try zip(Picture(file.source).levels(x: 8, y: 8), [180, 170, 160]).allSatisfy { abs($0 - $1) <= 2 })
  }

  /// A colour outside sRGB would change if the pixels came back in that space.
  @Test(.enabled(if: ColorProfile.isLittleCMSBuiltIn), arguments: webFormats)
  func aLossyPictureKeepsItsProfileAndItsGamut(format: ImageFormat) throws {
    var picture = Picture(width: 16, height: 16)
    picture.bytes = (0..<256).flatMap { _ in [240, 30, 30] as [UInt8] }
    let file = try ImageFile(bytes: makeFile(format, picture, profile: Profiles.displayP3))
    #expect(abs(file.colorSpace.toLinearSRGB.rows[0].x - 1.2249) < 0.002)
    #expect(try zip(Picture(file.source).levels(x: 8, y: 8), [240, 30, 30]).allSatisfy { abs($0 - $1) <= 4 })
  }

  @Test(arguments: webFormats, MetadataPolicy.allCases)
  func metadataFollowsThePolicy(format: ImageFormat, policy: MetadataPolicy) throws {
    let bytes = try rewritten(makeFile(.png, metadata: phoneMetadata()), as: format, policy)
    let file = try ImageFile(bytes: bytes)
    #expect(file.orientation == .upright && file.warnings.isEmpty)
    #expect(file.metadata.artist == (policy == .none ? nil : "The artist"))
    #expect(file.metadata.hasLocation == (policy == .all))
    #expect((file.metadata.xmp != nil) == (policy == .all))
  }
}
