import ImgFilters

extension KnownValue {
  static let colorEffects: [KnownValue] = tones + palettes + vignettes + lookups

  private static let tones: [KnownValue] = [
    // The fitted polynomials at Y = 0.2941, and 0.8 of the way to them.
    KnownValue("sepia", is: [0.3849, 0.2607, 0.0886]),
    KnownValue("CISepiaTone", ["inputIntensity": 0.8], is: [0.4079, 0.2586, 0.0958]),
    // 2 Y C in the shadows, and 1 - 2 (1 - Y) (1 - C) in the highlights.
    KnownValue("monochrome", ["color": [1, 0.5, 0]], is: [0.5882, 0.1259, 0]),
    KnownValue("CIColorMonochrome", ["inputColor": [1, 0.5, 0]], on: .gray(0.75), is: [1, 0.6070, 0.5]),
    KnownValue("CIColorInvert", is: [0.5, 0.75, 0.875]),
    KnownValue(
      "CIColorPosterize", ["inputLevels": 4], on: .flat([0.6, 0.25, 0.125]), is: [0.6667, 0.3333, 0]),
    KnownValue("CIMaskToAlpha", is: [1, 1, 1, 0.2941], as: .linear),
    KnownValue("CIMaximumComponent", is: [0.5, 0.5, 0.5]),
    KnownValue("CIMinimumComponent", is: [0.125, 0.125, 0.125]),
    // Bare paper goes halfway to white. A colourful picture becomes 1.075 (c - 0.055).
    KnownValue("enhance_document", ["amount": 0.5], on: .gray(0.6, as: .encoded), is: [0.8], as: .encoded),
    KnownValue(
      "CIDocumentEnhancer", ["inputAmount": 0.5], on: .gray(0.6, as: .encoded), is: [0.8], as: .encoded),
    KnownValue("CIDocumentEnhancer", on: .encodedAmber, is: [0.8009, 0.3709, 0.1559], as: .encoded),
    // Red is (53.24, 80.09, 67.20) in CIELAB, and a grey of 0.18 has a lightness of 49.5.
    KnownValue("rgb_to_lab", on: .flat([1, 0, 0]), is: [0.5324, 0.8129, 0.7625], as: .encoded),
    KnownValue("lab_to_rgb", on: .flat([0.5324, 0.81285, 0.7625], as: .encoded), is: [1, 0, 0]),
    KnownValue("CIConvertLabToRGB", on: .flat([53.24, 80.09, 67.20]), is: [1, 0, 0]),
    KnownValue("delta_e", ["image": .image(.gray(0.18))], on: .gray(0), is: [0.495], as: .encoded),
    // Core Image turns this sky into (155, 220, 245), and into (146, 217, 204).
    KnownValue(
      "CIPhotoEffectChrome", on: .plain(0x68CBF1), is: [0.608, 0.863, 0.961], as: .encoded, within: 0.027),
    KnownValue(
      "CIPhotoEffectProcess", on: .plain(0x68CBF1), is: [0.573, 0.851, 0.8], as: .encoded, within: 0.027),
  ]

  private static let palettes: [KnownValue] = [
    KnownValue(
      "CIFalseColor", ["inputColor0": [0, 0, 1], "inputColor1": [1, 0, 0]], is: [0.2941, 0, 0.7059]),
    // 0.375 of the width is the centre of the bottom row's second pixel, which is level 51.
    KnownValue(
      "CIColorMap", ["inputGradientImage": .image(twoRamps)], on: .gray(0.375), is: [0.2], as: .encoded),
    // Halfway from #14d264 to #e6f014, and from #b4d7eb to #5f8caa.
    KnownValue("thermal", on: .gray(0.5, as: .encoded), is: [0.4902, 0.8824, 0.2353], as: .encoded),
    KnownValue("xray", on: .gray(0.375, as: .encoded), is: [0.5392, 0.6961, 0.7941], as: .encoded),
    // Rec. 601's lumas of 0.2 and 0.3 fall on the stops #ffc786 and #c1c3a8.
    KnownValue("CIThermal", on: .flat([0.6689, 0, 0]), is: [1, 0.7804, 0.5255], as: .encoded),
    KnownValue("CIXRay", on: .flat([0, 0.5111, 0]), is: [0.7569, 0.7647, 0.6588], as: .encoded),
    // Encoded, this grey would be nearer to white.
    KnownValue(
      "CIPalettize", ["inputPaletteImage": [[1, 1, 1], [0, 0, 0]]], on: .gray(0.3), is: [0, 0, 0, 1]),
  ]

  private static let vignettes: [KnownValue] = [
    // (1 - 0.5 * 30^2 / (40.5^2 + 30.5^2))^2
    KnownValue("vignette", ["radius": 2], on: whiteSheet, at: [70, 30], is: [0.6805]),
    // (1 - (30 / 61)^2)^4, since the radius stops at 2.
    KnownValue(
      "CIVignette", ["inputRadius": 10, "inputIntensity": 2], on: whiteSheet, at: [70, 30], is: [0.3304]),
    // An encoded 0.75 at the radius.
    KnownValue(
      "spot_vignette", ["radius": 30, "intensity": 0.5], on: whiteSheet, at: [70, 30], is: [0.5225]),
    // Recorded from Core Image at two thirds of the radius.
    KnownValue(
      "CIVignetteEffect", ["inputCenter": [10.5, 10.5], "inputRadius": 30], on: whiteSheet, at: [10, 30],
      is: [0.585], within: 0.0032),
  ]

  private static let lookups: [KnownValue] = [
    KnownValue(
      "CIColorCubeWithColorSpace", ["inputCubeData": invertingCube, "inputColorSpace": "sRGB"],
      on: .encodedAmber, is: [0.2, 0.6, 0.8], as: .encoded),
    // 0.75 (1 - c) + 0.25 c
    KnownValue(
      "CIColorCubesMixedWithMask", ["inputCube0Data": invertingCube, "inputMaskImage": .image(.gray(0.25))],
      is: [0.5, 0.625, 0.6875]),
  ]

  private static let whiteSheet = ImageGraph.flat([1, 1, 1], width: 81, height: 61)
  private static let twoRamps = ImageGraph(levels: [[[255], [204], [102], [0]], [[0], [51], [153], [255]]])
  private static let invertingCube = Argument.numbers([
    1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1,
  ])
}
