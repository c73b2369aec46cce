import ImgGraph

extension FilterDescriptor {
  static let radialGradient: FilterDescriptor = {
    let colors = Parameter.ramp(default: [.white, .black])
    let center = Parameter.point(
      "center", "Where the first colour is.", default: [.percent(50), .percent(50)])
    let radius = Parameter.length(
      "radius", "How far away the last colour is. By default, at the farthest corner.", slider: 0...2000
    ).optional
    return FilterDescriptor(
      "radial_gradient", displayName: "Radial gradient",
      summary: "Makes a round gradient through any number of colours.",
      details: "Colours mix as they do in `gradient`.",
      example: "radial_gradient([white, gold, crimson, black])",
      sizing: .generates, scaling: .smooth, parameters: [colors, center, radius]
    ) { _, call in
      let frame = try call.finiteFrame()
      let farthest = pointwiseMax(call[center] - frame.topLeft, frame.bottomRight - call[center])
      let reach = call[radius] ?? farthest.distance
      let position = (Point.current - Point(call[center])).length * Scalar(1 / max(reach, 1e-6))
      return ImageGraph(extent: call.frame, encoded: call[colors].pixel(at: position))
    }
  }()
}
