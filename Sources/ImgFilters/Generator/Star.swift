import ImgGraph

extension FilterDescriptor {
  static let star: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the bright core.", default: .percent(4), slider: 0...30, key: "inputRadius")
    let center = Parameter.center("Where the star is.")
    let color = Parameter.color(
      "color", "The colour of its glow.", default: ColorValue(hex: 0xffcc99), key: "inputColor")
    let length = Parameter.number(
      "length", "How far the spikes reach, in radii.", default: 12, limits: 0...1e4, slider: 0...50,
      key: "inputCrossScale")
    let angle = Parameter.angle(
      "angle", "How far the spikes are turned.", default: 35, key: "inputCrossAngle")
    let strength = Parameter.number(
      "strength", "The brightness of the spikes, as a power of ten.", default: -2, limits: -8...8,
      slider: -8...0,
      key: "inputCrossOpacity")
    let thickness = Parameter.number(
      "thickness", "How wide the spikes are.", default: 1.5, limits: 0...1e4, slider: 0.5...10,
      key: "inputCrossWidth")
    let epsilon = Parameter.number(
      "epsilon", "How blunt the ridge of each spike is, as a power of ten.", default: -2, limits: -8...8,
      slider: -8...0, key: "inputEpsilon")
    return FilterDescriptor(
      "star", coreImage: "CIStarShineGenerator", displayName: "Star shine",
      summary: "Makes a glowing star with four spikes.",
      details: """
        At distance d the glow is `color (radius / d)^2`. The spikes are white: `10^strength (1 - d / (length \
        radius))^2` times, along each axis u, `(radius / (|u| / thickness + 10^epsilon))^3`.
        """,
      example: "blend(star(center: [70%, 30%]), mode: screen)", sizing: .generates,
      parameters: [radius, center, color, length, angle, strength, thickness, epsilon]
    ) { _, call in
      let offset = Point.current - Point(call[center])
      let (distance, size) = (max(offset.length, 0.01), Scalar(call[radius]))
      let bluntness = pow(10, Scalar(call[epsilon])) * Scalar(call.pixelScale)
      let across =
        abs(offset.rotated(by: Scalar(-call[angle]))) * Scalar(1 / max(call[thickness], 1e-6)) + bluntness
      // Limiting the product before it is cubed keeps it finite.
      let ridge = pow(min(size / across.x * (size / across.y), 1e5), 3)
      let fade = pow(clamp(1 - distance * Scalar(1 / max(call[length] * call[radius], 1e-6))), 2)
      let spikes: Scalar = ridge * pow(10, Scalar(call[strength])) * fade
      return ImageGraph(
        light: call[color].premultiplied * pow(size / distance, 2) + spikes, extent: .infinite, call: call)
    }
  }()
}

extension ImageGraph {
  /// Premultiplied light that may be far brighter than white at its source.
  init(light: Pixel, extent: PixelRect, call: Call) {
    // Natively it stops at white, so that blending or resizing it brings no surprise.
    let brightest: Scalar = call.spelling == .native ? 1 : 1e4
    self.init(extent: extent, premultiplied: Pixel(clamp(light.rgb, 0, brightest), alpha: clamp(light.a)))
  }
}
