import ImgGraph

// Filters that are plain arithmetic on linear light with straight alpha, in both spellings.

extension FilterDescriptor {
  static let colorMatrix: FilterDescriptor = {
    let rows = channelNames.enumerated().map { index, name in
      Parameter.coefficients(
        name, "How much of red, green, blue and alpha goes into \(name).",
        neutral: (0..<4).map { $0 == index ? 1 : 0 }, key: "input\(name.prefix(1).uppercased())Vector")
    }
    let bias = Parameter.coefficients(
      "bias", "What is then added to each channel.", neutral: [0, 0, 0, 0], key: "inputBiasVector")
    return FilterDescriptor(
      "color_matrix", coreImage: "CIColorMatrix", displayName: "Colour matrix",
      summary: "Makes each channel a weighted sum of all four.",
      details: """
        Works on linear light with straight alpha, and keeps alpha from 0 to 1. In `CIColorMatrix`, a bias that \
        adds alpha makes the extent infinite.
        """,
      example: "color_matrix(red: [0, 0, 1], blue: [1, 0, 0])", scaling: .smooth, parameters: rows + [bias]
    ) { image, call in
      let fillsOutside = call.spelling == .coreImage && call[bias][3] > 0
      return (fillsOutside ? image.extended(.transparent) : image).mapChannels { pixel, channel in
        pixel.dot(Pixel(components: call[rows[channel]].map { Scalar($0) })) + Scalar(call[bias][channel])
      }
    }
  }()

  static let colorPolynomial: FilterDescriptor = {
    let curves = channelNames.map { name in
      Parameter.coefficients(
        name, "The factors of 1, c, c² and c³ for \(name).", neutral: [0, 1, 0, 0], key: coefficientsKey(name)
      )
    }
    return FilterDescriptor(
      "color_polynomial", coreImage: "CIColorPolynomial", displayName: "Colour polynomial",
      summary: "Passes each channel through a cubic.",
      details: "Works on linear light with straight alpha, and keeps alpha from 0 to 1.",
      example: "color_polynomial(red: [0, 2, -1], blue: [0.03, 0.4, 0.4])", scaling: .smooth,
      parameters: curves
    ) { image, call in
      image.mapChannels { pixel, channel in pixel.components[channel].polynomial(call[curves[channel]]) }
    }
  }()

  static let crossPolynomial: FilterDescriptor = {
    let rows = channelNames.prefix(3).enumerated().map { index, name in
      Parameter.coefficients(
        name, "The factors of r, g, b, r², g², b², rg, gb, br and 1 for \(name).",
        neutral: (0..<10).map { $0 == index ? 1 : 0 }, key: coefficientsKey(name))
    }
    return FilterDescriptor(
      "cross_polynomial", coreImage: "CIColorCrossPolynomial", displayName: "Cross polynomial",
      summary: "Makes each channel a quadratic in all three.", details: "Works on linear light.",
      example: "cross_polynomial(red: [1, 0, 0, 0, 0, 0, 0, 0.8], blue: [0, 0, 1, 0, 0, -0.5])",
      scaling: .smooth, parameters: rows
    ) { image, call in
      image.mapColors(as: .linear) { color in
        let products =
          [color, color * color, color * RGB(color.g, color.b, color.r)].flatMap(\.components) + [1]
        return RGB(components: rows.map { zip(products, call[$0]).reduce(0) { $1.0 * Scalar($1.1) + $0 } })
      }
    }
  }()

  static let colorClamp: FilterDescriptor = {
    func bound(_ name: String, _ summary: String, neutral: Double, key: String) -> Parameter<[Double]> {
      let values = [Double](repeating: neutral, count: 4)
      return Parameter.numbers(name, summary, count: 3...4, default: .numbers(values), key: key)
        .map { given, _ in given + [neutral] }
    }
    let low = bound("low", "The least red, green, blue and alpha.", neutral: 0, key: "inputMinComponents")
    let high = bound("high", "The most red, green, blue and alpha.", neutral: 1, key: "inputMaxComponents")
    return FilterDescriptor(
      "color_clamp", coreImage: "CIColorClamp", displayName: "Colour clamp",
      summary: "Keeps each channel between two bounds.",
      details: """
        Works on linear light with straight alpha. With its defaults it clips what earlier steps took below \
        black or above white.
        """,
      example: "color_clamp([0.05, 0.02, 0.1], [1, 0.6, 0.4])", scaling: .smooth, parameters: [low, high]
    ) { image, call in
      image.mapChannels { pixel, channel in
        clamp(pixel.components[channel], Scalar(call[low][channel]), Scalar(call[high][channel]))
      }
    }
  }()

  private static let channelNames: [String] = ["red", "green", "blue", "alpha"]

  private static func coefficientsKey(_ channel: String) -> String {
    "input\(channel.prefix(1).uppercased())\(channel.dropFirst())Coefficients"
  }
}

extension Parameter<[Double]> {
  /// A list as long as `neutral`. Numbers left off its end are 0.
  fileprivate static func coefficients(_ name: String, _ summary: String, neutral: [Double], key: String)
    -> Self
  {
    numbers(
      name, summary + " Numbers left off are 0.", count: 1...neutral.count, default: .numbers(neutral),
      identity: .numbers(neutral), key: key
    ).map { given, _ in given + repeatElement(0, count: neutral.count - given.count) }
  }
}

extension ImageGraph {
  fileprivate func mapChannels(_ value: (Pixel, _ channel: Int) -> Scalar) -> ImageGraph {
    mapPixels(as: .linear) { pixel in
      Pixel(RGB(components: (0..<3).map { value(pixel, $0) }), alpha: clamp(value(pixel, 3)))
    }
  }
}
