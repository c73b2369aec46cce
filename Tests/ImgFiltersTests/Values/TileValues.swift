import ImgFilters

extension KnownValue {
  static let tiles: [KnownValue] = wallpapers + mirrors + repeats

  private static let wallpapers: [KnownValue] = [
    KnownValue("CIFourfoldTranslatedTile", ["inputWidth": 20], at: [-15, 27], reads: [5, 7]),
    // Turned anticlockwise, the tile lies up and to the left.
    KnownValue(
      "CIFourfoldTranslatedTile", ["inputWidth": 20, "inputAngle": .timesPi(0.5)], at: [5, 27],
      reads: [-15, 7]),
    KnownValue("CIFourfoldReflectedTile", ["inputWidth": 20], at: [-15, 27], reads: [15, 13]),
    KnownValue("CIFourfoldRotatedTile", ["inputWidth": 20], at: [-2, 15], reads: [15, 2]),
    // At 60 degrees: 10 - 10 / tan, and 10 / sin.
    KnownValue("parallelogram_tile", ["width": 20], at: [10, -10], reads: [4.226, -11.547]),
    KnownValue(
      "CIParallelogramTile", ["inputWidth": 20, "inputAcuteAngle": 1.0472], at: [10, 10],
      reads: [4.226, 11.547]),
    KnownValue("CIGlideReflectedTile", ["inputWidth": 20], at: [25, 7], reads: [15, 27]),
    KnownValue("CIEightfoldReflectedTile", ["inputWidth": 20], at: [17, 28], reads: [8, 3]),
    // (-1, 6) from the lattice point (0, 20), turned back by 120 degrees.
    KnownValue("CISixfoldRotatedTile", ["inputWidth": 20], at: [-1, 26], reads: [5.696, -2.134]),
    KnownValue("CITwelvefoldReflectedTile", ["inputWidth": 20], at: [-1, 26], reads: [5.696, 2.134]),
    // Two mirrors turn it back by 120 degrees about the triangle's corner at (11.547, 0).
    KnownValue("CISixfoldReflectedTile", ["inputWidth": 20], at: [6, 3], reads: [16.919, 3.304]),
    KnownValue("CITriangleTile", ["inputWidth": 20], at: [6, 3], reads: [16.919, 3.304]),
    KnownValue("CITriangleTile", ["inputWidth": 20], at: [17, -4], reads: [17, 4]),
    // Twice as far from the middle of its tile, (30, -10).
    KnownValue("op_tile", ["width": 20, "scale": 2], at: [25, -15], reads: [20, -20]),
    KnownValue("CIOpTile", ["inputWidth": 20, "inputScale": 2], at: [25, -15], reads: [15, -5]),
  ]

  private static let mirrors: [KnownValue] = [
    KnownValue("CIKaleidoscope", ["inputCount": 4], at: [-10, 30], reads: [30, 10]),
    // The base is 8.66 below the middle, so 12 below shows 5.32 below, with half of its light.
    KnownValue(
      "triangle_kaleidoscope", ["size": 30, "decay": 0.5], on: .chart, at: [50, 62], is: [25.25, 27.91],
      within: 0.02),
    KnownValue(
      "CITriangleKaleidoscope",
      ["inputPoint": [50.5, 50.5], "inputSize": 30, "inputRotation": 0, "inputDecay": 0.5], on: .upwardChart,
      at: [50, 38], is: [25.25, 22.59], within: 0.02),
  ]

  private static let repeats: [KnownValue] = [
    KnownValue("CIAffineTile", ["inputTransform": [1, 0, 0, 1, 30, 10]], at: [-45, -45], reads: [26, 46]),
    KnownValue("affine_clamp", ["matrix": [2, 0, 0, 2, 30, 10]], at: [-45, 0], reads: [-50, -30.25]),
    KnownValue(
      "CIAffineClamp", ["inputTransform": [2, 0, 0, 2, 30, 10]], at: [-45, 0], reads: [-50, -30.25]),
    KnownValue("clamp_edges", ["area": [40, 30, 20, 20]], at: [40, -45], reads: [9, -20]),
    KnownValue("CIClamp", ["inputExtent": [40, 30, 20, 20]], at: [40, -45], reads: [9, -20]),
    // Copies of half the size, so (60.5, 10.5) shows (121 - 101, 21).
    KnownValue(
      "perspective_tile",
      [
        "top_left": [0, 0], "top_right": [50.5, 0], "bottom_right": [50.5, 50.5], "bottom_left": [0, 50.5],
      ], at: [10, -40], reads: [-30.5, -29.5]),
    KnownValue(
      "CIPerspectiveTile", corners([0, 50.5], [50.5, 50.5], [50.5, 0], [0, 0]), at: [10, -40],
      reads: [-30.5, -29.5]),
  ]
}
