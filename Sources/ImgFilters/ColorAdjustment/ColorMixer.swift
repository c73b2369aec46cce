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
    return FilterDescriptor(
      "color_mixer", displayName: "Colour mixer", summary: "Changes only the hues near one colour.",
      details: """
        Works in OKLCH. Hues within a third of `spread` get all of the change, and those beyond `spread` none. Greys \
        stay, and `brightness` fades out with the chroma, so pale areas do not turn blotchy. A colour that would leave \
        sRGB loses saturation and keeps its hue.
        """,
      example: "color_mixer(blue, hue: -25, saturation: 1.4, brightness: 0.85)", scaling: .smooth,
      isShownByExample: true, synonyms: ["hsl_mixer", "selective_color", "color_zones"],
      parameters: [color, hue, saturation, brightness, spread]
    ) { image, call in
      guard call[hue] != 0 || call[saturation] != 1 || call[brightness] != 1 else { return image }
      let target = OKLab(linear: call[color].linear.rgb).color.angle
      return image.mapColors(as: .linear) { light in
        var lab = OKLab(linear: light)
        let distance = abs(lab.color.rotated(by: -target).angle)
        let share = 1 - smoothstep(Scalar(call[spread] / 3), Scalar(call[spread]), distance)
        let vividness = smoothstep(0, 0.1, lab.color.length)
        lab.color = lab.color.rotated(by: share * Scalar(call[hue])) * mix(1, Scalar(call[saturation]), share)
        let gain = pow(mix(1, Scalar(call[brightness]), share * vividness), 3)
        return select(share .> 0, (lab.linear * gain).fitted(toRangeOf: light), light)
      }
    }
  }()
}
