import ImgGraph

extension FilterDescriptor {
  static let hexagons: FilterDescriptor = {
    let scale = Parameter.length(
      "scale", "The distance between the centres of two hexagons.", default: 16, identity: 1, limits: 1...1e6,
      slider: 1...100, key: "inputScale")
    let center = Parameter.center("The centre of one hexagon.")
    return FilterDescriptor(
      "hexagons", coreImage: "CIHexagonalPixellate", displayName: "Hexagonal pixellate",
      summary: "Turns the picture into hexagons, each with the colour at its middle.",
      example: "hexagons(4%)",
      parameters: [scale, center]
    ) { image, call in
      guard call[scale] > 1 else { return image }
      // The centres are two rectangular grids, one in the gaps of the other.
      let period = Point([Double(3).squareRoot(), 1] * call[scale])
      let position = (Point.current - Point(call[center])) / period
      let (first, second) = (round(position), floor(position) + 0.5)
      let (toFirst, toSecond) = ((first - position) * period, (second - position) * period)
      let cell = select(toFirst.dot(toFirst) .< toSecond.dot(toSecond), first, second)
      let extent = image.extent.outset(by: Int(saturating: 0.6 * call[scale], rounding: .up))
      return image.warped(extent: extent, edges: call.edges, from: cell * period + Point(call[center]))
    }
  }()
}
