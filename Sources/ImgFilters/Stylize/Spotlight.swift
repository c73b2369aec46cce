import ImgGraph

extension FilterDescriptor {
  static let spotlight: FilterDescriptor = {
    let position = Parameter.pointInSpace(
      "from", "Where the lamp is", default: [.percent(30), .percent(10), .percent(100)],
      key: "inputLightPosition")
    let target = Parameter.pointInSpace(
      "to", "What it points at", default: [.percent(50), .percent(50), 0], key: "inputLightPointsAt")
    let brightness = Parameter.number(
      "brightness", "What the light on the beam's axis is multiplied by.", default: 2, limits: 0...1e4,
      slider: 0...10, key: "inputBrightness")
    let spread = Parameter.number(
      "spread", "How wide the beam is.", default: 0.05, limits: 0.001...1e4, slider: 0.001...1.5,
      key: "inputConcentration")
    let color = Parameter.color("color", "The colour of the light.", default: .white, key: "inputColor")
    return FilterDescriptor(
      "spotlight", coreImage: "CISpotLight", displayName: "Spotlight",
      summary: "Lights the picture with one lamp, and leaves the rest dark.",
      details: """
        Multiplies light by `color * brightness * cos(a) ^ (1 / spread) * cos(b)`, where a is a ray's angle from \
        the beam's axis, and b its angle from straight down. `CISpotLight` takes the two cosines from alpha, so \
        what is unlit is transparent.
        """,
      example: "spotlight(color: #ffe8c0)", parameters: [position, target, brightness, spread, color]
    ) { image, call in
      let (lamp, aim) = (call[position], call[target] - call[position])
      let length = (aim * aim).sum().squareRoot()
      let axis: SIMD3<Double> = length > 0 ? aim / length : [0, 0, -1]
      let ray = RGB(Point.current.x, Point.current.y, 0) - RGB(lamp)
      let direction = ray / max(ray.length, 1e-6)
      let beam = pow(clamp(direction.dot(RGB(axis)), 1e-20, 1), Scalar(1 / call[spread]))
      let (share, lamplight) = (beam * max(-direction.b, 0), call[color].linear.rgb)
      guard call.spelling == .native else {
        return image.mapPixels(as: .linear) {
          Pixel($0.rgb * lamplight * Scalar(call[brightness]), alpha: $0.a * share)
        }
      }
      return image.mapColors(as: .linear) { $0 * (lamplight * (share * Scalar(call[brightness]))) }
    }
  }()
}

extension Parameter<SIMD3<Double>> {
  fileprivate static func pointInSpace(
    _ name: String, _ summary: String, default value: Argument, key: String
  ) -> Self {
    Self(name, summary + ": `[x, y, height above the picture]`.", type: .list, default: value, key: key) {
      argument, binder in
      let items = try binder.list(argument, count: 3...3)
      return SIMD3(try binder.point(.list(Array(items[..<2]))), try binder.length(items[2], of: .shorter))
    }
  }
}
