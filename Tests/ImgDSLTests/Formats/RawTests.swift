import ImgDSL
import TestSupport
import Testing

@testable import ImgCodecs

private func isNear(_ value: SIMD3<Double>, _ expected: SIMD3<Double>, within tolerance: Double = 0.003)
  -> Bool
{
  pointwiseMax(value - expected, expected - value).max() <= tolerance
}

struct RawRecognitionTests {
  @Test(arguments: [
    "II*\0\u{10}\0\0\0CR\u{2}\0", "\0\0\0\u{18}ftypcrx \0\0\0\u{1}crx isom", "FUJIFILMCCD-RAW 0201",
    "IIRO\u{8}\0\0\0",
    "IIU\0\u{18}\0\0\0", "\0MRM\0\0", "II\u{1A}\0\0\0HEAPCCDR",
  ])
  func aMarkedFileIsRaw(start: String) throws {
    #expect(try FileSignature.format(of: ByteSource(bytes: start.latin1)) == .raw)
    let message = refusal(of: start.latin1)
    #expect(message.contains(ImageFormat.raw.isBuiltIn ? "camera raw file" : "libraw-dev"))
  }

  @Test func aFileThatStartsAsTIFFGoesByItsDirectories() throws {
    func format(_ raw: SyntheticRaw) throws -> ImageFormat {
      try FileSignature.format(of: ByteSource(bytes: raw.file))
    }
    var raw = SyntheticRaw()
    #expect(try format(raw) == .raw)
    raw.main.fields[50706] = nil
    #expect(try format(raw) == .raw)
    // A camera's or a converter's TIFF file, with a preview under its picture.
    (raw.main.fields[254], raw.main.fields[271]) = (.longs([0]), .text("NIKON CORPORATION"))
    raw.sensor = [254: .longs([1]), 262: .shorts([1])]
    #expect(try format(raw) == .tiff)
    raw.main.fields[259] = .shorts([65535])
    #expect(try format(raw) == .raw)
  }
}

@Suite(.enabled(if: ImageFormat.raw.isBuiltIn))
struct RawTests {
  @Test(
    arguments: [[0.4, 0.2, 0.1], [0.02, 0.02, 0.02], [0.8, 0.8, 0.8], [1.7, 0.5, 1.1]] as [SIMD3<Double>])
  func lightIsAsShot(light: SIMD3<Double>) throws {
    let result = try SyntheticRaw(light: { _, _ in light }).developed()
    #expect(isNear(result, light), "\(result)")
  }

  @Test func baselineExposureKeepsWhatItLiftsAboveWhite() throws {
    var raw = SyntheticRaw()
    raw.main.fields[50730] = SyntheticRaw.fractions([2], isSigned: true)
    #expect(isNear(try raw.developed(), [1.6, 0.8, 0.4]))
    raw.main.fields[50730] = SyntheticRaw.fractions([-1], isSigned: true)
    #expect(isNear(try raw.developed(), [0.2, 0.1, 0.05]))
  }

  @Test func colorsOutsideSRGBAreKept() throws {
    // Display P3's green is (-0.2249, 1.0421, -0.0786) in sRGB.
    var raw = SyntheticRaw(light: { _, _ in [0, 0.5, 0] })
    raw.matrix = [2.4935, -0.9314, -0.4027, -0.8295, 1.7627, 0.0236, 0.0358, -0.0762, 0.9569]
    #expect(isNear(try raw.developed(), [-0.1125, 0.5210, -0.0393]))
  }

  /// Green saturates at 1, blue at 1.25 and red at 2.
  @Test(arguments: [1.1, 1.5, 1.8, 2, 10])
  func blownAreasAreNeutral(level: Double) throws {
    let result = try SyntheticRaw(light: { _, _ in SIMD3(repeating: level) }).developed()
    #expect(isNear(result, SIMD3(repeating: min(level, 2)), within: 0.01), "\(result)")
  }

