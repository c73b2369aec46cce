import ImgGraph

extension FilterDescriptor {
  static let threshold: FilterDescriptor = {
    let level = Parameter.number(
      "level", "Values above this become white, and the rest black.", default: 0.5, slider: 0...1,
      key: "inputThreshold")
    let perChannel = Parameter.perChannel
    return FilterDescriptor(
      "threshold", coreImage: "CIColorThreshold", displayName: "Threshold",
      summary: "Makes every pixel black or white.",
      details: """
        Compares the luma of sRGB-encoded values. `CIColorThreshold` compares each channel, in linear light.
        """,
      example: "threshold(0.45)", scaling: .harsh, parameters: [level, perChannel]
    ) { image, call in
      image.mapColors(as: call.toneForm) { color in
        call.thresholdValues(of: color, perChannel: perChannel).map { ($0 .> Scalar(call[level])).indicator }
      }
    }
  }()

  static let autoThreshold: FilterDescriptor = {
    let perChannel = Parameter.perChannel
    return FilterDescriptor(
      "auto_threshold", coreImage: "CIColorThresholdOtsu", displayName: "Automatic threshold",
      summary: "Makes every pixel black or white, at the level that best tells dark from light.",
      details: """
        `threshold` at the level found by Otsu's method, from a histogram of 256 bins. `CIColorThresholdOtsu` \
        finds a level for each channel, in linear light. In the one real output at hand, Core Image turns black \
        the two channels that never reach full brightness. That is not imitated.
        """,
      example: "auto_threshold", scaling: .harsh, parameters: [perChannel]
    ) { image, call in
      let values = image.mapColors(as: call.toneForm) { call.thresholdValues(of: $0, perChannel: perChannel) }
      let levels = values.histogram(bins: 256, over: try call.wholeArea(), as: call.toneForm)
        .measuringChannels("otsu", count: 1) { [otsuLevel(of: $0)] }
      return values.mapColors(as: call.toneForm) { color in
        color.map(with: levels.measurement().rgb) { ($0 .>= $1).indicator }
      }
    }
  }()

  /// The edge between bins, from 0 to 1, that gives the two sides the greatest variance between them.
  private static func otsuLevel(of bins: [Double]) -> Double {
    let total = bins.reduce(0, +)
    let totalMoment = bins.enumerated().reduce(0) { $0 + Double($1.offset) * $1.element }
    var (weight, moment) = (0.0, 0.0)
    var best = (variance: 0.0, level: 0.5)
    for (index, share) in bins.enumerated() {
      weight += share
      moment += Double(index) * share
      guard weight > 0, weight < total else { continue }
      let gap = totalMoment * weight - moment * total
      let variance = gap * gap / (weight * (total - weight))
      if variance > best.variance { best = (variance, Double(index + 1) / Double(bins.count)) }
    }
    return best.level
  }
}

extension Call {
  fileprivate func thresholdValues(of color: RGB, perChannel: Parameter<Bool>) -> RGB {
    self[perChannel] || spelling == .coreImage ? color : RGB(gray: color.luma)
  }
}
