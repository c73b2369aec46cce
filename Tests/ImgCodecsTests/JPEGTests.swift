import ImgPixels
import Testing

@testable import ImgCodecs

@Suite(.enabled(if: ImageFormat.jpeg.isBuiltIn))
struct JPEGTests {
  @Test(arguments: [(ChannelLayout.gray, 85), (.rgb, 85), (.rgb, 95)])
  func bandsGiveThePixelsOfOneEncoder(layout: ChannelLayout, quality: Int) throws {
    // Wide enough for bands of 16 rows, and high enough for the restart markers to start again.
    let tile = Picture(width: 101, height: 7, layout: layout)
    let raster = Raster(width: 33_003 / layout.count, height: 150, layout: layout, sampleType: .uint8)
    var bytes = tile.bytes
    while bytes.count < raster.byteCount { bytes += bytes }
    let picture = Picture(raster: raster, bytes: Array(bytes.prefix(raster.byteCount)))
    #expect(try ImageWriter(to: .memory, format: .jpeg, raster: raster).rowsPerChunk == 16)
    let whole = try Picture(decoding: picture.encoded(as: .jpeg, options: .init(quality: quality, effort: 5)))
    #expect(try Picture(decoding: picture.encoded(as: .jpeg, options: .init(quality: quality))) == whole)
  }

  @Test func qualityBuysFidelityAndEffortBuysSize() throws {
    let picture = Picture(width: 120, height: 90)
    let (low, high) = (
      try picture.encoded(as: .jpeg, options: .init(quality: 20)),
      try picture.encoded(as: .jpeg, options: .init(quality: 100))
    )
    #expect(try Picture(decoding: high).distance(to: picture) < 1)
    #expect(try (1..<4).contains(Picture(decoding: low).distance(to: picture)))
    let smallest = try picture.encoded(as: .jpeg, options: .init(quality: 100, effort: 9))
    #expect(smallest.count < high.count)
    #expect(try ImageFile(bytes: smallest).traits == ["progressive", "4:4:4"])
    #expect(try ImageFile(bytes: low).traits == ["baseline", "4:2:0"])
    #expect(try Picture(decoding: smallest) == Picture(decoding: high))
  }

  @Test(arguments: [2, 4, 8])
  func shrinksInTheDecoder(factor: Int) throws {
    let file = try ImageFile(bytes: Picture(width: 129, height: 65, noise: 0).encoded(as: .jpeg))
    func source(step: Double) -> (any RowSource)? {
      file.source(for: DecodingRequest(region: PixelRect(width: 129, height: 65), size: [129, 65] / step))?
        .rows
    }
    let shrunk = try #require(source(step: Double(2 * factor)))
    #expect(shrunk.fingerprint != file.source.fingerprint)
    var centres = Picture(width: 128 / factor + 1, height: 64 / factor + 1)
    let full = try Picture(file.source)
    for index in centres.bytes.indices {
      let (y, x) = (index / 3).quotientAndRemainder(dividingBy: centres.raster.width)
      let (row, column) = (min(y * factor + factor / 2, 64), min(x * factor + factor / 2, 128))
      centres.bytes[index] = full.bytes[3 * (129 * row + column) + index % 3]
    }
    #expect(try Picture(shrunk).distance(to: centres) < 2)
    #expect(source(step: 3.9) == nil)
  }

  @Test func inksAreNotANegative() throws {
    #expect(try ImageFile(bytes: Saved.cmykJPEG).isCMYK)
    #expect(try Picture(decoding: Saved.cmykJPEG).bytes.prefix(3) == [0, 204, 204])
  }

  @Test func inksNeedNoAdobeMarker() throws {
    #expect(try Picture(decoding: fault("jpeg-cmyk-no-adobe-marker.jpg")).bytes.prefix(3) == [255, 255, 255])
  }

  @Test func otherDepthsAreRefusedByName() {
    #expect(
      problem { try ImageFile(bytes: fault("jpeg-12-bit.jpg")) }
        == .unsupported(.jpeg, feature: "12-bit samples"))
    #expect(
      problem { try ImageFile(bytes: fault("jpeg-lossless.jpg")) }
        == .unsupported(.jpeg, feature: "lossless coding with 6-bit samples"))
  }

  @Test func aSizeThatTheLibraryWillNotGiveIsRefused() throws {
    let decoder = try JPEGDecoder(ByteSource(bytes: fault("jpeg-whole.jpg")), options: .init())
    let job = DecodingJob(part: PicturePart(width: 8, height: 8)) { _ in }
    #expect(problem { try decoder.makeReader(job) }?.description.contains("another size") == true)
  }

  @Test func onlySeveralScansAreHeldInMemory() throws {
    let picture = Picture(width: 64, height: 32)
    let sizes = try [0, 9].map {
      try ImageFile(bytes: picture.encoded(as: .jpeg, options: .init(effort: $0))).source.readerByteCount
    }
    // Two bytes a sample, and half as many samples of colour as of brightness.
    #expect(sizes == [0, 64 * 32 * 3])
  }

  @Test func aLongProfileSpansSegments() throws {
    let profile = Profiles.displayP3 + repeatElement(0, count: 140_000)
    #expect(try ImageFile(bytes: makeFile(.jpeg, profile: profile)).header.colorTags.iccProfile == profile)
  }

  @Test func losslessIsRefused() {
    #expect(problem { try Picture().encoded(as: .jpeg, options: .init(isLossless: true)) } != nil)
  }
}
