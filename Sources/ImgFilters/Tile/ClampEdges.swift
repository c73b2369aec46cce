import ImgGraph

extension FilterDescriptor {
  static let clampEdges: FilterDescriptor = {
    let area = Parameter.rectangle(
      "area", "The part to keep.", default: [.percent(20), .percent(20), .percent(60), .percent(60)],
      key: "inputExtent")
    return FilterDescriptor(
      "clamp_edges", coreImage: "CIClamp", displayName: "Clamp",
      summary: "Keeps a rectangle, and repeats its edge pixels without end.", example: "clamp_edges()",
      parameters: [area]
    ) { image, call in
      image.framed(by: call[area].pixels.intersection(call.window)).extended(.clamp)
    }
  }()
}
