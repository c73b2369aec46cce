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
      guard reach > 2 else {
        let pixel = reach == 1 ? source.middleOfNine : source.middle(within: reach)
        return ImageGraph(extent: image.extent, premultiplied: pixel)
      }
      return ImageGraph(
        extent: image.extent, layout: source.layout, form: .premultiplied,
        procedure: WindowMedian(radius: reach),
        inputs: [source])
    }
  }()
}

extension ImageGraph {
  /// The least and the greatest of more than half of the values cannot be the middle one, so they are dropped in turn.
  fileprivate func middle(within reach: Int) -> Pixel {
    var rest = (-reach...reach).flatMap { y in (-reach...reach).map { pixel(as: .premultiplied, x: $0, y: y) }
    }
    var kept = Array(rest.suffix(rest.count / 2 + 1))
    rest.removeLast(kept.count)
    func order(_ low: Int, _ high: Int) {
      (kept[low], kept[high]) = (min(kept[low], kept[high]), max(kept[low], kept[high]))
    }
    while let next = rest.popLast() {
      kept.append(next)
      let last = kept.count - 1
      for index in 0..<kept.count / 2 { order(index, last - index) }
      for index in 1...last / 2 {
        order(0, index)
        order(last - index, last)
      }
      kept = Array(kept[1..<last])
    }
    return kept[0]
  }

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
