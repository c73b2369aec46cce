import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs

private let heifFormats = [ImageFormat.heic, .avif].filter(\.isBuiltIn)

/// What HEIC and AVIF share.
struct HEIFTests {
  private func exif(orientation: Int) -> HEIFFile.Item {
    let block = phoneMetadata(orientation: orientation).exif ?? []
    return HEIFFile.Item(type: "Exif", data: [0, 0, 0, 6] + "Exif\0\0".latin1 + block)
  }

  /// ISO/IEC 23008-12 turns anticlockwise and then mirrors.
  @Test(
    arguments: heifFormats,
    [
      (0, nil, .upright), (1, nil, .rotateAnticlockwise), (2, nil, .rotate180), (3, nil, .rotateClockwise),
      (0, 0, .flipVertical), (0, 1, .flipHorizontal), (1, 0, .transpose), (1, 1, .transverse),
      (2, 0, .flipHorizontal), (3, 0, .transverse),
    ] as [(UInt8, UInt8?, Orientation)])
  func theBoxesTurnItAndEXIFDoesNot(format: ImageFormat, turn: (UInt8, UInt8?, Orientation)) throws {
    var built = HEIFFile(format, HEIFFile.box("irot", [turn.0]))
    if let mode = turn.1 { built.items[0].properties.append(HEIFFile.box("imir", [mode])) }
    built.items.append(exif(orientation: 6))
    built.references = [("cdsc", 2, [1])]
    let file = try ImageFile(bytes: built.bytes())
    #expect(file.orientation == turn.2)
    #expect(file.metadata.artist == "The artist" && file.warnings.isEmpty)
    #expect(try Quarter.corners(of: Picture(file.source)) == Quarter.allCases)
  }

  @Test(arguments: heifFormats)
  func aCleanApertureCrops(format: ImageFormat) throws {
    func file(_ aperture: [UInt8]) throws -> ImageFile {
      try ImageFile(bytes: HEIFFile(format, HEIFFile.box("clap", aperture)).bytes())
    }
    // 21 x 10 pixels, centred 24.5 right of the middle and 16 above it.
    let picture = try Picture(file([UInt8](bigEndian: 21, 1, 10, 1, 49, 2, -16, 1, size: 4)).source)
    #expect([picture.raster.width, picture.raster.height] == [21, 10])
    #expect(Quarter.corners(of: picture) == [.green, .green, .green, .green])
    #expect(problem { try file([UInt8](bigEndian: 21, 0, 10, 1, 0, 1, 0, 1, size: 4)) } != nil)
    #expect(problem { try file([UInt8](bigEndian: 21, 1, 10, 1, 900, 1, 0, 1, size: 4)) } != nil)
  }

  @Test func aCropAfterATurnIsInTheTurnedPicture() throws {
    var framing = HEIFFraming(width: 96, height: 64)
    framing.turnAnticlockwise(quarters: 1)
    // The top left corner of the turned picture was its top right.
    try framing.crop(toAperture: [10, 1, 20, 1, -27, 1, -38, 1], format: .heic)
    #expect(framing.crop == PixelRect(x: 76, y: 0, width: 20, height: 10))
  }

