import ImgPixels
import Testing

@testable import ImgCodecs

struct BMPTests {
  /// Red, green and blue.
  private static let palette: [UInt8] = [0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0]

  private static func colors(_ indices: Int...) -> [UInt8] {
    let colors: [[UInt8]] = [[255, 0, 0], [0, 255, 0], [0, 0, 255]]
    return indices.flatMap { colors[$0] }
  }

  private static func indexed(bits: Int, compression: Int = 0, height: Int = 2, _ pixels: [UInt8]) -> [UInt8]
  {
    let header = makeDIBHeader(width: 3, height: height, bits: bits, compression: compression, colorCount: 3)
    return makeBMP(header, palette: palette, pixels: pixels)
  }

  private static func onePixel(bits: Int, compression: Int = 3, size: Int = 40, extra: [Int], _ value: Int)
    -> [UInt8]
  {
    let header = makeDIBHeader(
      width: 1, height: 1, bits: bits, compression: compression, size: size, extra: extra)
    return makeBMP(header, pixels: [UInt8](littleEndian: value, size: 4))
  }

  private static let runs8 = indexed(bits: 8, compression: 1, [0, 3, 0, 1, 2, 0, 0, 0, 2, 2, 1, 1, 0, 1])
  private static let runs4 = indexed(
    bits: 4, compression: 2, [0, 3, 0x01, 0x20, 0, 0, 1, 0x20, 2, 0x21, 0, 1])
  private static let bgra: [Int] = [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]

  @Test(arguments: [
    indexed(bits: 2, [0b0001_1000, 0, 0, 0, 0b1010_0100, 0, 0, 0]),
    indexed(bits: 4, [0x01, 0x20, 0, 0, 0x22, 0x10, 0, 0]), indexed(bits: 8, [0, 1, 2, 9, 2, 2, 1, 9]),
    indexed(bits: 8, height: -2, [2, 2, 1, 9, 0, 1, 2, 9]), runs8, runs4,
  ])
  func readsPalettes(file: [UInt8]) throws {
    let (picture, warnings) = try decoded(file)
    #expect(picture.bytes == Self.colors(2, 2, 1, 0, 1, 2) && warnings.isEmpty)
  }

  /// Each has 5 x 3 pixels: a red row above two blue ones.
  @Test(arguments: [
    "bmp-runs.bmp", "bmp-os2.bmp", "bmp-565.bmp", "bmp-alpha.bmp", "ico-palette.ico", "ico-png.ico",
  ])
  func readsWhatOtherProgramsWrote(name: String) throws {
    let file = try savedElsewhere(name)
    let (picture, warnings) = try decoded(file)
    let alpha: [UInt8] = picture.raster.layout.hasAlpha ? [255] : []
    let expected: [UInt8] = (0..<15).flatMap { Self.colors($0 < 5 ? 0 : 2) + alpha }
    #expect(picture.bytes == expected && warnings.isEmpty)
    #expect(try refusalsAmongMutations(of: file) > 0)
  }

  @Test func readsOS2AndGreyPalettes() throws {
    let header = [UInt8](littleEndian: 12, 0, 3, 1, 1, 1, size: 2)
    let picture = try Picture(
      decoding: makeBMP(header, palette: [9, 9, 9, 200, 200, 200], pixels: [0xA0, 0, 0, 0]))
    #expect(picture.raster.layout == .gray && picture.bytes == [200, 9, 200])
    let short = Array(makeDIBHeader(width: 1, height: 1, bits: 24, size: 16).prefix(16))
    #expect(try Picture(decoding: makeBMP(short, pixels: [1, 2, 3, 0])).bytes == [3, 2, 1])
  }

  @Test func runsMaySkipPixelsAndCoverPadding() throws {
    let skipping = Self.indexed(bits: 8, compression: 1, [0, 2, 1, 1, 3, 2, 0, 1])
    #expect(try Picture(decoding: skipping).bytes == Self.colors(0, 2, 2, 0, 0, 0))
    #expect(try decoded(Self.runs8.dropLast(2)).warnings.count == 1)
    #expect(problem { try decoded(Self.runs8.dropLast(4)) } == .cutOff(.bmp))
  }

