import ImgGraph

extension FilterDescriptor {
  static let edges: FilterDescriptor = {
    let intensity = Parameter.number(
      "intensity", "How bright the edges are.", default: 1, limits: 0...1e6, slider: 0...50,
      key: "inputIntensity")
    return FilterDescriptor(
      "edges", coreImage: "CIEdges", displayName: "Edges", summary: "Shows the edges in colour on black.",
      details: "Each channel is the sum of the squared differences along the diagonals of a 2 x 2 block.",
      example: "edges(8)", scaling: .harsh, parameters: [intensity]
    ) { image, call in
      let source = image.converted(to: .premultiplied).extended(call.edges)
      func color(_ x: Int, _ y: Int) -> RGB { source.pixel(as: .premultiplied, x: x, y: y).rgb }
      let (falling, rising) = (color(0, 0) - color(1, 1), color(1, 0) - color(0, 1))
      let strength = (falling * falling + rising * rising) * Scalar(call[intensity])
      return ImageGraph(extent: image.extent, linear: Pixel(strength, alpha: image.linear.a))
    }
  }()
}
