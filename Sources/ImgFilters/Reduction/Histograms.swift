import ImgGraph

extension FilterDescriptor {
  static let histogram = FilterDescriptor(
    "histogram", coreImage: "CIAreaHistogram", displayName: "Histogram",
    summary: "Gives a row of pixels with the share of each channel's values that falls in each bin.",
    details: """
      The bins divide sRGB-encoded values from 0 to 1, and pixels count by their alpha. `CIAreaHistogram` divides \
      linear light, counts every pixel alike, and has a histogram of alpha in its alpha channel.
      """,
    example: "histogram | plot_histogram(170)", sizing: .changes, isShownByExample: true,
    parameters: histogramParameters
  ) { image, call in
    try call.histogram(of: image, as: call.toneForm, weighted: call.spelling == .native) { $0 }
  }

  static let alphaWeightedHistogram = FilterDescriptor(
    nil, coreImage: "CIAreaAlphaWeightedHistogram", displayName: "Histogram weighted by alpha",
    summary: "Gives a histogram of linear light in which pixels count by their alpha.",
    example: """
      CIAreaAlphaWeightedHistogram(inputExtent: [0, 0, width, height], inputScale: 25, inputCount: 160) \
      | CIHistogramDisplayFilter
      """,
    nativeEquivalent: "histogram", sizing: .changes, parameters: histogramParameters
  ) { image, call in
    try call.histogram(of: image, as: .linear, weighted: true) { $0 }
  }

  static let logarithmicHistogram: FilterDescriptor = {
    let low = Parameter.number(
      "min_stop", "Where the first bin starts, in stops from white.", default: -10, limits: -100...100,
      slider: -16...0, key: "inputMinimumStop")
    let high = Parameter.number(
      "max_stop", "Where the last bin ends.", default: 4, limits: -100...100, slider: 0...8,
      key: "inputMaximumStop")
    return FilterDescriptor(
      "log_histogram", coreImage: "CIAreaLogarithmicHistogram", displayName: "Logarithmic histogram",
      summary: "Gives a histogram whose bins are evenly spaced in stops of light.",
      details: "As `histogram`, of the base-2 logarithm of linear light.",
      example: "log_histogram(min_stop: -7, max_stop: 0) | plot_histogram(170)", sizing: .changes,
      isShownByExample: true,
      parameters: histogramParameters + [low, high]
    ) { image, call in
      let span = call[high] - call[low]
      guard span > 0 else { throw call.error(high, "must be above the lowest stop, \(call[low].literal)") }
      return try call.histogram(of: image, as: .linear, weighted: call.spelling == .native) {
        (log2(max($0, 1e-35)) - Scalar(call[low])) / Scalar(span)
      }
    }
  }()

  fileprivate static let histogramBins = Parameter.integer(
    "bins", "How many bins there are.", default: 256, limits: 1...2048, slider: 8...512, key: "inputCount")

  fileprivate static let histogramScale = Parameter.number(
    "scale", "What the bins of a channel add up to.", default: 1, limits: 0...1e9, slider: 0...100,
    key: "inputScale")

  private static let histogramParameters: [any AnyParameter] = [
    histogramBins, histogramScale, Parameter.measuredArea,
  ]
}

extension Call {
  fileprivate func histogram(
    of image: ImageGraph, as form: PixelForm, weighted: Bool, position: (Scalar) -> Scalar
  ) throws(FilterError) -> ImageGraph {
    let shares = image.histogram(
      bins: self[FilterDescriptor.histogramBins], over: try measuredArea(), as: form, weighted: weighted,
      position: position)
    let scaled = shares.premultiplied * Scalar(self[FilterDescriptor.histogramScale])
    return spelling == .native
      ? ImageGraph(extent: shares.extent, encoded: Pixel(scaled.rgb))
      : ImageGraph(extent: shares.extent, premultiplied: scaled)
  }
}
