import ImgFilters

extension KnownValue {
  /// Red and green above blue and black.
  private static let quarters = ImageGraph(levels: [
    [[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [0, 0, 0]],
  ])
  private static let solidAndFaint = ImageGraph.strip([0.3, 0.3, 0.3, 1], [0.9, 0.9, 0.9, 0.2])

  static let reductions: [KnownValue] = [
    KnownValue("CIAreaMaximum", ["inputExtent": [0, 0, 2, 1]], on: quarters, is: [0, 0, 1, 1]),
    KnownValue("CIAreaMinMax", ["inputExtent": [0, 1, 2, 1]], on: quarters, is: [0, 0, 0, 1]),
    KnownValue("CIAreaMinMax", ["inputExtent": [0, 1, 2, 1]], on: quarters, at: [1, 0], is: [1, 1, 0, 1]),
    KnownValue("CIAreaMinMaxRed", ["inputExtent": [0, 0, 41, 41]], on: .step, is: [0.2, 0.6, 0, 1]),
    // (20 * 0.2 + 21 * 0.6) / 41
    KnownValue("area_average_max_red", on: .step, is: [0.4049, 0.6, 0, 1]),
    KnownValue(
      "CIAreaMinimumAlpha", ["inputExtent": [0, 0, 2, 1]], on: solidAndFaint, is: [0.18, 0.18, 0.18, 0.2]),
    KnownValue(
      "CIAreaMaximumAlpha", ["inputExtent": [-1, 0, 3, 1]], on: solidAndFaint, is: [0.3, 0.3, 0.3, 1]),
    // Half of the area is outside the picture.
    KnownValue("CIColumnAverage", ["inputExtent": [0, 0, 2, 4]], on: quarters, is: [0.25, 0, 0.25, 0.5]),
    KnownValue(
      "CIAreaAlphaWeightedHistogram", ["inputExtent": [0, 0, 2, 1], "inputCount": 2], on: solidAndFaint,
      at: [1, 0], is: [0.1]),
    // The third bin holds each 0.3, which is 1.7 stops below white.
    KnownValue(
      "CIAreaLogarithmicHistogram",
      ["inputExtent": [0, 0, 2, 1], "inputCount": 4, "inputMinimumStop": -4, "inputMaximumStop": 0],
      on: .strip([0.3, 0.9, 0.3, 1], [0.9, 0.9, 0.3, 0.3]), at: [2, 0], is: [0.5, 0, 1, 0.5]),
    // 0.45 of the way up, where the bars are 1, 0.5 and 0.25 high natively, and half that in Core Image.
    KnownValue(
      "plot_histogram", ["height": 10], on: .encodedAmber, at: [0, 5], is: [0.85, 0.85, 0.15], as: .encoded),
    KnownValue(
      "CIHistogramDisplayFilter", ["inputHeight": 10], at: [0, 4], is: [0.85, 0.15, 0.15], as: .encoded,
      extent: [0, 0, 41, 10]),
  ]
}
