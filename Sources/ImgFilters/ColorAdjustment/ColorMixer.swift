import ImgGraph

extension FilterDescriptor {
  static let colorMixer: FilterDescriptor = {
    let color = Parameter.color("color", "A colour of the hue to change.", default: ColorValue(hex: 0x0000FF))
      .map { color, binder in
        let channels = [color.red, color.green, color.blue]
        guard channels.contains(where: { abs($0 - color.red) > 0.002 }) else {
          throw binder.error(
            "is a grey, which has no hue", hint: "name the hue to change, such as blue or #e08a3c")
        }
        return color
      }
    let hue = Parameter.angle(
      "hue", "How far to turn those hues: above 0, red moves towards yellow, and blue towards purple.",
      default: 0,
      identity: 0, slider: -60...60)
    let saturation = Parameter.number(
      "saturation", "What their saturation is multiplied by.", default: 1, identity: 1, limits: 0...10,
      slider: 0...2)
    let brightness = Parameter.number(
      "brightness", "What their lightness is multiplied by.", default: 1, identity: 1, limits: 0...10,
      slider: 0.5...1.5)
    let spread = Parameter.angle(
      "spread", "How far from that hue the change ends.", default: 45, slider: 10...180
    ).map { angle, binder in
      guard angle > 0 else { throw binder.error("must be more than 0") }
      return max(angle, 1e-3)
    }
    let smoothing = Parameter.length(
      "smoothing", "The size of the noise that is ignored in picking the hues. With 0, it can become a LUT.",
      default: .percent(0.3), limits: 0...1e4, slider: 0...2)
    return FilterDescriptor(
      "color_mixer", displayName: "Colour mixer", summary: "Changes only the hues near one colour.",
      details: """
        Works in OKLCH. Hues within a third of `spread` get all of the change, and those beyond `spread` none. Greys \
        stay, and `brightness` fades out with the chroma. The hues are picked on a copy that a guided filter has \
        smoothed, so noise does not turn into blotches. A colour that would leave sRGB loses saturation and keeps \
        its hue.
        """,
      example: "color_mixer(blue, hue: -25, saturation: 1.4, brightness: 0.85)", scaling: .smooth,
      isShownByExample: true, synonyms: ["hsl_mixer", "selective_color", "color_zones"],
      parameters: [color, hue, saturation, brightness, spread, smoothing]
    ) { image, call in
      guard call[hue] != 0 || call[saturation] != 1 || call[brightness] != 1 else { return image }
      let target = OKLab(linear: call[color].linear.rgb).color.angle
      let own = OKLab(linear: image.linear.rgb)
      let picked = own.color.steadied(in: image, sigma: call[smoothing])
      return image.mapColors(as: .linear) { light in
        var lab = own
        let distance = abs(picked.rotated(by: -target).angle)
        let share = 1 - smoothstep(Scalar(call[spread] / 3), Scalar(call[spread]), distance)
        let vividness = smoothstep(0.015, 0.11, picked.length) * smoothstep(0, 0.01, own.color.length)
        lab.color = lab.color.rotated(by: share * Scalar(call[hue])) * mix(1, Scalar(call[saturation]), share)
        let gain = pow(mix(1, Scalar(call[brightness]), share * vividness), 3)
        return select(share .> 0, (lab.linear * gain).fitted(toRangeOf: light), light)
      }
    }
  }()
}

extension Point {
  /// A colour in OKLab: the local mean where it varies no more than noise does, and itself near an edge.
  fileprivate func steadied(in image: ImageGraph, sigma: Double) -> Point {
    guard sigma > 0 else { return self }
    let means = ImageGraph(extent: image.extent, linear: Pixel(RGB(x, y, dot(self)), alpha: image.linear.a))
      .blurred(sigma: sigma, edges: .clamp).linear
    let mean = Point(means.r, means.g)
    let variance = max(means.b - mean.dot(mean), 0)
    return mix(mean, self, variance / (variance + 3e-4))
  }
}
