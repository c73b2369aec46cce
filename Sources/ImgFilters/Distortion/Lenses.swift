import ImgGraph

extension FilterDescriptor {
  static let lozengeLens: FilterDescriptor = {
    let start = Parameter.point(
      "from", "The centre of one end.", default: [.percent(35), .percent(50)], key: "inputPoint0")
    let end = Parameter.point(
      "to", "The centre of the other.", default: [.percent(65), .percent(50)], key: "inputPoint1")
    let radius = Parameter.length(
      "radius", "Half the thickness of the lens.", default: .percent(25), identity: 0, slider: 0...100,
      key: "inputRadius")
    return FilterDescriptor(
      "lozenge_lens", coreImage: "CIGlassLozenge", displayName: "Glass lozenge",
      summary: "Lays a glass rod with round ends on the picture.",
      details: lensDetails + " In `CIGlassLozenge` it lies two radii above.",
      example: "lozenge_lens([30%, 60%], [70%, 40%])", parameters: [start, end, radius, refraction]
    ) { image, call in
      let (axis, offset) = (call[end] - call[start], Point.current - Point(call[start]))
      let along = clamp(offset.dot(Point(axis / max((axis * axis).sum(), 1e-9))))
      let spine = Rectangle(around: [call[start], call[end]])
      return image.refracted(
        around: spine, offset: offset - Point(axis) * along, radius: call[radius],
        lift: call.spelling == .native ? 0 : 2, in: call)
    }
  }()

  static let torusLens: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The outer radius of the ring.", default: .percent(42), identity: 0, slider: 0...100,
      key: "inputRadius")
    let width = Parameter.length(
      "width", "The thickness of the ring.", default: .percent(22), identity: 0, slider: 0...50,
      key: "inputWidth")
    let center = Parameter.center()
    return FilterDescriptor(
      "torus_lens", coreImage: "CITorusLensDistortion", displayName: "Torus lens",
      summary: "Lays a glass ring on the picture.", details: lensDetails, example: "torus_lens()",
      parameters: [radius, width, refraction, center]
    ) { image, call in
      let tube = min(call[width], call[radius]) / 2
      let (middle, offset) = (call[radius] - tube, Point.current - Point(call[center]))
      return image.refracted(
        around: Rectangle(topLeft: call[center] - middle, bottomRight: call[center] + middle),
        offset: offset * (1 - Scalar(middle) / max(offset.length, 1e-3)), radius: tube, lift: 0, in: call)
    }
  }()

  fileprivate static let refraction = Parameter.number(
    "refraction", "The refractive index of the glass.", default: 1.7, identity: 1, limits: 0...100,
    slider: 0...5,
    key: "inputRefraction")

  private static let lensDetails: String =
    "Light bends by Snell's law at a half-round surface, whose flat side lies on the picture."
}

extension ImageGraph {
  /// The picture under half-round glass.
  ///
  /// - Parameters:
  ///   - spine: A box around the line that runs along the middle of the glass.
  ///   - offset: From the nearest point of that line to the pixel.
  ///   - lift: How far the glass is above the picture, in radii.
  fileprivate func refracted(
    around spine: Rectangle, offset: Point, radius: Double, lift: Double, in call: Call
  )
    -> ImageGraph
  {
    let index = max(call[FilterDescriptor.refraction], 0.05)
    guard radius > 0.01, index != 1 else { return self }
    let sine = min(offset.length * Scalar(1 / radius), 1)
    let bentSine = min(sine * Scalar(1 / index), 1)
    let (cosine, bentCosine) = (sqrt(1 - sine * sine), sqrt(1 - bentSine * bentSine))
    // The ray leans by the difference of the two angles, and falls this many radii.
    let lean: Scalar =
      (sine * bentCosine - cosine * bentSine) / max(cosine * bentCosine + sine * bentSine, 0.05)
    let depth = cosine + Scalar(lift)
    let shift = clamp(offset * (depth * lean / max(sine, 1e-6)), Scalar(-4 * radius), Scalar(4 * radius))
    return distorted(
      inside: Rectangle(topLeft: spine.topLeft - radius, bottomRight: spine.bottomRight + radius),
      edges: call.edges,
      shrinkage: lift == 0 ? max(3.5, 2 / index) : 1, where: sine .< 1, from: .current - shift)
  }
}
