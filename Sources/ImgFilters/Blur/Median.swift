import ImgGraph

extension FilterDescriptor {
  static let median: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "How far the square reaches to each side, in whole pixels.", default: 1, identity: 0,
      limits: 0...100, slider: 0...20)
    return FilterDescriptor(
      "median", coreImage: "CIMedianFilter", displayName: "Median",
      summary: "Removes specks, and keeps edges sharp.",
      details: """
        Each channel becomes the middle one of the values in a square, of 3 x 3 pixels by default. The time grows with \
        the radius.
        """,
      example: "median(4)", parameters: [radius]
    ) { image, call in
      let (reach, source) = (Int(saturating: call[radius]), image.continued(call.edges))
      guard reach > 0, !image.extent.isEmpty else { return image }
      guard reach > 1 else { return ImageGraph(extent: image.extent, premultiplied: source.middleOfNine) }
      return ImageGraph(
        extent: image.extent, layout: source.layout, form: .premultiplied,
        procedure: WindowMedian(radius: reach),
        inputs: [source])
    }
  }()
}

extension ImageGraph {
  fileprivate var middleOfNine: Pixel {
    func middle(_ a: Pixel, _ b: Pixel, _ c: Pixel) -> Pixel { max(min(a, b), min(max(a, b), c)) }
    let columns = (-1...1).map { x in (-1...1).map { pixel(as: .premultiplied, x: x, y: $0) } }
    let lows = columns.map { min(min($0[0], $0[1]), $0[2]) }
    let middles = columns.map { middle($0[0], $0[1], $0[2]) }
    let highs = columns.map { max(max($0[0], $0[1]), $0[2]) }
    return middle(
      max(max(lows[0], lows[1]), lows[2]), middle(middles[0], middles[1], middles[2]),
      min(min(highs[0], highs[1]), highs[2]))
  }
}
