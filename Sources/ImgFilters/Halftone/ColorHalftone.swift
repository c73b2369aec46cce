import ImgGraph

extension FilterDescriptor {
  static let halftone: FilterDescriptor = {
    let screens = ScreenParameters(angle: 0)
    let black = Parameter.number(
      "black", "How much black ink is used for the grey part of a colour.", default: 1, limits: 0...1,
      slider: 0...1, key: "inputGCR")
    let removal = Parameter.number(
      "removal", "How much coloured ink is left out under the black.", default: 1, limits: 0...1,
      slider: 0...1,
      key: "inputUCR")
    return FilterDescriptor(
      "halftone", coreImage: "CICMYKHalftone", displayName: "Colour halftone",
      summary: "Prints the picture in dots of cyan, magenta, yellow and black.",
      details: """
        The four screens are turned by a further 15, 75, 0 and 45 degrees. Black ink is `black * min(c, m, y)^2`. \
        With full removal the picture keeps its tones, and with less its shadows are deeper. The inks follow \
        sRGB-encoded values. `CICMYKHalftone` works in linear light, turns its screens the other way by 75, 15, 0 \
        and 45 degrees, and adds `removal` times the black ink to each channel.
        """,
      example: "halftone(2%)", scaling: .harsh, parameters: screens.all + [black, removal]
    ) { image, call in
      func printed(_ light: Scalar, degrees: Double) -> Scalar {
        let screen = screens.screen(for: call, turnedBy: degrees / 180 * .pi)
        return screen.tone(light, against: call.spelling == .native ? screen.dots : 1 - screen.dots)
      }
      return image.mapColors(as: call.toneForm) { color in
        let gray = 1 - clamp(color.maximum)
        let key = gray * gray * Scalar(call[black])
        let removed = key * Scalar(call[removal])
        let (rest, turns): (RGB, [Double]) =
          call.spelling == .native
          ? (color / max(1 - removed, 1e-6), [15, 75, 0, 45]) : (color + removed, [-75, -15, 0, -45])
        return RGB(components: zip(rest.components, turns).map(printed)) * printed(1 - key, degrees: turns[3])
      }
    }
  }()
}
