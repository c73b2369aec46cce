import ImgCodecs
import ImgDSL
import ImgGraph
import Testing

@Suite struct DensityTests {
  /// A fax of 204 by 98 pixels to the inch, whose stored rows have this orientation.
  private func fax(_ orientation: Orientation) throws -> Image {
    var metadata = ImageMetadata()
    metadata.density = .init(x: 204, y: 98)
    let exif: [UInt8] = [
      73, 73, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, UInt8(orientation.rawValue),
    ]
    let noise = Image(try .noise())
    let plain = Image(noise.graph, origin: Image.Origin(extent: noise.bounds, metadata: metadata))
    var bytes = try RenderContext().encode(plain, as: .png)
    // After the signature and the header.
    bytes.insert(contentsOf: chunk(Array("eXIf".utf8) + exif + [0, 0, 0, 0, 0, 0, 0]), at: 33)
    return try Image(encoded: bytes)
  }

  private func chunk(_ typeAndContent: [UInt8]) -> [UInt8] {
    let checksum = ~typeAndContent.reduce(UInt32.max) { sum, byte in
      (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in sum >> 1 ^ (sum & 1 == 1 ? 0xEDB8_8320 : 0) }
    }
    func bytes(_ word: UInt32) -> [UInt8] { withUnsafeBytes(of: word.bigEndian, Array.init) }
    return bytes(UInt32(typeAndContent.count - 4)) + typeAndContent + bytes(checksum)
  }

  @Test(arguments: [
    ("rotate(90)", true), ("rotate(270) | blur(1) | resize(50%)", true),
    ("transform([0, 1, 1, 0, 0, 0])", true),
    ("rotate(90) | blend(solid(red, width: 2, height: 2))", true), ("rotate(90) | rotate(90)", false),
    ("flip", false),
  ])
  func aQuarterTurnSwapsTheDensity(recipe: String, swaps: Bool) throws {
    for orientation in [Orientation.upright, .rotateClockwise] {
      let result = try fax(orientation).applying(Recipe(recipe))
      let density = try #require(ImageFile(bytes: RenderContext().encode(result, as: .png)).metadata.density)
      #expect(
        [density.x.rounded(), density.y.rounded()]
          == (swaps != orientation.swapsAxes ? [98, 204] : [204, 98]))
    }
  }
}
