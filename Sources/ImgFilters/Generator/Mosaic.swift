import ImgGraph

extension ImageGraph {
  /// Finite pictures that do not overlap, each with its top left corner at an offset from that of the result.
  init(arranging images: [ImageGraph], at corners: [SIMD2<Int>], size: SIMD2<Int>) {
    let placed = zip(images, corners).filter { !$0.0.extent.isEmpty }.map { image, corner in
      image.translated(x: corner.x - image.extent.minX, y: corner.y - image.extent.minY)
    }
    let extent = PixelRect(
      x: 0, y: 0, width: min(size.x, PixelRect.limit - 1), height: min(size.y, PixelRect.limit - 1))
    let layout = ChannelLayout(
      isGray: placed.allSatisfy(\.layout.isGray),
      hasAlpha: placed.contains(where: \.layout.hasAlpha)
        || placed.reduce(0) { $0 &+ $1.extent.area } != extent.area)
    let forms = Set(placed.map(\.form))
    self.init(
      extent: extent, layout: layout, form: forms.count == 1 ? placed[0].form : .premultiplied,
      procedure: Mosaic(places: placed.map(\.extent)), inputs: placed)
  }
}

/// Copies each input to its place. A tile asks only for those that it shows, as a kernel could not.
private struct Mosaic: Procedure {
  let places: [PixelRect]

  var name: String { "mosaic" }

  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint(name)
    for place in places { fingerprint.combine(place) }
    return fingerprint
  }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { rect.intersection(places[input]) }

  func compute(_ output: Planes, from inputs: [Planes]) {
    for plane in 0..<output.layout.count {
      output.fill(plane: plane, with: 0)
      let isAlpha = plane == output.layout.colorCount
      for input in inputs where !input.rect.isEmpty {
        let source = isAlpha ? input.layout.colorCount : min(plane, input.layout.colorCount - 1)
        for y in input.rect.rows {
          let row = output.address(plane: plane, x: input.rect.minX, y: y)
          if source < input.layout.count {
            row.update(from: input.row(y, plane: source), count: input.rect.width)
          } else {
            row.update(repeating: 1, count: input.rect.width)
          }
        }
      }
    }
  }
}
