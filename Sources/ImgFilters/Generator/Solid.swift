import ImgGraph

extension FilterDescriptor {
  static let solid: FilterDescriptor = {
    let color = Parameter.color("color", "The colour.", default: .white, key: "inputColor")
    return FilterDescriptor(
      "solid", coreImage: "CIConstantColorGenerator", displayName: "Solid colour",
      summary: "Makes a picture of one colour.", example: "solid(tomato)", sizing: .generates,
      scaling: .smooth, parameters: [color]
    ) { _, call in
      ImageGraph(extent: .infinite, encoded: call[color].encoded)
    }
  }()
}
