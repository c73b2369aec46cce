import ImgGraph

extension FilterDescriptor {
  static let pixellate: FilterDescriptor = {
    let scale = Parameter.length(
      "scale", "The side of a square.", default: 8, limits: 1...1e6, slider: 1...100, key: "inputScale")
    let center = Parameter.center("A point where four squares meet.")
    return FilterDescriptor(
      "pixellate", coreImage: "CIPixellate", displayName: "Pixellate",
      summary: "Turns the picture into squares, each with the colour at its middle.",
      example: "pixellate(2%)", parameters: [scale, center]
    ) { image, call in
      let (side, origin) = (Scalar(call[scale]), Point(call[center]))
      let cell = floor((Point.current - origin) / side)
      let extent = image.extent.outset(by: Int(saturating: call[scale] / 2, rounding: .up))
      return image.warped(extent: extent, edges: call.edges, from: (cell + 0.5) * side + origin)
    }
  }()
}
