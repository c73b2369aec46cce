import ImgGraph
import Testing

struct RedecodingTests {
  /// The decoder answers with exactly the region, at the size asked for.
  @Test(arguments: Orientation.allCases)
  func aPartIsPlacedInTheUprightPicture(orientation: Orientation) throws {
    @Sendable func rows(_ width: Int, _ height: Int) -> MemorySource {
      let raster = Raster(width: width, height: height, layout: .gray, sampleType: .uint8)
      return MemorySource(raster: raster, bytes: Array(repeating: 0, count: raster.byteCount))
    }
    let image = ImageGraph(rows: rows(40, 30), orientation: orientation) { request in
      let part = PicturePart(
        width: Int(request.size.x), height: Int(request.size.y),
        origin: [Double(request.region.minX), Double(request.region.minY)], pixelSize: request.pixelSize)
      return (rows(part.width, part.height), part)
    }
    let region = PixelRect(x: image.extent.minX + 2, y: image.extent.minY + 6, width: 8, height: 12)
    let decoded = try #require(image.redecoded(region: region, for: [4, 4]))
    #expect(decoded.image.extent.width == 4 && decoded.image.extent.height == 4)
    #expect(decoded.pixelSize == [2, 3])
    #expect(decoded.corner - decoded.image.gridOrigin == [-1, -2])
  }
}
