import ImgPixels
import Testing

@testable import ImgCodecs

@Suite(.enabled(if: ImageFormat.exr.isBuiltIn))
struct OpenEXRTests {
  /// The OpenEXR library wrote these: 8 x 36 pixels of (1 + x / 16, 1 + y / 64, 4).
  private func saved(_ name: String) throws -> [UInt8] {
    try savedElsewhere("exr-\(name).exr")
  }

  private func samples(_ file: [UInt8], frame: Int? = nil) throws -> [Float] {
    try Picture(decoding: file, options: .init(frame: frame)).bytes.withUnsafeBytes {
      Array($0.bindMemory(to: Float.self))
    }
  }

  private func errorFromRamps(_ samples: [Float]) -> Float {
    let ramps: [Float] = (0..<8 * 36).flatMap { (index: Int) -> [Float] in
      let (x, y) = (Float(index % 8), Float(index / 8))
      return [1 + x / 16, 1 + y / 64, 4]
    }
    guard samples.count == ramps.count else { return .infinity }
    return zip(samples, ramps).map { abs($0 - $1) / $1 }.max() ?? .infinity
  }

  /// One uncompressed pixel of floats.
  private func onePixel(_ values: [String: Float], adding attributes: [String: EXRHeader.Attribute] = [:])
    -> [UInt8]
  {
    let sorted = values.sorted { $0.key < $1.key }
    let channels = sorted.map { EXRChannel(name: $0.key, kind: .float) }
    var header = EXRHeader(width: 1, height: 1, channels: channels, compression: .uncompressed)
    header.attributes.merge(attributes) { $1 }
    let row = sorted.flatMap { [UInt8](littleEndian: Int($0.value.bitPattern), size: 4) }
    return header.preamble(chunkSizes: [8 + row.count]) + [UInt8](littleEndian: 0, row.count, size: 4) + row
  }

  private func written(
    _ samples: [Float], layout: ChannelLayout, bits: Int, metadata: ImageMetadata = .init()
  ) throws
    -> [UInt8]
  {
    let raster = Raster(width: 1, height: samples.count / layout.count, layout: layout, sampleType: .float32)
    var options = ImageWriter.Options(metadata: metadata)
    options.bitsPerSample = bits
    return try Picture(raster: raster, bytes: samples.withUnsafeBytes { Array($0) }).encoded(
      as: .exr, options: options)
  }

  @Test(arguments: [
    ("rle", 0), ("piz", 0), ("pxr24", 0), ("tiled", 0), ("b44", 0.005), ("dwaa", 0.02), ("layers", 0.02),
    ("chroma", 0.03),
  ])
  func readsWhatTheLibraryWrote(name: String, tolerance: Double) throws {
    let file = try saved(name)
    #expect(try Double(errorFromRamps(samples(file))) <= tolerance)
    #expect(try ImageFile(bytes: file).bitsPerSample == (name == "tiled" ? 32 : 16))
    #expect(problem { try ImageFile(bytes: file.dropLast()) } == .cutOff(.exr))
    #expect(try refusalsAmongMutations(of: file, count: 150) > 0)
  }

  @Test func partsAreFrames() throws {
    let file = try saved("parts")
    #expect(problem { try ImageFile(bytes: file) } == .frameNotChosen(count: 2))
    #expect(try samples(file, frame: 0).prefix(3) == [7, 8, 9])
    #expect(try errorFromRamps(samples(file, frame: 1)) == 0)
  }

  @Test func choosesTheFinishedPicture() throws {
    let passes: [String: Float] = [
      "Z": 9, "V.AO.R": 8, "V.Combined.R": 1, "V.Combined.G": 2, "V.Combined.B": 3,
    ]
    #expect(try samples(onePixel(passes)) == [1, 2, 3])
    #expect(try samples(onePixel(passes.merging(["Y": 5]) { $1 })) == [5])
    #expect(try samples(onePixel(["R": 1, "G": 2])) == [1, 2, 0])
  }

  @Test func alphaIsMadeStraightWithoutClipping() throws {
    #expect(try samples(onePixel(["R": 3, "G": 0.125, "B": -1, "A": 0.25])) == [12, 0.5, -4, 0.25])
    #expect(try samples(onePixel(["Y": 3, "A": 0])) == [3, 0])
    #expect(try samples(onePixel(["Y": 3, "A": 2])) == [3, 1])
  }

  @Test func thePictureIsTheDisplayWindow() throws {
    func shown(_ box: [UInt8]) throws -> [Float] {
      try samples(onePixel(["Y": 5], adding: ["displayWindow": .init(type: "box2i", bytes: box)]))
    }
    #expect(try shown([UInt8](littleEndian: -1, -1, 1, 0, size: 4)) == [0, 0, 0, 0, 5, 0])
    #expect(try shown([UInt8](littleEndian: 3, 0, 4, 0, size: 4)) == [0, 0])
  }

  @Test func readsPrimaries() throws {
    let points: [Double] = [0.68, 0.32, 0.265, 0.69, 0.15, 0.06, 0.3127, 0.329]
    let attribute = EXRHeader.Attribute(
      type: "chromaticities", bytes: points.flatMap { EXRHeader.Attribute.float($0).bytes })
    let space = try ImageFile(
      bytes: onePixel(["R": 1, "G": 1, "B": 1], adding: ["chromaticities": attribute])
    ).colorSpace
    #expect(space.curves[0] == .linear && abs(space.toLinearSRGB.rows[0].x - 1.2249) < 0.001)
  }

  @Test func refusesDeepFilesByName() {
    var file = onePixel(["Y": 1])
    file[5] |= 8
    #expect(problem { try ImageFile(bytes: file) }?.description.contains("deep") == true)
  }

  @Test func writesPremultipliedHalvesOrFloats() throws {
    // The channels are A and Y. Half of 6 is 0x4200 as a half.
    #expect(try written([6, 0.5], layout: .grayAlpha, bits: 8).suffix(4) == [0, 0x38, 0, 0x42])
    #expect(try samples(written([1.0001, 1e6, -2], layout: .rgb, bits: 16)) == [1, 65_504, -2])
    let ramp: [Float] = (0..<400).map { $0 % 4 == 3 ? 0.5 : Float($0) * 1.0001 }
    let file = try written(ramp, layout: .rgba, bits: 32)
    #expect(try samples(file) == ramp && file.count < 1600)
  }

  @Test func keepsTheOwnerTheTimeAndTheDensity() throws {
    var metadata = phoneMetadata(orientation: 1)
    metadata.tags.children[Tag.exif]?.fields[Tag.captureTimeOffset] = .text("+01:30")
    let bytes = try written([1], layout: .gray, bits: 16, metadata: metadata)
    let kept = try ImageFile(bytes: bytes).metadata
    #expect(kept.copyright == "CC0" && kept.captureTime == "2020:01:02 03:04:05" && kept.density?.x == 300)
    #expect(kept.tags.children[Tag.exif]?.fields[Tag.captureTimeOffset]?.text == "+01:30")
    #expect(try EXRHeader.all(in: ByteSource(bytes: bytes)).headers[0].numbers("utcOffset") == [-5400])
  }
}
