import ImgGraph

extension FilterDescriptor {
  static let copyMachine: FilterDescriptor = {
    let (angle, width) = (Parameter.sweepAngle(), Parameter.bandWidth("The width of the light.", percent: 35))
    let color = Parameter.color(
      "color", "The colour of the light.", default: ColorValue(hex: 0x99ffcc), key: "inputColor")
    let opacity = Parameter.number(
      "opacity", "The strength of the light.", default: 0.6, limits: 0...100, slider: 0...3,
      key: "inputOpacity")
    return transition(
      "copy_machine", coreImage: "CICopyMachineTransition", displayName: "Copy machine",
      summary: "Scans to another picture with a bar of light.",
      details:
        "The bar crosses by time 0.65, which is a fit to one Core Image picture. That it then runs back is a guess.",
      example: "0.35", parameters: [angle, width, color, opacity, Transition.area]
    ) { transition, call in
      let (time, turningTime) = (transition.time, 0.65)
      let progress = min(time / turningTime, (1 - time) / (1 - turningTime))
      let place = Sweep(across: call[Transition.area], angle: call[angle]).place(
        inBand: call[width], at: progress)
      let page = transition.mixed(time < turningTime ? 1 - place : 1)
      let light: Scalar =
        min(place / 0.85, (1 - place) / 0.15) * Scalar(1.4 * call[opacity] * call[color].alpha)
      // Core Image adds the colour's encoded values as light.
      let glow = (page.rgb + call[color].encoded.rgb * page.a) * light
      return transition.image(Pixel(page.rgb + glow, alpha: page.a))
    }
  }()
}
