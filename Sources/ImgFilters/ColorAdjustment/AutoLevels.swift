import ImgGraph

extension FilterDescriptor {
  static let autoLevels: FilterDescriptor = {
    let clip = Parameter.number(
      "clip", "The share of pixels that may be lost at each end.", default: .percent(0.5), limits: 0...0.49,
      slider: 0...10)
    let perChannel = Parameter.perChannel
    return FilterDescriptor(
      "auto_levels", displayName: "Automatic levels",
      summary: "Stretches the tones to run from black to white.",
      details: """
        `levels` with the black and white points taken from a histogram of sRGB-encoded values, in which pixels \
        count by their alpha. All channels share the two points, which keeps hues; `per_channel` also takes out \
        a colour cast. A picture of one tone stays as it is.
        """,
      example: "contrast(0.5) | auto_levels(2%, per_channel: true)", parameters: [clip, perChannel]
    ) { image, call in
      // Four steps to an 8-bit level, so that each level is the middle of a bin.
      let (steps, share) = (1020, call[clip])
      let histogram = image.histogram(bins: steps + 1, over: try call.wholeArea(), as: .encoded) {
        ($0 * Scalar(steps) + 0.5) / Scalar(steps + 1)
      }
      let ends = histogram.measuringChannels("tone range", settings: [share], count: 2) { bins in
        let allowance = share * bins.reduce(0, +)
        let lost = [bins, bins.reversed()].map {
          Double(binCount(of: $0, holding: allowance)) / Double(steps)
        }
        return [lost[0], 1 - lost[1]]
      }
      var (black, white) = (ends.measurement(0).rgb, ends.measurement(1).rgb)
      if !call[perChannel] { (black, white) = (RGB(gray: black.minimum), RGB(gray: white.maximum)) }
      return image.mapColors(as: .encoded) { color in
        let stretched = clamp((color - black) / (white - black)).components
        let isFlat = (white - black).components.map { $0 .< 0.002 }
        return RGB(components: (0..<3).map { select(isFlat[$0], color.components[$0], stretched[$0]) })
      }
    }
  }()

  /// How many of the first bins hold no more than `allowance` between them.
  private static func binCount(of bins: [Double], holding allowance: Double) -> Int {
    var sum = 0.0
    return bins.prefix { share in
      sum += share
      return sum <= allowance
    }.count
  }
}
