import ImgGraph

extension Image {
  /// An opaque picture to plan for. Only if it `canBeMeasured` does it have pixels, which are all mid grey.
  package static func standIn(width: Int, height: Int, options: ReadOptions, canBeMeasured: Bool) -> Image {
    let raster = Raster(width: width, height: height, layout: .rgb, sampleType: .uint8)
    let graph = ImageGraph(rows: StandInSource(raster: raster, hasPixels: canBeMeasured))
    return Image(graph, origin: Origin(extent: graph.extent, options: options))
  }
}

private struct StandInSource: RowSource {
  let raster: Raster
  let hasPixels: Bool
  let name: String = "a stand-in"
  let fingerprint = Fingerprint("stand-in")

  func makeReader() throws -> any RowReader {
    guard hasPixels else {
      throw ImageError(.renderFailed, "this recipe cannot be explained without a picture")
    }
    return GrayRows(bytesPerRow: raster.bytesPerRow)
  }
}

private final class GrayRows: RowReader {
  private let bytesPerRow: Int

  init(bytesPerRow: Int) { self.bytesPerRow = bytesPerRow }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) {
    destination.initializeMemory(as: UInt8.self, repeating: 128, count: count * bytesPerRow)
  }

  func finish() {}
}
