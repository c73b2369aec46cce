import ImgPixels
import Testing

@testable import ImgCodecs

struct ICOTests {
  /// Two pixels, of which the mask hides the first.
  private static func bitmap(bits: Int, palette: [UInt8] = [], _ row: [UInt8]) -> [UInt8] {
    makeDIBHeader(width: 2, height: 2, bits: bits) + palette + row + [0x80, 0, 0, 0]
  }

  private static let oneBit = bitmap(bits: 1, palette: [3, 2, 1, 0, 6, 5, 4, 0], [0x40, 0, 0, 0])
  private static let withAlpha = bitmap(bits: 32, [3, 2, 1, 70, 6, 5, 4, 80])

  private func icon(width: Int, height: Int, pixel: (Int, Int) -> [UInt8]) throws -> [UInt8] {
    let raster = Raster(width: width, height: height, layout: .rgba, sampleType: .uint8)
    let bytes = (0..<width * height).flatMap { pixel($0 % width, $0 / width) }
    return try Picture(raster: raster, bytes: bytes).encoded(as: .ico)
  }

  @Test(arguments: [
    oneBit, bitmap(bits: 24, [3, 2, 1, 6, 5, 4, 0, 0]), bitmap(bits: 32, [3, 2, 1, 0, 6, 5, 4, 0]),
  ])
  func theMaskGivesAlpha(picture: [UInt8]) throws {
    #expect(try Picture(decoding: makeIcon([picture])).bytes == [1, 2, 3, 0, 4, 5, 6, 255])
  }

  @Test func takesTheLargestAndThenTheDeepest() throws {
    let (small, large) = (try makePNG(), try Picture(width: 3, height: 1).encoded(as: .png))
    let file = try ImageFile(bytes: makeIcon([small, Self.oneBit, Self.withAlpha, Self.oneBit]))
    #expect(try Picture(file.source).bytes == [1, 2, 3, 70, 4, 5, 6, 80] && file.frameCount == 1)
    #expect(try Picture(decoding: makeIcon([Self.withAlpha, large])) == Picture(width: 3, height: 1))
    let options = ImageFile.Options(maxPixels: 2)
    #expect(
      problem { try ImageFile(bytes: makeIcon([large]), options: options) }
        == .tooManyPixels(width: 3, height: 1, limit: 2))
  }

  @Test func aCutIsAnErrorIfItMayTouchTheLargest() throws {
    let file = makeIcon([Self.withAlpha, Self.oneBit])
    #expect(try decoded(file.dropLast(2)).warnings.joined().contains("cut off"))
    #expect(problem { try decoded(file.dropLast(30)) } == .cutOff(.ico))
    #expect(problem { try decoded(makeIcon([Self.oneBit]).dropLast(4)) } == .cutOff(.ico))
  }

  @Test(arguments: ["\0\0\u{1}\0ftypisom", "\0\0\u{1}\0\0\0", "\0\0\u{1}\0\u{1}\0"])
  func otherFilesStartLikeIcons(start: String) {
    #expect(!ImageFormat.ico.hasSignature(start.latin1 + [UInt8](repeating: 0, count: 40)))
  }

  @Test(arguments: [(9, [9]), (16, [16]), (47, [16, 32]), (255, [16, 32, 48]), (256, [16, 32, 48, 0])])
  func writesTheSizesThatThePictureCanFill(width: Int, sides: [UInt8]) throws {
    let file = try icon(width: width, height: 2) { _, _ in [9, 9, 9, 255] }
    let stated: [UInt8] = (0..<Int(file[4])).map { file[6 + 16 * $0] }
    #expect(stated == sides)
    #expect(try IconDirectory(ByteSource(bytes: file)).entries.map(\.isPNG) == sides.map { $0 == 0 })
  }

  @Test func aPictureOfAnIconsSizeIsKeptExactly() throws {
    func pixel(x: Int, y: Int) -> [UInt8] { [UInt8(16 * y + x), UInt8(x), 255, UInt8(1 + 16 * x + y / 2)] }
    let expected = (0..<256).flatMap { pixel(x: $0 % 16, y: $0 / 16) }
    #expect(try Picture(decoding: icon(width: 16, height: 16, pixel: pixel)).bytes == expected)
  }

  @Test func aWidePictureIsCentredAndMasked() throws {
    let file = try icon(width: 20, height: 10) { _, _ in [200, 100, 50, 255] }
    let picture = try Picture(decoding: file)
    for y in 0..<16 {
      let expected: [UInt8] = (4..<12).contains(y) ? [200, 100, 50, 255] : [0, 0, 0, 0]
      #expect(Array(picture.bytes[(64 * y)...].prefix(4)) == expected)
      #expect(file[file.count - 64 + 4 * y] == ~expected[3])
    }
  }

  @Test func scalesPremultipliedLinearLight() throws {
    func middle(_ even: [UInt8], _ odd: [UInt8]) throws -> [UInt8] {
      let file = try icon(width: 96, height: 96) { x, y in (x + y).isMultiple(of: 2) ? even : odd }
      return Array(try Picture(decoding: file).bytes[(4 * (48 * 24 + 24))...].prefix(4))
    }
    // Half of white's light is 188 in sRGB.
    #expect(try middle([0, 0, 0, 255], [255, 255, 255, 255]) == [188, 188, 188, 255])
    #expect(try middle([255, 0, 0, 200], [0, 255, 0, 0]) == [255, 0, 0, 100])
  }

  @Test func survivesMutations() throws {
    for file in [
      makeIcon([Self.oneBit]), makeIcon([Self.withAlpha, Self.oneBit]), makeIcon([try makePNG()]),
    ] {
      #expect(try refusalsAmongMutations(of: file, count: 1000) > 0)
    }
  }
}
