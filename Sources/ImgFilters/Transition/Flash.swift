import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let flash: FilterDescriptor = {
    let color = Parameter.color(
      "color", "The colour of the light.", default: ColorValue(hex: 0xffcc99), key: "inputColor")
    let reach = Parameter.number(
      "reach", "How far the streaks go, in half-diagonals of the area.", default: 2.58, limits: 0...1e4,
      slider: 0...10,
      key: "inputMaxStriationRadius")
    let streaks = Striations(strength: 0.5, contrast: 1.375)
    let threshold = Parameter.number(
      "fade", "The time from which the light gives way to the second picture.", default: 0.85, limits: 0...1,
      slider: 0...1, key: "inputFadeThreshold")
    let center = Parameter.center()
    return transition(
      "flash", coreImage: "CIFlashTransition", displayName: "Flash",
      summary: "Drowns the picture in a burst of light, which clears to show another.",
      details:
        "The fade is measured. How the light grows is a guess, and its streaks are not Core Image's own.",
      example: "0.5",
      parameters: [color, reach, streaks.strength, streaks.contrast, threshold, center, Transition.area]
    ) { transition, call in
      let (time, offset) = (transition.time, Point.current - Point(call[center]))
      let distance = max(offset.length * Scalar(2 / max(call[Transition.area].size.distance, 1)), 1e-4)
      let streakiness =
        clamp(1 - distance * Scalar(1 / max(call[reach], 1e-6))) * Scalar(call[streaks.strength])
      // The transition's `time` is also the one that moves the streaks.
      let variation: Scalar = streaks.brightness(towards: offset, in: call) * 2 - 1
      let light: Scalar =
        max(variation * streakiness + 1, 0) * Scalar(6.5 * pow(time, 6) * call[color].alpha) / distance
      let page = transition.source.premultiplied
      let alpha: Scalar = 1 - (1 - page.a) * (1 - min(light, 1))
      // Light stops at white, or the fade would not begin to show until its very end.
      let lit = Pixel(min(page.rgb + call[color].encoded.rgb * light, max(page.rgb, alpha)), alpha: alpha)
      let fade = time < 1 ? max(time - call[threshold], 0) / max(1 - call[threshold], 1e-9) : 1
      return transition.image(mix(lit, transition.target.premultiplied, Scalar(fade)))
    }
  }()
}
