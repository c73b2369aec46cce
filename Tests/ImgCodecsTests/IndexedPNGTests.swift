import ImgPixels
import Testing

@testable import ImgCodecs

struct IndexedPNGTests {
  private func options(colors: Int, effort: Int? = nil, profile: ColorProfile = .sRGB) -> ImageWriter.Options
  {
    var options = ImageWriter.Options(effort: effort, colorProfile: profile)
    options.maximumColors = colors
    return options
  }

  private func chunk(_ type: String, of file: [UInt8]) -> [UInt8]? {
    file.firstOffset(of: type).map { Array(file[($0 + 4)...].prefix(file.integer(at: $0 - 4, size: 4))) }
  }

  @Test(arguments: [(1, 1), (2, 1), (3, 2), (4, 2), (5, 4), (16, 4), (17, 8), (256, 8)])
  func fewColorsAreKeptInTheFewestBits(count: Int, depth: UInt8) throws {
    var picture = Picture(layout: .rgba)
    picture.bytes = (0..<37 * 23).flatMap { pixel -> [UInt8] in
      let level = UInt8(pixel % count)
      return [level, 9, 255 - level, level == 1 ? 77 : 255]
    }
    for effort in [nil, 0, 1, 6, 9] {
      let file = try picture.encoded(as: .png, options: options(colors: 256, effort: effort))
      #expect(file[24] == depth && file[25] == 3)
      #expect(chunk("PLTE", of: file)?.count == 3 * count)
      #expect(chunk("tRNS", of: file) == (count > 1 ? [77] : nil))
      #expect(try Picture(decoding: file).colors == picture.colors)
    }
  }

  @Test(arguments: allLayouts)
  func everyLayoutIsReduced(layout: ChannelLayout) throws {
    let picture = Picture(layout: layout)
    let result = try Picture(decoding: picture.encoded(as: .png, options: options(colors: 30))).colors
    #expect((25...30).contains(Set(result).count))
    let errors = zip(result.joined(), picture.colors.joined()).map { abs(Int($0) - Int($1)) }
    #expect(errors.reduce(0, +) < 6 * errors.count)
  }

  @Test func severalBandsFormOneStream() throws {
    let row: [UInt8] = (0..<2000).map { UInt8($0 % 200) }
    let bytes = (0..<700).flatMap { row[($0 % 7)...] + row[..<($0 % 7)] }
    let picture = Picture(
      raster: Raster(width: 2000, height: 700, layout: .gray, sampleType: .uint8), bytes: bytes)
    let result = try Picture(decoding: picture.encoded(as: .png, options: options(colors: 200)))
    for y in [0, 511, 512, 699] { #expect(result.bytes[3 * 2000 * y] == UInt8(y % 7)) }
  }

  @Test func thePaletteGetsAColorSpaceThatSuitsIt() throws {
    func space(_ profile: ColorProfile, _ type: SampleType, _ layout: ChannelLayout = .rgb) throws
      -> ColorSpace
    {
      let raster = Raster(width: 1, height: 1, layout: layout, sampleType: type)
      let writer = try ImageWriter(
        to: .memory, format: .png, raster: raster, options: options(colors: 4, profile: profile))
      #expect(writer.raster.sampleType == .uint8)
      return writer.colorSpace
    }
    let linear = ColorProfile(space: .linearSRGB, tags: ColorTags(gamma: [0, 1, 0x86, 0xA0]))
    #expect(try space(linear, .uint8) == .linearSRGB)
    #expect(try space(linear, .uint16) == .sRGB)
    let codes: [UInt8] = [9, 16, 0, 1]
    let bright = ColorProfile(
      space: try #require(CodePoints.colorSpace(codes)), tags: ColorTags(codePoints: codes))
    #expect(try space(bright, .uint16) == ColorSpace(curve: .sRGB, toLinearSRGB: bright.space.toLinearSRGB))
    let grayHeader = [UInt8](repeating: 0, count: 16) + "GRAY".latin1 + [UInt8](repeating: 0, count: 200)
    let gray = ColorProfile(space: ColorSpace(curve: .gamma(1.8)), tags: ColorTags(iccProfile: grayHeader))
    #expect(try space(gray, .uint8, .gray) == .sRGB)
  }

  @Test func tagsComeBeforeThePalette() throws {
    let profile = try ImageFile(bytes: makeFile(.png, profile: Profiles.displayP3)).colorProfile
    var options = options(colors: 8, profile: profile)
    options.metadata = phoneMetadata()
    let bytes = try Picture().encoded(as: .png, options: options)
    #expect(try #require(bytes.firstOffset(of: "iCCP")) < #require(bytes.firstOffset(of: "PLTE")))
    #expect(try ImageFile(bytes: bytes).colorProfile == profile)
    #expect(try ImageFile(bytes: bytes).metadata.copyright == options.metadata.copyright)
  }
}
