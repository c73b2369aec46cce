import ImgGraph

extension FilterDescriptor {
  static let keystone: FilterDescriptor = {
    let guide = Quadrilateral(
      "The * corner of a shape that should be a rectangle.",
      percentages: [[25, 15], [75, 15], [82, 85], [18, 85]])
    let lines = Parameter<KeystoneLines>.choice(
      "lines", "Which sides of the shape to make parallel.", default: .both)
    return FilterDescriptor(
      "keystone", displayName: "Keystone correction",
      summary: "Makes converging lines upright, level or both.",
      details: """
        Finds where opposite sides of the shape meet, and turns the camera until they no longer do. The focal \
        length sets the proportions of the result, which is enlarged to fill the frame.
        """,
      example: "keystone([30%, 10%], [70%, 10%], [80%, 90%], [20%, 90%], lines: vertical)",
      parameters: guide.parameters + [lines, Camera.focalLength, Parameter.ringing]
    ) { image, call in
      try call[lines].corrected(image, guide: guide, call: call)
    }
  }()

  static let coreImageKeystones: [FilterDescriptor] = [
    coreImageKeystone("Vertical", .vertical, "Makes the left and right sides of a shape upright."),
    coreImageKeystone("Horizontal", .horizontal, "Makes the top and bottom sides of a shape level."),
    coreImageKeystone("Combined", .both, "Makes the sides of a shape upright and level."),
  ]

  private static func coreImageKeystone(_ kind: String, _ lines: KeystoneLines, _ summary: String)
    -> FilterDescriptor
  {
    // With y up, these are the picture's own corners, which change nothing.
    let guide = Quadrilateral(
      "The * corner of the shape.", percentages: [[0, 100], [100, 100], [100, 0], [0, 0]])
    return FilterDescriptor(
      nil, coreImage: "CIKeystoneCorrection" + kind, displayName: kind + " keystone correction",
      summary: summary,
      details: "Works as `keystone` does, but keeps the whole picture. The scale of the result is a guess.",
      example: "CIKeystoneCorrection\(kind)(inputTopLeft: [12%, 85%])",
      nativeEquivalent: "keystone(top_left, top_right, bottom_right, bottom_left, lines: \(lines.rawValue))",
      parameters: guide.parameters + [Camera.focalLength]
    ) { image, call in
      try lines.corrected(image, guide: guide, call: call)
    }
  }
}

private enum KeystoneLines: String, CaseIterable {
  case both, vertical, horizontal

  func corrected(_ image: ImageGraph, guide: Quadrilateral, call: Call) throws(FilterError) -> ImageGraph {
    let camera = try Camera(call)
    // The columns of a square's projection are where its level sides meet, and where its upright ones do.
    let square = try guide.projection(from: Rectangle(topLeft: .zero, bottomRight: .one), in: call)
    let meetings = square.matrix.transposed.rows.prefix(2).map { camera.direction(ofHomogeneous: $0).unit }
    var (right, down) = (meetings[0], meetings[1])
    if self == .vertical { right = down.cross([0, 0, 1]).unit }
    if self == .horizontal { down = SIMD3<Double>(0, 0, 1).cross(right).unit }
    let ahead = right.cross(down).unit
    let axes = Matrix3(right, down, ahead.z < 0 ? -ahead : ahead).transposed
    return try image.seen(through: camera.view(after: axes.inverse ?? Matrix3(diagonal: .zero)), in: call)
  }
}

extension SIMD3<Double> {
  fileprivate var unit: Self { self / Swift.max((self * self).sum().squareRoot(), 1e-300) }

  fileprivate func cross(_ other: Self) -> Self {
    let (left, right): (Self, Self) = ([y, z, x], [other.y, other.z, other.x])
    let turned: Self = self * right - left * other
    return [turned.y, turned.z, turned.x]
  }
}
