import ImgGraph

extension FilterDescriptor {
  static let sunbeams: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the sun.", default: .percent(10), limits: 0...1e5, slider: 0...50,
      key: "inputSunRadius")
    let center = Parameter.center("Where the sun is.")
    let color = Parameter.color(
      "color", "The colour of its glow.", default: ColorValue(hex: 0xffb040), key: "inputColor")
    let length = Parameter.number(
      "length", "How far the beams reach, in radii.", default: 5, limits: 0...1e3, slider: 0...10,
      key: "inputMaxStriationRadius")
    let beams = Striations(strength: 0.5, contrast: 1.375)
    return FilterDescriptor(
      "sunbeams", coreImage: "CISunbeamsGenerator", displayName: "Sunbeams",
      summary: "Makes a sun with white beams.",
      details: """
        At distance d it is `(color (radius / d)^2 + strength beams) (1 - d / (length radius))`. That fits Core \
        Image's mean at every distance, but the beams are random, and are not the same ones.
        """,
      example: "blend(sunbeams(center: [70%, 25%], length: 8), mode: screen)", sizing: .generates,
      parameters: [radius, center, color, length] + beams.parameters
    ) { _, call in
      let (offset, reach) = (Point.current - Point(call[center]), call[radius] * call[length])
      let distance = max(offset.length, 0.01)
      let glow = call[color].premultiplied * pow(Scalar(call[radius]) / distance, 2)
      let light = glow + beams.brightness(towards: offset, in: call) * Scalar(call[beams.strength])
      return ImageGraph(
        light: light * clamp(1 - distance * Scalar(1 / max(reach, 1e-6))),
        extent: Rectangle(topLeft: call[center] - reach, bottomRight: call[center] + reach).pixels, call: call
      )
    }
  }()
}
