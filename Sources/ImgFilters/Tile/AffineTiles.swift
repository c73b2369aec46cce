import ImgGraph

extension FilterDescriptor {
  static let tile: FilterDescriptor = {
    let scale = Parameter.number(
      "scale", "The size of each copy beside the picture's.", default: .percent(33.3), identity: 1,
      limits: 1e-4...100,
      slider: 1...100)
    let angle = Parameter.angle("angle", "How far the pattern turns.", default: 0, identity: 0)
    let mirrors = Parameter.boolean("mirror", "Whether each copy mirrors its neighbours.", default: false)
    let center = Parameter.center("Where the middle of one copy goes.")
    return FilterDescriptor(
      "tile", displayName: "Tile", summary: "Fills the frame with copies of the picture.",
      example: "tile(30%, angle: -15)", parameters: [scale, angle, mirrors, center]
    ) { image, call in
      let placement = Projection(moving: -(try call.finiteFrame()).center)
        .then(Projection(scaling: [call[scale], call[scale]])).then(Projection(turning: call[angle]))
        .then(Projection(moving: call[center]))
      return image.continued(call[mirrors] ? .mirror : .tile, under: placement, in: call)
    }
  }()

  static let coreImageAffineTile: FilterDescriptor = FilterDescriptor(
    nil, coreImage: "CIAffineTile", displayName: "Affine tile",
    summary: "Transforms the picture by a matrix, and repeats it without end.",
    example: "CIAffineTile(inputTransform: [0.3, 0.1, -0.1, 0.3, 0, 0])",
    nativeEquivalent: "tile(scale, angle)",
    parameters: [AffineMatrix.parameter]
  ) { image, call in
    image.continued(.tile, under: try AffineMatrix.projection(in: call), in: call)
  }

  static let affineClamp: FilterDescriptor = FilterDescriptor(
    "affine_clamp", coreImage: "CIAffineClamp", displayName: "Affine clamp",
    summary: "Transforms the picture by a matrix, and repeats its edge pixels without end.",
    details: "The matrix is that of `transform`.", example: "affine_clamp([0.6, 0.1, -0.1, 0.6, 110, 40])",
    parameters: [AffineMatrix.parameter]
  ) { image, call in
    image.continued(.clamp, under: try AffineMatrix.projection(in: call), in: call)
  }

  static let perspectiveTile: FilterDescriptor = {
    let corners = Quadrilateral(
      "Where the * corner of one copy goes.", percentages: [[38, 35], [62, 35], [70, 70], [30, 70]])
    return FilterDescriptor(
      "perspective_tile", coreImage: "CIPerspectiveTile", displayName: "Perspective tile",
      summary: "Lays copies of the picture on a plane seen in perspective.",
      details: "Beyond the plane's horizon the result is transparent.", example: "perspective_tile()",
      parameters: corners.parameters
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      return image.continued(
        .tile, under: try corners.projection(from: call.finiteFrame(), in: call), in: call)
    }
  }()
}

extension ImageGraph {
  /// The image continued without end, and then projected.
  fileprivate func continued(_ edges: EdgeMode, under projection: Projection, in call: Call) -> ImageGraph {
    guard let inverse = projection.inverse else { return .empty }
    guard projection.matrix != .identity else { return extended(edges) }
    let shrinkage = projection.isAffine ? inverse.stretch(at: .zero) ?? 1...1 : 1...1000
    let seen = inverse.matrix * RGB(Point.current.x, Point.current.y, 1)
    let plane = warpedSmoothly(extent: call.window, edges: edges, shrinkage: shrinkage) { _ in
      Point(seen.r, seen.g) / max(seen.b, 1e-12)
    }
    let isAllSeen = Rectangle(call.window).corners.allSatisfy { inverse.applied(to: $0) != nil }
    guard !projection.isAffine, !isAllSeen else { return plane }
    let horizon = inverse.matrix.rows[2]
    return plane.faded(to: clamp(seen.b * Scalar(1 / max(SIMD2(horizon.x, horizon.y).distance, 1e-30))))
  }
}
