import ImgGraph

extension Image {
  /// An opaque picture that can be planned for and never read.
  package static func standIn(width: Int, height: Int, options: ReadOptions) -> Image {
    let raster = Raster(width: width, height: height, layout: .rgb, sampleType: .uint8)
    let graph = ImageGraph(rows: UnreadSource(raster: raster))
    return Image(graph, origin: Origin(extent: graph.extent, options: options))
  }
}

private struct UnreadSource: RowSource {
  let raster: Raster
  let name: String = "a stand-in"
  let fingerprint = Fingerprint("stand-in")

  func makeReader() throws -> any RowReader {
    throw ImageError(.renderFailed, "this recipe cannot be explained without a picture")
  }
}
