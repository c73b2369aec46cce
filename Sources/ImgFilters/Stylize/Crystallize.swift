import ImgGraph

extension FilterDescriptor {
  static let crystallize: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The spacing of the crystals.", default: 20, identity: 1, limits: 1...1e6, slider: 1...100,
      key: "inputRadius")
    let center = Parameter.center("The point that the pattern is fixed to.")
    return FilterDescriptor(
      "crystallize", coreImage: "CICrystallize", displayName: "Crystallise",
      summary: "Breaks the picture into irregular polygons of one colour each.",
      details: """
        The polygons are the Voronoi cells of a jittered grid, and take the colour at their seeds. `CICrystallize` \
        antialiases their borders. Its seeds are random, and are not Core Image's.
        """,
      example: "crystallize(3%)", parameters: [radius, center]
    ) { image, call in
      guard call[radius] > 1 else { return image }
      let grid = JitteredGrid(spacing: call[radius], origin: call[center])
      let extent = image.extent.outset(by: Int(saturating: 1.5 * call[radius], rounding: .up))
      func colors(at seed: Point) -> ImageGraph {
        image.warped(extent: extent, edges: call.edges, interpolation: .nearest, from: seed)
      }
      let own = grid.nearestSeed
      guard call.spelling == .coreImage else { return colors(at: own) }
      let (other, share) = grid.neighbor(of: own)
      return ImageGraph(
        extent: extent,
        premultiplied: mix(colors(at: own).premultiplied, colors(at: other).premultiplied, share))
    }
  }()
}
