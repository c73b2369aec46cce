import ImgGraph

extension FilterDescriptor {
  static let load: FilterDescriptor = {
    let path = Parameter.path("path", "The file, relative to the recipe that names it.")
    return FilterDescriptor(
      "load", displayName: "Load",
      summary: "Reads a picture from a file, upright and in the working colour space.",
      example: "load(\"sample.png\")", sizing: .changes, parameters: [path]
    ) { _, call in
      try call.environment.image(at: call[path])
    }
  }()
}
