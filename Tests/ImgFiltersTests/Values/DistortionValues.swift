import ImgFilters

extension KnownValue {
  static let distortions: [KnownValue] = roundWarps + lenses + stretches

  private static let roundWarps: [KnownValue] = [
    // Half of the diagonal is 71.42, so 40 pixels out the stretch is 1.0784, and at the corner 1.25.
    KnownValue("lens", ["distortion": 1], at: [40, 0], reads: [34.51, 0]),
    // Red is enlarged by a tenth, and green stays.
    KnownValue("lens", ["fringe": 7.142], at: [33, 20], reads: [30, 20]),
    KnownValue("CIBumpDistortion", ["inputRadius": 40], at: [0, 20], reads: [0, 15]),
    KnownValue(
      "CIBumpDistortionLinear", ["inputRadius": 40, "inputAngle": .timesPi(0.5)], at: [20, 33],
      reads: [15, 33], extent: [0, 0, 101, 101]),
    // Beyond the rim, 36 + (24 - 36) / 2. The corners, with the half pixel that sampling adds, move out to 73.2.
    KnownValue(
      "CIPinchDistortion", ["inputRadius": 16], at: [0, 36], reads: [0, 30], extent: [-23, -23, 147, 147]),
    // The middle of each side moves from 50.5 out to 57.46.
    KnownValue(
      "CIHoleDistortion", ["inputRadius": 20], at: [0, 40], reads: [0, 30], extent: [-7, -7, 115, 115]),
    // Halfway out, both turn the picture anticlockwise by a right angle.
    KnownValue("CITwirlDistortion", ["inputRadius": 40], at: [0, 20], reads: [20, 0]),
    KnownValue(
      "CIVortexDistortion", ["inputRadius": 40, "inputAngle": .timesPi(40)], at: [0, 20], reads: [20, 0]),
    KnownValue("CICircleSplashDistortion", ["inputRadius": 10], at: [30, 40], reads: [6, 8]),
    // The rim at log(3) right angles.
    KnownValue("light_tunnel", ["radius": 10, "angle": 90], at: [30, 0], reads: [-1.543, -9.880]),
    KnownValue(
      "CILightTunnel", ["inputRadius": 10, "inputRotation": .timesPi(.pi)], at: [30, 0],
      reads: [-1.543, 9.880]),
    // A quarter turn clockwise is 10 pi from the left, and 10 from the bottom.
    KnownValue("CICircularWrap", ["inputRadius": 20], at: [0, -30], reads: [-19.08, -40.5]),
    // The inset is 0.4 of the picture.
    KnownValue(
      "CIDroste", ["inputInsetPoint0": [30.3, 30.3], "inputInsetPoint1": [70.7, 70.7], "inputStrands": 0],
      at: [12, 4], reads: [30, 10]),
  ]

  /// It rises upwards by 1 / 101 in a pixel.
  private static let hill = Argument.image(
    ImageGraph(extent: ImageGraph.chart.extent, encoded: Pixel(RGB(gray: Point.current.y / -101))))

  private static let lenses: [KnownValue] = [
    // Halfway to the edge a ray leans by tan(asin(0.5) - asin(0.25)). It falls 2.866 radii, or in a torus 0.866.
    KnownValue(
      "CIGlassLozenge",
      ["inputPoint0": [30.5, 50.5], "inputPoint1": [70.5, 50.5], "inputRadius": 20, "inputRefraction": 2],
      at: [0, 10], reads: [0, -5.921]),
    KnownValue(
      "torus_lens", ["radius": 40, "width": 20, "refraction": 2], at: [35, 0], reads: [32.595, 0]),
    KnownValue(
      "CITorusLensDistortion", ["inputRadius": 40, "inputWidth": 20, "inputRefraction": 2], at: [0, 35],
      reads: [0, 32.595]),
    KnownValue(
      "CIDisplacementDistortion", ["inputDisplacementImage": hill, "inputScale": 303], at: [5, 5],
      reads: [5, 8]),
    KnownValue("glass", ["texture": hill, "scale": 303], at: [5, 5], reads: [5, 2]),
    KnownValue("CIGlassDistortion", ["inputTexture": hill, "inputScale": 303], at: [5, 5], reads: [5, 8]),
  ]

  private static let nineParts: [String: Argument] = [
    "inputBreakpoint0": [40, 40], "inputBreakpoint1": [60, 60], "inputGrowAmount": [20, 40],
  ]

  private static let stretches: [KnownValue] = [
    // 10.5 into a middle that is twice as wide and three times as high.
    KnownValue("CINinePartStretched", nineParts, at: [0, 0], reads: [-5.25, -7], extent: [0, 0, 121, 141]),
    // The middle row of copies is upside down.
    KnownValue("CINinePartTiled", nineParts, at: [15, 15], reads: [-5, 4], extent: [0, 0, 121, 141]),
    KnownValue(
      "CIStretchCrop", ["inputSize": [202, 101], "inputCropAmount": 0, "inputCenterStretchAmount": 1],
      at: [100, 20], reads: [24.75, 20], extent: [0, 0, 202, 101]),
  ]
}