  @Test func readsMasks() throws {
    func samples(_ file: [UInt8]) throws -> [UInt8] { try Picture(decoding: file).bytes }
    #expect(
      try samples(Self.onePixel(bits: 16, compression: 0, extra: [], 0b1_11111_10000_00001)) == [255, 132, 8])
    #expect(
      try samples(Self.onePixel(bits: 16, extra: [0xF800, 0x7E0, 0x1F], 0b00001_100000_11111)) == [
        8, 130, 255,
      ])
    let nibbles = [0xF00, 0xF0, 0xF, 0xF000]
    #expect(
      try samples(Self.onePixel(bits: 16, compression: 6, extra: nibbles, 0x8123)) == [17, 34, 51, 136])
    #expect(try samples(Self.onePixel(bits: 32, size: 124, extra: Self.bgra, 0x0001_0203)) == [1, 2, 3, 0])
    let deep = Self.onePixel(bits: 32, extra: [0x3FF0_0000, 0xFFC00, 0x3FF], 0x3FF8_0000)
    #expect(try samples(deep) == [UInt8](littleEndian: 65_535, 32_800, 0, size: 2))
  }

  @Test func aFourthByteIsAlphaOnlyIfItIsNamedAndUsed() throws {
    func samples(size: Int, _ value: Int) throws -> [UInt8] {
      let extra = size == 40 ? [] : Self.bgra
      return try Picture(decoding: Self.onePixel(bits: 32, compression: 0, size: size, extra: extra, value))
        .bytes
    }
    #expect(try samples(size: 40, 0x0901_0203) == [1, 2, 3])
    #expect(try samples(size: 108, 0x0001_0203) == [1, 2, 3])
    #expect(try samples(size: 108, 0x0901_0203) == [1, 2, 3, 9])
  }

  @Test func readsColorSpacesButFollowsNoLink() throws {
    func open(_ fields: [Int]) throws -> ImageFile {
      try ImageFile(
        bytes: Self.onePixel(bits: 24, compression: 0, size: 124, extra: [0, 0, 0, 0] + fields, 0))
    }
    func calibration(_ endpoints: [Double], gamma: Int) -> [Int] {
      let fixed: [Int] = endpoints.map { Int($0 * 0x1p30) }
      return [0] + fixed + [gamma, gamma, gamma]
    }
    #expect(try open([0x4C49_4E4B]).warnings.joined().contains("another file"))
    let sRGB = try open(calibration([0.64, 0.33, 0.03, 0.3, 0.6, 0.1, 0.15, 0.06, 0.79], gamma: 29_789))
    #expect(sRGB.colorProfile == .sRGB && sRGB.warnings.isEmpty)
    let p3: [Double] = [0.4866, 0.2290, 0, 0.2657, 0.6917, 0.0451, 0.1982, 0.0793, 1.0439]
    let space = try open(calibration(p3, gamma: 65_536)).colorSpace
    #expect(space.curves[0] == .linear && abs(space.toLinearSRGB.rows[0].x - 1.2249) < 0.002)
    #expect(try open(calibration([1, 1, 1, 1, 1, 1, 1, 1, 1], gamma: 0)).warnings.count == 1)
  }

  @Test(arguments: [
    (indexed(bits: 8, [0, 1, 3, 0, 0, 0, 0, 0]), "not in its palette"),
    (indexed(bits: 8, [0, 1, 2, 0, 0]), "cut off"),
    (indexed(bits: 8, compression: 1, [5, 0, 0, 1]), "leaves the picture"), (indexed(bits: 7, []), "7 bits"),
    (onePixel(bits: 32, extra: [5, 2, 8], 0), "masks"), (indexed(bits: 0, compression: 5, []), "printer"),
    (indexed(bits: 8, height: 0, []), "3 x 0"),
  ])
  func refuses(file: [UInt8], cause: String) {
    #expect(problem { try decoded(file) }?.description.contains(cause) == true)
  }

  @Test func writesTheFirstVersionFromTheBottomUp() throws {
    let picture = Picture(
      raster: Raster(width: 1, height: 2, layout: .rgb, sampleType: .uint8), bytes: [1, 2, 3, 4, 5, 6])
    var expected = makeBMP(makeDIBHeader(width: 1, height: 2, bits: 24), pixels: [6, 5, 4, 0, 3, 2, 1, 0])
    expected[34] = 8
    #expect(try picture.encoded(as: .bmp) == expected)
  }

  @Test(arguments: [ChannelLayout.rgb, .rgba])
  func keepsTheProfileAndTheDensity(layout: ChannelLayout) throws {
    let picture = Picture(width: 9, height: 7, layout: layout)
    let bytes = try makeFile(.bmp, picture, metadata: phoneMetadata(), profile: Profiles.displayP3)
    let file = try ImageFile(bytes: bytes)
    #expect(try Picture(file.source) == picture && file.header.colorTags.iccProfile == Profiles.displayP3)
    #expect(file.metadata.density?.x.rounded() == 300 && file.metadata.density?.y.rounded() == 150)
    #expect(bytes.has("DEBM", at: 70) && bytes.unsigned(at: 2) == bytes.count)
  }

  @Test func writesSeveralChunks() throws {
    let raster = Raster(width: 70_001, height: 5, layout: .rgb, sampleType: .uint8)
    let rows: [[UInt8]] = (1...5).map { [UInt8](repeating: $0, count: raster.bytesPerRow) }
    let file = try Picture(raster: raster, bytes: rows.reduce([], +)).encoded(as: .bmp)
    let firsts: [UInt8] = (0..<5).map { file[54 + $0 * 210_004] }
    #expect(firsts == [5, 4, 3, 2, 1] && file.count == 54 + 5 * 210_004)
  }

  @Test func aSpoolOverflowsIntoAFile() throws {
    let (spool, output) = (Spool(memoryLimit: 4), try ByteOutput(.memory))
    for part in ["abc", "def", "g"] { try part.latin1.withUnsafeBytes { try spool.append($0) } }
    for range in [5..<7, 0..<5] { try spool.copy(range, to: output) }
    #expect(output.memory.text == "fgabcde")
  }

  @Test func refusesToWriteMoreThanFourGigabytes() {
    let raster = Raster(width: 32_768, height: 32_768, layout: .rgba, sampleType: .uint8)
    #expect(
      problem { try ImageWriter(to: .memory, format: .bmp, raster: raster) }?.description.contains("4 GB")
        == true)
  }

  @Test(arguments: [
    runs8, runs4, indexed(bits: 4, [1, 0, 0, 0, 2, 0, 0, 0]), onePixel(bits: 32, size: 124, extra: bgra, 0),
  ])
  func survivesMutations(file: [UInt8]) throws {
    #expect(try refusalsAmongMutations(of: file, count: 1000) > 0)
  }
}
