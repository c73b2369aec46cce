import ImgGraph

extension FilterDescriptor {
  static let tilt: FilterDescriptor = {
    let pitch = Parameter.angle(
      "pitch", "Above 0 it widens the top, which makes a building that leans back stand upright.",
      default: 15,
      identity: 0, slider: -45...45, key: "inputPitch")
    let yaw = Parameter.angle(
      "yaw", "Above 0 it makes the right side taller.", default: 0, identity: 0, slider: -45...45,
      key: "inputYaw")
    let roll = Parameter.angle(
      "roll", "How far the picture turns.", default: 0, identity: 0, key: "inputRoll")
    return FilterDescriptor(
      "tilt", coreImage: "CIPerspectiveRotate", displayName: "Perspective rotation",
      summary: "Shows the scene as if the camera had pointed another way.",
      details: """
        The middle of the picture keeps its place. Natively the result is enlarged to fill the frame. In the Core \
        Image spelling all three angles run the other way, and their directions are a guess.
        """,
      example: "tilt(pitch: 20, yaw: 15)",
      parameters: [pitch, yaw, roll, Camera.focalLength, Parameter.ringing]
    ) { image, call in
      let (up, across) = (SIMD2.heading(call[pitch]), SIMD2.heading(call[yaw]))
      let pitching = Matrix3([1, 0, 0], [0, up.x, -up.y], [0, up.y, up.x])
      let yawing = Matrix3([across.x, 0, across.y], [0, 1, 0], [-across.y, 0, across.x])
      let view = try Camera(call).view(after: Projection(turning: call[roll]).matrix * (yawing * pitching))
      return try image.seen(through: view, in: call)
    }
  }()
}
