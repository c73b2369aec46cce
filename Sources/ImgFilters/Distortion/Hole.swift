import ImgGraph

extension FilterDescriptor {
  static let hole: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the hole.", default: .percent(20), identity: 0, slider: 0...100,
      key: "inputRadius")
    let center = Parameter.center()
    return FilterDescriptor(
      "hole", coreImage: "CIHoleDistortion", displayName: "Hole",
      summary: "Opens a transparent hole, and pushes the picture out of its way.",
      details: "A pixel at a distance `d` from the centre shows what was at `d - radius^2 / d`.",
      example: "hole(25%)", parameters: [radius, center]
    ) { image, call in
      // A tenth of a pixel is Core Image's neutral radius.
      guard call[radius] > 0.1 else { return image }
      let (rim, offset) = (Scalar(call[radius]), Point.current - Point(call[center]))
      let pull = min(rim * rim / max(offset.dot(offset), 1e-6), 1)
      let pushed = image.extent.moved(about: call[center]) { ($0 + SIMD2($0, 2 * call[radius]).distance) / 2 }
      let extent = call.spelling == .native ? call.frame : pushed
      return image.warpedSmoothly(extent: extent, edges: call.edges, shrinkage: 2) { $0 - offset * pull }
        .faded(to: clamp(offset.length - rim + 0.5))
    }
  }()
}
