import ImgGraph

extension FilterDescriptor {
  static let load: FilterDescriptor = {
    let path = Parameter.path("path", "The file, relative to the recipe that names it.")
    let frame = Parameter.integer(
      "frame", "The frame of an animation or the page of a TIFF, from 0.", limits: 0...1e6, slider: 0...10
    ).optional
    return FilterDescriptor(
      "load", displayName: "Load",
      summary: "Reads a picture from a file, upright and in the working colour space.",
      details: "Without `frame`, an animation follows the recipe's `time`, and loops.",
      example: "load(\"sample.png\")", sizing: .changes, synonyms: ["open", "read"],
      parameters: [path, frame]
    ) { _, call in
      try call.environment.image(at: call[path], frame: call[frame])
    }
  }()
}
