import ImgGraph

extension FilterDescriptor {
  static let gradient: FilterDescriptor = {
    let colors = Parameter.ramp(default: [.black, .white])
    let angle = Parameter.angle("angle", "Its direction: 0 runs left to right, and 90 downwards.", default: 0)
    return FilterDescriptor(
      "gradient", displayName: "Gradient",
      summary: "Makes a straight gradient through any number of colours.",
      details: """
        As in CSS, it mixes sRGB-encoded colours, a fade to `transparent` does not darken, and at any angle the \
        first and the last colour fall on opposite corners.
        """,
      example: "gradient([gold, tomato, indigo], angle: 30)", sizing: .generates, scaling: .smooth,
      parameters: [colors, angle]
    ) { _, call in
      let frame = try call.finiteFrame()
      let length = max(frame.size.turnedBounds(by: call[angle]).x, 1)
      let position = (Point.current - Point(frame.center)).dot(Point(.heading(call[angle]) / length)) + 0.5
      return ImageGraph(extent: call.frame, encoded: call[colors].pixel(at: position))
    }
  }()
}
