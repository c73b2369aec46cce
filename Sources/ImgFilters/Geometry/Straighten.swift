import ImgGraph

extension FilterDescriptor {
  static let straighten: FilterDescriptor = {
    let angle = Parameter.angle(
      "angle", "How far to turn.", default: 5, identity: 0, slider: -45...45, key: "inputAngle")
    return FilterDescriptor(
      "straighten", coreImage: "CIStraightenFilter", displayName: "Straighten",
      summary: "Turns the picture about its centre, and enlarges it just enough to fill its frame.",
      example: "straighten(8)", scaling: .smooth, parameters: [angle, Parameter.ringing]
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      let frame = try call.finiteFrame()
      let turn = Projection(turning: call[angle]).about(frame.center).zoomedToFill(frame)
      return try image.projected(by: turn, outline: .none, ringing: call.ringing, within: call.frame)
    }
  }()
}
