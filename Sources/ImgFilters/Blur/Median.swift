import ImgGraph

extension FilterDescriptor {
  static let median = FilterDescriptor(
    "median", coreImage: "CIMedianFilter", displayName: "Median",
    summary: "Removes specks, and keeps edges sharp.",
    details: "Each channel becomes the middle one of the nine values in a 3 x 3 block. Repeat it for more.",
    example: "repeat(6, median)"
  ) { image, call in
    func middle(_ a: Pixel, _ b: Pixel, _ c: Pixel) -> Pixel { max(min(a, b), min(max(a, b), c)) }
    let source = image.continued(call.edges)
    let columns = (-1...1).map { x in (-1...1).map { source.pixel(as: .premultiplied, x: x, y: $0) } }
    let lows = columns.map { min(min($0[0], $0[1]), $0[2]) }
    let middles = columns.map { middle($0[0], $0[1], $0[2]) }
    let highs = columns.map { max(max($0[0], $0[1]), $0[2]) }
    let pixel = middle(
      max(max(lows[0], lows[1]), lows[2]), middle(middles[0], middles[1], middles[2]),
      min(min(highs[0], highs[1]), highs[2]))
    return ImageGraph(extent: image.extent, premultiplied: pixel)
  }
}
