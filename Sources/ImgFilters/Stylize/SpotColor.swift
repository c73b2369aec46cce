import ImgGraph

extension FilterDescriptor {
  static let spotColor: FilterDescriptor = {
    let inks = [
      SpotInk(1, color: 0x181818, ink: 0x1d2a4d, closeness: 0.24),
      SpotInk(2, color: 0x707070, ink: 0xd6493a, closeness: 0.2),
      SpotInk(3, color: 0x969696, ink: 0xf2c48d, closeness: 0.32),
    ]
    let paper = Parameter.color(
      "paper", "The colour where no ink goes. If it is transparent, the picture shows.", default: .white)
    return FilterDescriptor(
      "spot_color", coreImage: "CISpotColor", displayName: "Spot colour",
      summary: "Prints three ranges of colour in flat inks.",
      details: """
        A range holds the colours whose sRGB-encoded channels differ from its own by less than its closeness, as \
        a root mean square. Where ranges overlap, the first wins. `CISpotColor` takes the distance in linear \
        light, and there the last wins: `CIComicEffect`'s output shows that of its ranges.
        """,
      example: "spot_color", parameters: inks.flatMap(\.parameters) + [paper]
    ) { image, call in
      guard call.spelling == .native else {
        return image.mapColors(as: .linear) { color in
          inks.reduce(RGB(gray: 1)) { sheet, spot in
            let share = color.nearness(
              to: call[spot.color].linear.rgb, within: call[spot.closeness], contrast: call[spot.contrast])
            return mix(sheet, call[spot.ink].linear.rgb, share * Scalar(call[spot.ink].alpha))
          }
        }
      }
      return image.mapPixels(as: .encoded) { pixel in
        let sheet = mix(pixel.rgb, call[paper].encoded.rgb, Scalar(call[paper].alpha))
        return Pixel(
          inks.reversed().reduce(sheet) { $1.printed(on: $0, for: pixel.rgb, call) }, alpha: pixel.a)
      }
    }
  }()
}

/// One range of colours and the ink that stands for it.
private struct SpotInk {
  let color: Parameter<ColorValue>
  let ink: Parameter<ColorValue>
  let closeness: Parameter<Double>
  let contrast: Parameter<Double>

  init(_ number: Int, color: Int, ink: Int, closeness: Argument) {
    self.color = .color(
      "color\(number)", "The middle of range \(number).", default: ColorValue(hex: color),
      key: "inputCenterColor\(number)")
    self.ink = .color(
      "ink\(number)", "What replaces that range.", default: ColorValue(hex: ink),
      key: "inputReplacementColor\(number)")
    self.closeness = .number(
      "closeness\(number)", "How far that range reaches.", default: closeness, limits: 0...100,
      slider: 0...0.5,
      key: "inputCloseness\(number)")
    contrast = .number(
      "contrast\(number)", "How sharply that range ends.", default: 0.9, limits: 0...1, slider: 0...1,
      key: "inputContrast\(number)")
  }

  var parameters: [any AnyParameter] { [color, ink, closeness, contrast] }

  func printed(on sheet: RGB, for original: RGB, _ call: Call) -> RGB {
    let distance = (original - call[color].encoded.rgb).length * Scalar(1 / Double(3).squareRoot())
    let fade = max(2 * call[closeness] * (1 - call[contrast]), 1e-6)
    let coverage = clamp((Scalar(call[closeness]) - distance) * Scalar(1 / fade) + 0.5)
    return mix(sheet, call[ink].encoded.rgb, coverage * Scalar(call[ink].alpha))
  }
}

extension RGB {
  /// 1 for a colour in one of Core Image's spot ranges, and 0 outside it.
  func nearness(to middle: RGB, within closeness: Double, contrast: Double) -> Scalar {
    clamp((Scalar(closeness) - (self - middle).length) * Scalar(0.5 / Swift.max(1 - contrast, 1e-6)) + 0.5)
  }
}
