/// A picture that its decoder gave at another size, or in part.
package struct RedecodedImage: Sendable {
  package let image: ImageGraph
  /// Where the top left corner of the whole picture lies in `image`. Scaling can leave a partial pixel, which
  /// turning the picture can bring to that corner.
  package let corner: SIMD2<Double>
  /// How many of the picture's pixels make one of `image`'s, across and down.
  package let pixelSize: SIMD2<Double>
}

/// Asks a picture's decoder for other pixels than the whole at full size.
struct Redecoder: Sendable {
  let colorSpace: ColorSpace
  let orientation: Orientation
  let source: ImageGraph.PartialSource

  /// - Parameter extent: Where the upright picture lies, and so what `region` is relative to.
  func image(of region: PixelRect, in extent: PixelRect, size: SIMD2<Double>) -> RedecodedImage? {
    let mirrored = PixelRect(
      x: orientation.mirrorsX ? extent.maxX - region.maxX : region.minX - extent.minX,
      y: orientation.mirrorsY ? extent.maxY - region.maxY : region.minY - extent.minY,
      width: region.width, height: region.height)
    let stored = orientation.swapsAxes ? mirrored.transposed : mirrored
    guard let (rows, part) = source(DecodingRequest(region: stored, size: turned(size))) else { return nil }
    let image = ImageGraph(rows: rows, colorSpace: colorSpace, orientation: orientation)
    let pixelSize = turned(part.pixelSize)
    // How far the part lies from the picture's first stored edges, and reaches past its last.
    let before = turned(part.origin)
    let spare =
      before + SIMD2(Double(image.extent.width), Double(image.extent.height)) * pixelSize
      - SIMD2(Double(extent.width), Double(extent.height))
    let shift = SIMD2(orientation.mirrorsX ? spare.x : -before.x, orientation.mirrorsY ? spare.y : -before.y)
    return RedecodedImage(image: image, corner: image.gridOrigin + shift / pixelSize, pixelSize: pixelSize)
  }

  private func turned(_ pair: SIMD2<Double>) -> SIMD2<Double> { orientation.swapping(pair) }
}

extension ImageGraph {
  /// A decoder's answer to a request for stored pixels. Nil means that it has nothing better than the whole.
  package typealias PartialSource = @Sendable (DecodingRequest) -> (rows: any RowSource, part: PicturePart)?

  /// What the decoder gives if it is told that `region`, or else the whole image, is going to be scaled to `size`.
  /// Nil unless the image comes straight from a decoder that makes use of that.
  package func redecoded(region: PixelRect? = nil, for size: SIMD2<Double>) -> RedecodedImage? {
    redecoder?.image(of: region?.intersection(extent) ?? extent, in: extent, size: size)
  }

  /// The harmless damage that decoding the images' sources has met so far.
  package static func decodingWarnings(of images: [ImageGraph]) -> [String] {
    var warnings: [String] = []
    for node in Node.sorted(images.map(\.node)) {
      guard case .source(let source) = node.operation else { continue }
      warnings += source.rows.warnings.filter { !warnings.contains($0) }
    }
    return warnings
  }
}
