import ImgGraph

extension FilterDescriptor {
  static let opTile: FilterDescriptor = {
    let width = Parameter.tileWidth(percent: 12)
    let scale = Parameter.number(
      "scale", "How many times its own width each tile shows.", default: 2.8, identity: 1, limits: 0...100,
      slider: 0.1...10, key: "inputScale")
    let (angle, center) = (Parameter.patternAngle, Parameter.center("A point where four tiles meet."))
    return FilterDescriptor(
      "op_tile", coreImage: "CIOpTile", displayName: "Op tiles",
      summary: "Shows the picture through a wall of glass blocks.",
      details:
        "`CIOpTile` keeps the picture's scale within each tile, and moves on by `width / scale` from one to the next.",
      example: "op_tile(15%, scale: 2)",
      parameters: [width, scale, angle, center]
    ) { image, call in
      let factor = call[scale]
      guard factor != 1 else { return image }
      let grid = TileGrid(center: call[center], angle: call[angle], side: call[width])
      guard call.spelling == .native else {
        let place = fract(grid.current) + floor(grid.current) * Scalar(1 / max(factor, 1e-3))
        return image.warped(
          extent: .infinite, edges: .transparent, from: grid.position(of: place, reach: 1e9))
      }
      let inside = clamp(fract(grid.current) - 0.5, -0.5, 0.5) * Scalar(factor - 1)
      let shift = grid.position(of: inside, reach: 100) - Point(call[center])
      return image.warpedSmoothly(extent: call.frame, edges: call.edges, shrinkage: factor...factor) {
        $0 + shift
      }.withSmoothSeams(at: grid.current.components)
    }
  }()
}
