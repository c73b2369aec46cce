import ImgGraph

/// A pinhole camera that looks at the centre of the picture. Directions have x right, y down and z ahead.
struct Camera {
  static let focalLength = Parameter.number(
    "focal_length", "That of the lens, in millimetres on a 35 mm camera.", default: 28, limits: 1...1e4,
    slider: 12...200, key: "inputFocalLength")

  private let frame: Rectangle
  /// The focal length in pixels.
  private let distance: Double

  init(_ call: Call) throws(FilterError) {
    frame = try call.occupiedFrame()
    distance = call[Self.focalLength] * frame.size.distance / SIMD2<Double>(36, 24).distance
  }

  /// The direction in which it sees a point, which may be at infinity.
  func direction(ofHomogeneous point: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3((SIMD2(point.x, point.y) - frame.center * point.z) / distance, point.z)
  }

  /// What it sees once every direction is multiplied by `turn`, moved and scaled so that the middle of the
  /// picture keeps its place and its area.
  func view(after turn: Matrix3) throws(FilterError) -> Projection {
    let turned = Projection(turn)
    guard turn.rows[2].z > 0.02, let middle = turned.applied(to: .zero),
      let stretch = turned.stretch(at: .zero),
      stretch.lowerBound > 0
    else {
      throw FilterError("the camera would turn so far that the picture is out of sight", dependsOnSize: true)
    }
    let scale = distance / (stretch.lowerBound * stretch.upperBound).squareRoot()
    return Projection(scaling: .one / distance).then(turned).then(Projection(moving: -middle))
      .then(Projection(scaling: [scale, scale])).about(frame.center)
  }
}

extension ImageGraph {
  /// The image through a camera's view: natively enlarged to fill its frame, and in Core Image whole.
  func seen(through view: Projection, in call: Call) throws(FilterError) -> ImageGraph {
    guard call.spelling == .native else {
      // A part that nears the horizon would otherwise grow without limit.
      return try projected(
        by: view, outline: .soft, ringing: .full,
        within: extent.outset(by: 2 * max(extent.width, extent.height)))
    }
    return try projected(
      by: view.zoomedToFill(Rectangle(call.frame)), outline: .none, ringing: call.ringing, within: call.frame)
  }
}
