import ImgGraph

extension FilterDescriptor {
  static let dotScreen: FilterDescriptor = grayScreen(
    "dot_screen", coreImage: "CIDotScreen", displayName: "Dot screen", marks: "dots, like a newspaper",
    angle: 45
  ) { $0.dots }

  static let lineScreen: FilterDescriptor = grayScreen(
    "line_screen", coreImage: "CILineScreen", displayName: "Line screen", marks: "lines, like an engraving",
    angle: 45
  ) { $0.lines }

  static let hatchedScreen: FilterDescriptor = grayScreen(
    "hatched_screen", coreImage: "CIHatchedScreen", displayName: "Hatched screen", marks: "crossed lines",
    angle: 45
  ) { $0.hatching }

  static let circularScreen: FilterDescriptor = grayScreen(
    "circular_screen", coreImage: "CICircularScreen", displayName: "Circular screen",
    marks: "rings around a point",
    angle: nil
  ) { $0.rings }

  private static func grayScreen(
    _ name: String, coreImage: String, displayName: String, marks: String, angle: Argument?,
    pattern: @escaping @Sendable (Screen) -> Scalar
  ) -> FilterDescriptor {
    let parameters = ScreenParameters(angle: angle)
    return FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: "Prints the picture in black \(marks).",
      details: """
        The share of white follows the sRGB-encoded luma. `\(coreImage)` gives \
        `(luminance - pattern) / (1 - sharpness) + 0.5` in linear light.
        """,
      example: "\(name)(2%)", scaling: .harsh, parameters: parameters.all
    ) { image, call in
      let screen = parameters.screen(for: call)
      return image.mapColors(as: call.toneForm) {
        RGB(gray: screen.tone($0.luminance, against: pattern(screen)))
      }
    }
  }
}