  @Test(arguments: [
    (1, [0, 0]), (2, [47, 0]), (3, [47, 31]), (4, [0, 31]), (5, [0, 0]), (6, [31, 0]), (7, [31, 47]),
    (8, [0, 47]),
  ])
  func isTurnedOnce(orientation: Int, corner: [Int]) throws {
    var raw = SyntheticRaw(light: { SIMD3(repeating: $0 < 8 && $1 < 8 ? 0.5 : 0) })
    raw.main.fields[Tag.orientation] = .shorts([orientation])
    #expect(try Image(encoded: raw.file).width == (orientation < 5 ? 48 : 32))
    #expect(isNear(try raw.developed(x: corner[0], y: corner[1]), [0.5, 0.5, 0.5]))
  }

  @Test func theDefaultCropIsKeptAtBothSizes() throws {
    var raw = SyntheticRaw(width: 100, height: 80) { x, y in SIMD3(repeating: Double(x + 2 * y) / 400) }
    raw.sensor = [
      50829: .shorts([2, 4, 80, 100]), 50719: .shorts([7, 5]), 50720: SyntheticRaw.fractions([80, 64]),
    ]
    let image = try Image(encoded: raw.file)
    #expect([image.width, image.height] == [80, 64])
    #expect(isNear(try raw.developed(x: 0, y: 0), SIMD3(repeating: 25.0 / 400), within: 0.001))
    #expect(image.graph.redecoded(for: [10, 8])?.pixelSize == [2, 2])
    // The pixel at (5, 4) is centred on the sensor's (54.5, 42.5). Red and blue lie half a pixel to either side.
    let small = try raw.developed("resize(width: 10)", x: 5, y: 4)
    #expect(abs(small.y - 139.5 / 400) < 0.001)
    #expect(isNear(small, SIMD3(repeating: 139.5 / 400), within: 0.005))
  }

  @Test func metadataFollowsThePolicy() throws {
    var raw = SyntheticRaw()
    raw.main.fields.merge([Tag.artist: .text("Artist"), Tag.orientation: .shorts([6])]) { $1 }
    raw.main.children = [
      Tag.gps: TagDirectory(fields: [2: SyntheticRaw.fractions([51, 30, 0])]),
      Tag.exif: TagDirectory(fields: [
        Tag.captureTime: .text("2020:01:02 03:04:05"), 42036: .text("Lens"),
        Tag.sensorPattern: .undefined([2, 0, 2, 0, 0, 1, 1, 2]),
        Tag.makerNote: .undefined("Nikon\0 and more".latin1),
      ]),
    ]
    func written(_ policy: WriteOptions.Metadata) throws -> ImageMetadata {
      var options = WriteOptions()
      options.metadata = policy
      return try ImageFile(
        bytes: RenderContext().encode(Image(encoded: raw.file), as: .png, options: options)
      ).metadata
    }
    let (basic, all) = (try written(.basic), try written(.all))
    #expect(basic.artist == "Artist" && basic.captureTime == "2020:01:02 03:04:05")
    #expect(!basic.hasLocation && basic.tags.fields[Tag.make] == nil)
    #expect(all.hasLocation && all.tags.fields[Tag.model]?.text == "Model")
    #expect(Set(all.tags.fields.keys).isDisjoint(with: [254, 256, 273, 274, 330, 50706, 50721]))
    let exif = try #require(all.tags.children[Tag.exif]).fields
    #expect(exif[42036]?.text == "Lens")
    #expect(exif[Tag.sensorPattern] == nil && exif[Tag.makerNote] == nil)
  }

  @Test func damageAndSizeAreRefused() {
    let file = SyntheticRaw().file
    for count in [2010, 2900, file.count - 1] {
      #expect(refusal(of: Array(file.prefix(count))).hasSuffix("damaged camera raw file: it is cut off"))
    }
    #expect(
      refusal(of: file, options: ReadOptions(maximumPixels: 1000)).contains("48 x 32 is more than the limit"))
    let cropped = SyntheticRaw(sensor: [50719: .shorts([0, 0]), 50720: .shorts([4, 4])]).file
    #expect(
      refusal(of: cropped, options: ReadOptions(maximumPixels: 100)).contains(
        "48 x 32 is more than the limit"))
    // Its strip is where it says, but is too short for its rows.
    let short = SyntheticRaw(sensor: [257: .longs([64]), 278: .longs([64])]).file
    #expect(refusal(of: short).contains("damaged camera raw file: its image data is invalid"))
    #expect(refusal(of: SyntheticRaw(sensor: [259: .shorts([7])]).file).contains("camera raw file"))
  }
}
