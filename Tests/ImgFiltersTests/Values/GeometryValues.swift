import ImgFilters

extension KnownValue {
  static let geometry: [KnownValue] = scalings + turns + perspectives

  /// Core Image's arguments for four corners, clockwise from the top left.
  static func corners(_ points: Argument...) -> [String: Argument] {
    Dictionary(
      uniqueKeysWithValues: zip(
        ["inputTopLeft", "inputTopRight", "inputBottomRight", "inputBottomLeft"], points))
  }

  private static let smallStep = Argument.image(.strip([0.1, 0.1, 0.1, 1], [0.9, 0.9, 0.9, 1]))

  private static let scalings: [KnownValue] = [
    KnownValue("translate", ["x": 7, "y": -2.5], at: [0, 0], reads: [-7, 2.5]),
    KnownValue("translate", ["x": 60, "edges": "tile"], at: [0, 0], reads: [41, 0]),
    KnownValue("translate", ["x": 1], is: [0, 0, 0, 0]),
    // A quarter of a pixel away along each axis, Lanczos's weight is 0.8928 and the cubic's 0.8789.
    KnownValue(
      "CILanczosScaleTransform", ["inputScale": 2], on: .glint, at: [41, 41], is: [79.70], within: 0.02),
    KnownValue(
      "CIBicubicScaleTransform", ["inputScale": 2], on: .glint, at: [41, 41], is: [77.25], within: 0.02),
    KnownValue(
      "CIMaximumScaleTransform", ["inputScale": 0.5], on: .glint, at: [10, 10], is: [100],
      extent: [0, 0, 21, 21]),
    // Beside the guide's edge, only the small pixel on the same side counts.
    KnownValue("upsample", ["image": smallStep, "tolerance": 0.03], on: .step, at: [21, 20], is: [0.9]),
    KnownValue(
      "CIEdgePreserveUpsampleFilter", ["inputSmallImage": smallStep, "inputLumaSigma": 0.03], on: .step,
      at: [18, 20], is: [0.1]),
    KnownValue(
      "CICrop", ["inputRectangle": [1.25, 2, 3, 4]], at: [1, 2], is: [0.5, 0.25, 0.125, 0.75], as: .linear,
      extent: [1, 2, 4, 4]),
    KnownValue("transform", ["matrix": [2, 0, 0, 2, 30, 10]], at: [20, 0], reads: [-30.25, -30.25]),
  ]

  private static let turns: [KnownValue] = [
    // An eighth of a turn enlarges a square by sqrt(2).
    KnownValue("straighten", ["angle": 45], at: [20, 0], reads: [10, -10]),
    KnownValue(
      "CIStraightenFilter", ["inputAngle": .timesPi(0.25)], at: [20, 0], reads: [10, -10],
      extent: [0, 0, 101, 101]),
    KnownValue("tilt", ["pitch": 0, "roll": 45], at: [20, 0], reads: [10, -10]),
    // The middle keeps its area, so its row narrows by sqrt(cos(pitch)).
    KnownValue("CIPerspectiveRotate", ["inputPitch": 0.5], at: [20, 0], reads: [21.349, 0]),
    // The sides that count are turned to (0.8, 0.6). Natively, filling the frame enlarges by 1.4.
    KnownValue(
      "keystone",
      ["top_left": [40, 10], "top_right": [80, 40], "bottom_right": [50, 80], "bottom_left": [10, 50]],
      at: [14, 0], reads: [8, 6]),
    KnownValue(
      "CIKeystoneCorrectionCombined", corners([10, 50], [50, 80], [80, 40], [40, 10]), at: [10, 0],
      reads: [8, 6]),
    KnownValue(
      "CIKeystoneCorrectionVertical", corners([10, 50], [50, 50], [80, 10], [40, 10]), at: [10, 0],
      reads: [8, 6]),
    KnownValue(
      "CIKeystoneCorrectionHorizontal", corners([10, 50], [50, 80], [50, 40], [10, 10]), at: [10, 0],
      reads: [8, 6]),
  ]

  /// Its top is half as wide as its bottom, so the row v of the way down a rectangle lies v / (2 - v) down it.
  private static let trapezium: [String: Argument] = [
    "top_left": [25.25, 0], "top_right": [75.75, 0], "bottom_right": [101, 101], "bottom_left": [0, 101],
  ]
  private static let upwardTrapezium = corners([25.25, 101], [75.75, 101], [101, 0], [0, 0])

  private static let perspectives: [KnownValue] = [
    KnownValue("perspective", trapezium, at: [15, 0], reads: [20, 16.833]),
    KnownValue("CIPerspectiveTransform", upwardTrapezium, at: [15, 0], reads: [20, -16.833]),
    KnownValue(
      "CIPerspectiveTransformWithExtent",
      upwardTrapezium.merging(["inputExtent": [25.25, 25.25, 50.5, 50.5]]) { $1 }, at: [15, 0],
      reads: [10, -8.417], extent: [0, 0, 101, 101]),
    // The pixel is 56.5 / 76 across the result, and 25.5 / 104 down it.
    KnownValue("rectify", trapezium, at: [6, -25], reads: [14.01, -36.388], extent: [0, 0, 76, 104]),
    KnownValue("CIPerspectiveCorrection", upwardTrapezium, at: [6, 28], reads: [14.01, 36.388]),
  ]
}
