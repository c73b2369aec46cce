import ImgPixels
import Testing

@testable import ImgCodecs

struct ColorTests {
  private static let p3Chromaticities: Chunk = (
    "cHRM", [UInt8](bigEndian: 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000, size: 4)
  )

  private func open(_ chunks: Chunk...) throws -> ImageFile { try ImageFile(bytes: makePNG(before: chunks)) }
  private func gamma(_ value: Int) -> Chunk { ("gAMA", [UInt8](bigEndian: value, size: 4)) }

  private func isDisplayP3(_ space: ColorSpace) -> Bool {
    let differences = zip(space.toLinearSRGB.rows, Profiles.displayP3Matrix.rows).map { $0 - $1 }
    return space.curves == ColorSpace.sRGB.curves && differences.allSatisfy { ($0 * $0).sum() < 1e-6 }
  }

  private func rewritten(_ file: ImageFile, as format: ImageFormat) throws -> ImageFile {
    try ImageFile(
      bytes: Picture(file.source).encoded(as: format, options: .init(colorProfile: file.colorProfile)))
  }

  @Test func aGammaNearSRGBsAloneIsSRGB() throws {
    #expect(try open().colorSpace == .sRGB)
    #expect(try open(gamma(45455)).colorSpace == .sRGB)
    #expect(try open(gamma(100_000)).colorSpace == .linearSRGB)
    #expect(try open(gamma(50000)).colorSpace == ColorSpace(curve: .gamma(2)))
    #expect(try open(gamma(45455), Self.p3Chromaticities).colorSpace.curves[0] != .sRGB)
  }

  @Test func pngTagsRankAndSurvive() throws {
    #expect(try isDisplayP3(open(Self.p3Chromaticities).colorSpace))
    #expect(try open(("sRGB", [0]), gamma(100_000)).colorSpace == .sRGB)
    let file = try open(("cICP", [12, 13, 0, 1]), ("sRGB", [0]), gamma(100_000), Self.p3Chromaticities)
    #expect(isDisplayP3(file.colorSpace))
    #expect(try rewritten(file, as: .png).colorProfile == file.colorProfile)
  }

  @Test func highDynamicRangeHasReferenceWhiteAtOne() throws {
    #expect(try abs(open(("cICP", [9, 16, 0, 1])).colorSpace.curves[0].linearized(0.5807) - 1) < 0.01)
    #expect(try abs(open(("cICP", [9, 18, 0, 1])).colorSpace.curves[0].linearized(0.75) - 1) < 0.01)
  }

  @Test func videoIsShownAsADisplayShowsIt() throws {
    // BT.1886: (32 / 255) ^ 2.4.
    let curve = try ImageFile(bytes: fault("png-cicp-709.png")).colorSpace.curves[0]
    #expect(abs(curve.linearized(32.0 / 255) - 0.006_866) < 1e-5)
  }

  @Test(.enabled(if: ImageFormat.jpeg.isBuiltIn))
  func aCameraNamesAdobeRGBInItsEXIF() throws {
    let file = try ImageFile(bytes: fault("jpeg-camera-adobe-rgb.jpg"))
    let light = SIMD3([101.0, 160, 80].map { file.colorSpace.curves[0].linearized($0 / 255) })
    let expected = SIMD3([56.0, 161, 73].map { TransferCurve.sRGB.linearized($0 / 255) })
    let error = file.colorSpace.toLinearSRGB * light - expected
    #expect((error * error).sum() < 1e-5)
    guard ColorProfile.isLittleCMSBuiltIn else { return }
    let written = try rewritten(file, as: .png).colorSpace
    let drift =
      written.toLinearSRGB * SIMD3([101.0, 160, 80].map { written.curves[0].linearized($0 / 255) }) - expected
    #expect((drift * drift).sum() < 1e-5)
    // Once converted to sRGB, a result must not say Adobe RGB.
    let converted = try ImgCodecsTests.rewritten(fault("jpeg-camera-adobe-rgb.jpg"), as: .jpeg, .all)
    #expect(try ImageFile(bytes: converted).colorSpace == .sRGB)
  }

  @Test func senselessTagsAreIgnoredWithAWarning() throws {
    let chunks: [Chunk] = [
      gamma(0), ("cHRM", [UInt8](repeating: 0, count: 32)), ("cICP", [2, 2, 0, 1]),
      try Profiles.chunk(Profiles.cmyk),
    ]
    for chunk in chunks {
      let file = try open(chunk)
      #expect(file.colorProfile == .sRGB && file.warnings.count == 1, "\(chunk.type)")
    }
  }

  @Test(arguments: taggedFormats)
  func aProfileIsAppliedIfItCanBeAndIsAlwaysKept(format: ImageFormat) throws {
    let file = try ImageFile(bytes: makeFile(format, profile: Profiles.displayP3))
    if ColorProfile.isLittleCMSBuiltIn {
      #expect(isDisplayP3(file.colorSpace) && file.warnings.isEmpty)
    } else {
      #expect(file.colorSpace == .sRGB && file.warnings.joined().contains("liblcms2-dev"))
    }
    for other in taggedFormats { #expect(try rewritten(file, as: other).colorProfile == file.colorProfile) }
  }

  @Test(.enabled(if: ColorProfile.isLittleCMSBuiltIn), arguments: taggedFormats)
  func primariesBecomeAProfileWhereTheyMust(format: ImageFormat) throws {
    #expect(try isDisplayP3(rewritten(open(Self.p3Chromaticities), as: format).colorSpace))
  }

  @Test(.enabled(if: ColorProfile.isLittleCMSBuiltIn))
  func aWriterSaysWhatItNeeds() throws {
    let options = ImageWriter.Options(colorProfile: try open(Profiles.chunk(Profiles.displayP3)).colorProfile)
    let gray = Picture(layout: .gray).raster
    #expect(try ImageWriter(to: .memory, format: .png, raster: gray, options: options).raster.layout == .rgb)
    #expect(try ImageWriter(to: .memory, format: .ppm, raster: gray, options: options).colorSpace == .sRGB)
  }

  @Test(.enabled(if: ColorProfile.isLittleCMSBuiltIn))
  func anSRGBProfileTakesTheFastestPath() throws {
    #expect(try open(Profiles.chunk(ICCProfileWriter.profile(toLinearSRGB: .identity))).colorSpace == .sRGB)
  }

  @Test(.enabled(if: ColorProfile.isLittleCMSBuiltIn))
  func aGrayProfileIsConvertedToSRGB() throws {
    let file = try ImageFile(bytes: makeFile(.png, Picture(layout: .gray), profile: Profiles.gray))
    #expect(abs(file.colorSpace.curves[0].linearized(0.5) - 0.287) < 0.001)
    #expect(file.colorProfile == .sRGB && file.raster.layout == .gray)
  }

  @Test(.enabled(if: ColorProfile.isLittleCMSBuiltIn && ImageFormat.jpeg.isBuiltIn))
  func inksGoThroughTheirProfile() throws {
    let content = "ICC_PROFILE\0".latin1 + [1, 1] + Profiles.cmyk
    let segment = [0xFF, 0xD8, 0xFF, 0xE2] + [UInt8](bigEndian: content.count + 2, size: 2) + content
    let file = try ImageFile(bytes: segment + Saved.cmykJPEG.dropFirst(2))
    let pixel = try Picture(file.source).bytes
    #expect(file.warnings.isEmpty && file.colorProfile == .sRGB)
    // Plain cyan has no red at all.
    #expect(pixel[0] > 50 && Int(pixel[1]) > Int(max(pixel[0], pixel[2])) + 40, "\(pixel.prefix(3))")
  }
}
