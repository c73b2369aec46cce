import ImgPixels
import Testing

@testable import ImgCodecs

struct RoundTripTests {
  /// GIF has few colours, ICO scales its picture, and OpenEXR premultiplies it.
  @Test(arguments: writtenFormats.filter { ![.jpeg, .gif, .ico, .exr].contains($0) }, allLayouts)
  func losslessFormatsKeepEveryByte(format: ImageFormat, layout: ChannelLayout) throws {
    for sampleType in format.sampleTypes where format.depths.contains(8 * sampleType.byteCount) {
      let shape = format.storable(Raster(width: 37, height: 23, layout: layout, sampleType: sampleType))
      let picture = Picture(layout: shape.layout, sampleType: sampleType)
      for effort in [nil, 0, 1, 5, 9] {
        let file = try picture.encoded(as: format, options: .init(isLossless: true, effort: effort))
        #expect(try ImageFile(bytes: file).format == format)
        #expect(try Picture(decoding: file) == picture)
      }
    }
  }

  @Test(.enabled(if: ImageFormat.webp.isBuiltIn), arguments: [ImageMetadata(), phoneMetadata()])
  func lossyWebPKeepsAlphaExactly(metadata: ImageMetadata) throws {
    let picture = Picture(layout: .rgba)
    let result = try Picture(decoding: picture.encoded(as: .webp, options: .init(metadata: metadata)))
    #expect((0.1..<4).contains(result.distance(to: picture)))
    #expect(
      stride(from: 3, to: picture.bytes.count, by: 4).allSatisfy { result.bytes[$0] == picture.bytes[$0] })
  }

  @Test func netpbmHeadersMayHaveCommentsAndAnyMaximum() throws {
    #expect(try Picture(decoding: "P5 # a\r\n3#b\n1\t15\n".latin1 + [0, 15, 99]).bytes == [0, 255, 255])
    #expect(try Picture(decoding: "P5 1 1 1023 ".latin1 + [2, 0]).bytes == [0x20, 0x80])
    for header in [
      "P5 1 1 0 ", "P5 0 1 255 ", "P5 -1 1 255 ", "P5 1 1 65536 ", "P5 99999999999999999999 1 255 ",
    ] {
      #expect(problem { try ImageFile(bytes: header.latin1 + [0, 0, 0]) } != nil, "\(header)")
    }
  }

  @Test func writersTakeTheNearestShape() {
    let wanted = Raster(width: 1, height: 1, layout: .grayAlpha, sampleType: .float32)
    let shapes = [ImageFormat.png, .jpeg, .webp, .tiff, .ppm, .pgm].map { $0.storable(wanted) }
    #expect(shapes.map(\.layout) == [.grayAlpha, .gray, .rgba, .grayAlpha, .rgb, .gray])
    #expect(shapes.map(\.sampleType) == [.uint16, .uint8, .uint8, .float32, .uint16, .uint16])
  }

  @Test func outputGoesByExtensionInAnyCase() {
    #expect(
      ["a.b/c.JPeG", "x.TIF", ".png", "png", "a.png/b", "a.xyz"].map(ImageFormat.writable(path:)) == [
        .jpeg, .tiff, .png, nil, nil, nil,
      ])
  }
}