  @Test(arguments: heifFormats)
  func codePointsNameTheColourSpace(format: ImageFormat) throws {
    func space(_ properties: [UInt8]...) throws -> ColorSpace {
      var built = HEIFFile(format)
      built.items[0].properties = properties
      return try ImageFile(bytes: built.bytes()).colorSpace
    }
    for numbers in [(1, 13), (2, 2), (1, 1), (1, 6)] {
      #expect(try space(HEIFFile.codePoints(numbers.0, numbers.1)) == .sRGB)
    }
    // Display P3's red is 1.2249 of sRGB's, and PQ ends at 10,000 nits, of which 203 are white.
    #expect(try abs(space(HEIFFile.codePoints(12, 13)).toLinearSRGB.rows[0].x - 1.2249) < 0.001)
    let profile = HEIFFile.box("colr", "prof".latin1, Profiles.displayP3)
    #expect(
      try abs(space(profile, HEIFFile.codePoints(9, 16)).curves[0].linearized(1) - 10_000.0 / 203) < 0.01)
    guard ColorProfile.isLittleCMSBuiltIn else { return }
    #expect(try abs(space(profile, HEIFFile.codePoints(1, 13)).toLinearSRGB.rows[0].x - 1.2249) < 0.002)
  }

  @Test(arguments: heifFormats, [2, 4, 8])
  func aThumbnailIsAveragedWhileItIsDecoded(format: ImageFormat, factor: Int) throws {
    let file = try ImageFile(bytes: HEIFFile(format).bytes())
    let request = DecodingRequest(
      region: PixelRect(x: 0, y: 0, width: 96, height: 64), size: SIMD2(48, 32) / Double(factor))
    let picture = try Picture(#require(file.source(for: request)).rows)
    #expect([picture.raster.width, picture.raster.height] == [96 / factor, 64 / factor])
    #expect(Quarter.corners(of: picture) == Quarter.allCases)
  }

  @Test(arguments: heifFormats)
  func theSizeIsCheckedBeforeDecodingAndAfter(format: ImageFormat) throws {
    var built = HEIFFile(format)
    built.items[0].size = (50_000, 40_000)
    #expect(
      problem { try ImageFile(bytes: built.bytes()) }
        == .tooManyPixels(width: 50_000, height: 40_000, limit: 1_000_000_000))
    guard format == .heic else { return }
    built.items[0].size = (200, 100)
    #expect(problem { try Picture(decoding: built.bytes()) } != nil)
  }

  @Test(.enabled(if: ImageFormat.heic.isBuiltIn))
  func aFileThatIsCutOffSaysSo() throws {
    let bytes = try formatFixture("quarters.heic")
    for length in stride(from: 28, to: bytes.count, by: 7) {
      #expect(problem { try Picture(decoding: Array(bytes[..<length])) } == .cutOff(.heic), "\(length)")
    }
    #expect(try Picture(decoding: bytes + "a phone's trailer".latin1) == Picture(decoding: bytes))
  }

  @Test(.enabled(if: ImageFormat.heic.isBuiltIn))
  func onlyPicturesOfTheirOwnAreFrames() throws {
    var built = HEIFFile(.heic)
    func auxiliary(_ name: String) -> HEIFFile.Item {
      HEIFFile.Item(properties: [HEIFFile.box("auxC", [0, 0, 0, 0], name.latin1, [0])])
    }
    built.items += [.init(), auxiliary("urn:mpeg:hevc:2015:auxid:2"), .init()]
    built.references = [("thmb", 2, [1]), ("auxl", 3, [1])]
    built.items[3].properties = [HEIFFile.box("irot", [2])]
    #expect(problem { try ImageFile(bytes: built.bytes()) } == .frameNotChosen(count: 2))
    #expect(try ImageFile(bytes: built.bytes(), options: .init(frame: 1)).orientation == .rotate180)
    built.primaryItem = 4
    #expect(try ImageFile(bytes: built.bytes(), options: .init(frame: 0)).orientation == .rotate180)
    built.groups = [("ster", [1, 4])]
    #expect(try ImageFile(bytes: built.bytes()).frameCount == 1)
  }

  @Test(.enabled(if: ImageFormat.heic.isBuiltIn))
  func aGainMapThatServesTwoItemsIsPassedOver() throws {
    var built = HEIFFile(.heic)
    let kind = HEIFFile.box("auxC", [0, 0, 0, 0], "urn:com:apple:photo:2020:aux:hdrgainmap\0".latin1)
    built.items += [.init(properties: [kind]), .init(type: "tmap", data: [0]), exif(orientation: 1)]
    built.references = [("auxl", 2, [1, 3]), ("dimg", 3, [1, 2]), ("cdsc", 4, [1, 3])]
    built.groups = [("altr", [3, 1])]
    let file = try ImageFile(bytes: built.bytes())
    #expect(file.metadata.hasGainMap && file.metadata.artist == "The artist")
    #expect(try Quarter.corners(of: Picture(file.source)) == Quarter.allCases)
  }

  @Test(
    .enabled(if: ImageFormat.heic.isBuiltIn),
    arguments: [
      HEIFFile.box("irot", [1]), HEIFFile.box("irot", [2]), HEIFFile.box("imir", [1]),
      HEIFFile.box("clap", [UInt8](bigEndian: 80, 1, 50, 1, 0, 1, 0, 1, size: 4)),
    ])
  func alphaIsTurnedAndCroppedOnce(framing: [UInt8]) throws {
    var built = HEIFFile(.heic, framing)
    let kind = HEIFFile.box("auxC", [0, 0, 0, 0], "urn:mpeg:hevc:2015:auxid:1\0".latin1)
    built.items.append(.init(properties: [kind, framing]))
    built.references = [("auxl", 2, [1])]
    // Alpha is the luma of the same picture, by BT.601's weights.
    let stored = try Picture(ImageFile(bytes: built.bytes()).source)
    let (right, bottom) = (stored.raster.width - 1, stored.raster.height - 1)
    let alphas = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map { stored.levels(x: $0, y: $1)[3] }
    #expect(Quarter.corners(of: stored) == Quarter.allCases)
    #expect(zip(alphas, [88, 134, 58, 220]).allSatisfy { abs($0 - $1) <= 3 }, "\(alphas)")
  }

  /// Whether it is refused or scaled depends on libheif's version.
  @Test(.enabled(if: ImageFormat.heic.isBuiltIn))
  func alphaOfAnotherSizeIsNotDropped() throws {
    var built = HEIFFile(.heic)
    let kind = HEIFFile.box("auxC", [0, 0, 0, 0], "urn:mpeg:hevc:2015:auxid:1\0".latin1)
    built.items.append(.init(properties: [kind], size: (48, 32)))
    built.references = [("auxl", 2, [1])]
    if let problem = problem({ try ImageFile(bytes: built.bytes()) }) {
      #expect(problem == .unsupported(.heic, feature: "alpha of another size than its colours"))
    } else {
      #expect(try ImageFile(bytes: built.bytes()).raster.layout.hasAlpha)
    }
  }

  @Test(.enabled(if: ImageFormat.heic.isBuiltIn))
  func aGridNeedsAllItsTiles() throws {
    func grid(width: Int) throws -> [UInt8] {
      var built = HEIFFile(.heic)
      let layout = [0, 0, 0, 1] + [UInt8](bigEndian: width, 64, size: 2)
      built.items = [.init(type: "grid", data: layout, size: (width, 64)), .init(), .init()]
      built.references = [("dimg", 1, [2, 3])]
      return try built.bytes()
    }
    #expect(try Quarter.corners(of: Picture(decoding: grid(width: 120))) == [.red, .red, .blue, .blue])
    #expect(
      problem { try Picture(decoding: grid(width: 200)) }
        == .damaged(.heic, cause: "its tiles do not cover the picture"))
  }

  @Test(.enabled(if: ImageFormat.heic.isBuiltIn))
  func greyStaysGrey() throws {
    // Its left half is 60 and its right half 200.
    let picture = try Picture(decoding: formatFixture("halves-grey.heic"))
    #expect(picture.raster.layout == .gray)
    #expect(abs(picture.levels(x: 0, y: 0)[0] - 60) <= 1 && abs(picture.levels(x: 95, y: 63)[0] - 200) <= 1)
  }

  @Test(
    arguments: zip(
      ["quarters-alpha-10-bits.heic", "quarters-premultiplied.avif"], [ImageFormat.heic, .avif]))
  func alphaComesOutStraight(name: String, format: ImageFormat) throws {
    guard format.isBuiltIn else { return }
    let picture = try Picture(decoding: formatFixture(name))
    #expect(Quarter.corners(of: picture) == Quarter.allCases)
    #expect(picture.levels(x: 0, y: 0)[3] == 255 && abs(picture.levels(x: 0, y: 63)[3] - 128) <= 1)
    #expect(picture.raster.sampleType == (format == .heic ? .uint16 : .uint8))
  }
}
