import ImgGraph

extension FilterDescriptor {
  static let rotate: FilterDescriptor = {
    let angle = Parameter.angle("angle", "How far to turn, clockwise.", default: 90, identity: 0)
    return FilterDescriptor(
      "rotate", displayName: "Rotate", summary: "Turns the picture.",
      details: """
        Right angles are exact. At other angles the picture grows to hold its corners, with transparency around \
        it, and is sampled with a cubic. `straighten` turns it and keeps the size.
        """,
      example: "rotate(15)", sizing: .changes, scaling: .linear, parameters: [angle, Parameter.ringing]
    ) { image, call in
      let quarters = call[angle] / (.pi / 2)
      if Swift.abs(quarters - quarters.rounded()) < 1e-9 {
        let turns: [Orientation] = [.upright, .rotateClockwise, .rotate180, .rotateAnticlockwise]
        return image.oriented(turns[Int(saturating: quarters) & 3])
      }
      let frame = try call.occupiedFrame()
      let size = (frame.size.turnedBounds(by: call[angle]) - 1e-3).rounded(.up)
      let target = PixelRect(width: Int(saturating: size.x), height: Int(saturating: size.y))
      let turn = Projection(moving: -frame.center).then(Projection(turning: call[angle]))
        .then(Projection(moving: Rectangle(target).center))
      return try image.projected(by: turn, outline: .crisp, ringing: call.ringing, within: target).framed(
        by: target)
    }
  }()
}
