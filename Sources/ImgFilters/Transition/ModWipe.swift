import ImgGraph

extension FilterDescriptor {
  static let modWipe: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The distance between holes.", default: .percent(25), limits: 1...1e6, slider: 1...100,
      key: "inputRadius")
    let angle = Parameter.angle(
      "angle", "How fast the pattern turns.", default: 115, slider: -360...360, key: "inputAngle")
    let compression = Parameter.length(
      "compression", "The less it is, the more the holes stretch towards the sides.", default: .percent(60),
      limits: 1...1e6, slider: 10...200, key: "inputCompression")
    let center = Parameter.center()
    return transition(
      "mod_wipe", coreImage: "CIModTransition", displayName: "Mod wipe",
      summary: "Shows another picture through a turning grid of growing holes.",
      details:
        "The rate of turning and the stretch are fits to one Core Image picture, and may differ at other settings.",
      example: "0.45", parameters: [radius, angle, compression, center]
    ) { transition, call in
      let (offset, spacing) = (Point.current - Point(call[center]), Scalar(call[radius]))
      let stretch: Scalar = abs(offset.x) * Scalar(1 / (2.73 * call[compression])) + 1
      let turned = Point(offset.x / stretch, offset.y).rotated(
        by: Scalar(0.8284 * call[angle] * transition.time))
      let distance = (turned - round(turned / spacing) * spacing).length
      let opening = transition.time * (call[radius] * 0.5.squareRoot() + 2.5)
      return transition.image(transition.mixed(clamp(Scalar(opening) - distance)))
    }
  }()
}
