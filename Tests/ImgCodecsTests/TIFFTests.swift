import ImgPixels
import Testing

@testable import ImgCodecs

@Suite(.enabled(if: ImageFormat.tiff.isBuiltIn))
struct TIFFTests {
  /// A row of two 8-bit grey pixels, unless `fields` say otherwise.
  private func read(_ fields: [Int: [Int]], _ blocks: [UInt8]...) throws -> [UInt8] {
    let page = [256: [2], 257: [1], 258: [8], 262: [1]].merging(fields) { $1 }
    return try Picture(decoding: makeTIFF(pages: [page], blocks: blocks)).bytes
  }

  @Test func readsEveryArrangementOfSamples() throws {
    #expect(try read([258: [1], 262: [0]], [0b0100_0000]) == [255, 0])
    #expect(try read([258: [12]], [0xFF, 0xF0, 0x01]) == [255, 255, 16, 0])
    #expect(
      try read([258: [1], 262: [3], 320: [257, 514, 771, 1028, 1285, 1542]], [0x80]) == [2, 4, 6, 1, 3, 5])
    #expect(try read([262: [2], 277: [3], 284: [2]], [1, 2], [3, 4], [5, 6]) == [1, 3, 5, 2, 4, 6])
    #expect(try read([277: [2], 338: [1]], [17, 51, 9, 0]) == [85, 51, 0, 0])
    #expect(try read([256: [1], 262: [2], 277: [4], 338: [0]], [1, 2, 3, 4]) == [1, 2, 3])
    #expect(try read([256: [1], 262: [2], 277: [4]], [1, 2, 3, 4]) == [1, 2, 3, 4])
    #expect(try read([277: [2], 338: [0]], [1, 2, 3, 4]) == [1, 3])
    #expect(try read([262: [5], 277: [4]], [255, 0, 0, 51, 0, 0, 0, 0]) == [0, 204, 204, 255, 255, 255])
    #expect(
      try read([258: [16], 339: [3]], [0, 0x40, 0, 0xBC]) == ([2, -1] as [Float]).withUnsafeBytes(Array.init))
    #expect(try read([256: [1], 262: [5], 277: [5], 338: [2]], [255, 0, 0, 51, 9]) == [0, 204, 204, 9])
  }

  @Test func signedSamplesSpanTheirRange() throws {
    #expect(try read([256: [3], 339: [2]], [0x80, 0, 0x7F]) == [0, 128, 255])
    #expect(try Picture(decoding: fault("tiff-signed-16.tif")).bytes.prefix(4) == [0x00, 0x80, 0x2C, 0x81])
  }

  @Test func alphaMayFollowASpareSample() throws {
    #expect(try read([256: [1], 277: [3], 338: [0, 2]], [1, 2, 3]) == [1, 3])
    #expect(try Picture(decoding: fault("tiff-alpha-after-spare.tif")).bytes[3] == 128)
  }

  @Test(arguments: ["greys", "greys-16", "alpha"])
  func labGreysAreNeutral(name: String) throws {
    let picture = try Picture(decoding: fault("tiff-lab-\(name).tif"))
    let (size, pixelSize) = (picture.raster.sampleType.byteCount, picture.raster.bytesPerPixel)
    #expect(size == (name == "greys-16" ? 2 : 1) && picture.raster.layout.hasAlpha == (name == "alpha"))
    for (patch, expected) in [255.0, 184, 119, 60, 28].enumerated() {
      for channel in 0..<3 {
        let sample = picture.bytes.integer(
          at: 8 * patch * pixelSize + channel * size, size: size, isBigEndian: false)
        #expect(abs(Double(sample) / (size == 2 ? 257 : 1) - expected) < 1)
      }
    }
  }

  /// The colour is L* 40, a* -20, b* 30, and its sRGB is from Little CMS.
  @Test func labColorsAreRelativeToD50() throws {
    let lab: [Int: [Int]] = [256: [1], 277: [3]]
    #expect(try read(lab.merging([262: [8]]) { $1 }, [102, 236, 30]) == [72, 103, 42])
    #expect(try read(lab.merging([262: [9]]) { $1 }, [102, 108, 158]) == [72, 103, 42])
  }

  @Test func aCutIsAnErrorOnlyInAFieldThatMatters() throws {
    #expect(problem { try decoded(fault("tiff-palette-cut.tif")) }?.description.contains("palette") == true)
    func cut(in tag: Int) -> [UInt8] {
      let page = [256: [2], 257: [1], 258: [8], 262: [1], tag: Array(repeating: 1, count: 100)]
      return makeTIFF(pages: [page], blocks: [[1, 2]]).dropLast(9)
    }
    #expect(problem { try decoded(cut(in: Tag.iccProfile)) }?.description.contains("colour profile") == true)
    let (picture, warnings) = try decoded(cut(in: Tag.xmp))
    #expect(picture.bytes == [1, 2] && warnings.count == 1)
  }

  @Test func aBrokenEXIFDirectoryHarmsNoPixel() throws {
    // The pointer leads to the pixels, which read as one field for the height, of no known type.
    let pixels: [UInt8] = [1, 0, 1, 1, 99] + repeatElement(0, count: 13)
    #expect(try read([256: [18], Tag.exif: [8]], pixels) == pixels)
  }

  @Test func readsTilesThatOverhang() throws {
    let tiles = (1...4).map { [UInt8](repeating: $0, count: 256) }
    let pixels = try read(
      [256: [17], 257: [18], 322: [16], 323: [16]], tiles[0], tiles[1], tiles[2], tiles[3])
    func row(_ left: UInt8) -> [UInt8] { [UInt8](repeating: left, count: 16) + [left + 1] }
    #expect(pixels == (0..<18).flatMap { row($0 < 16 ? 1 : 3) })
  }

  @Test(arguments: [Saved.lzwTIFF, Saved.jpegTIFF, Saved.yCbCrTIFF])
  func readsOtherProgramsFiles(file: [UInt8]) throws {
    let raster = Raster(width: 16, height: 16, layout: .rgb, sampleType: .uint8)
    let flat = Picture(raster: raster, bytes: Array(repeatElement([200, 100, 50], count: 256).joined()))
    #expect(try Picture(decoding: file).distance(to: flat) < 1.5)
  }

  @Test func countsPagesButNotThumbnails() throws {
    func page(width: Int, kind: Int) -> [Int: [Int]] {
      [254: [kind], 256: [width], 257: [1], 258: [8], 262: [1]]
    }
    let pages = [page(width: 3, kind: 0), page(width: 1, kind: 1), page(width: 2, kind: 0)]
    #expect(
      try Picture(decoding: makeTIFF(pages: Array(pages[..<2]), blocks: [[7, 8, 9]])).bytes == [7, 8, 9])
    let document = makeTIFF(pages: pages, blocks: [[7, 8, 9]])
    #expect(problem { try ImageFile(bytes: document) } == .frameNotChosen(count: 2))
    #expect(try Picture(decoding: document, options: .init(frame: 1)).bytes == [7, 8])
  }

  @Test func namesWhatItCannotRead() {
    #expect(problem { try read([339: [5]], [1, 2]) } == .unsupported(.tiff, feature: "complex samples"))
    #expect(
      problem { try read([259: [12345]], [1, 2]) } == .unsupported(.tiff, feature: "compression 12345"))
    #expect(problem { try read([Tag.dngVersion: [1]], [1, 2]) }?.description.contains("camera raw") == true)
  }

  @Test(arguments: [0, 1])
  func writesSeveralStrips(effort: Int) throws {
    let raster = Raster(width: 300_000, height: 3, layout: .gray, sampleType: .float32)
    let picture = Picture(
      raster: raster, bytes: Array((1...3).map { [UInt8](repeating: $0, count: 1_200_000) }.joined()))
    #expect(try Picture(decoding: picture.encoded(as: .tiff, options: .init(effort: effort))) == picture)
  }

  @Test func bigTIFFDirectoriesAreReadable() throws {
    let fields: [Int: TagDirectory.Field] = [
      256: .longs([2]), 257: .longs([1]), 258: .shorts([8]), 262: .shorts([1]),
      273: .longs([16], isWide: true),
      279: .longs([2], isWide: true), Tag.artist: .text("A long enough name"),
    ]
    let start = "II+\0\u{8}\0\0\0".latin1 + [UInt8](littleEndian: 18, size: 8) + [5, 6]
    let file = try ImageFile(bytes: start + TagDirectory(fields: fields).encoded(at: 18, isBigTIFF: true))
    #expect(try Picture(file.source).bytes == [5, 6])
    #expect(file.metadata.artist == "A long enough name")
  }
}
