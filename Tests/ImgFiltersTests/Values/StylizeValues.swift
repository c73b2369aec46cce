import ImgFilters

extension KnownValue {
  static let stylizers: [KnownValue] = cells + slopes + lighting + inks

  private static let cells: [KnownValue] = [
    KnownValue("pixellate", ["scale": 10], at: [12, -3], reads: [15, -5]),
    KnownValue(
      "CIPixellate", ["inputScale": 10], at: [12, -3], reads: [15, -5], extent: [-5, -5, 111, 111]),
    // The nearest centre is 20 away, at 30 degrees.
    KnownValue("hexagons", ["scale": 20], at: [15, 8], reads: [17.32, 10]),
    KnownValue("CIHexagonalPixellate", ["inputScale": 20], at: [15, 8], reads: [17.32, 10]),
  ]

  private static let incline = ImageGraph.field { $0.dot(Point(0.01, 0.02)) + 0.7 }
  /// Black, a half in column 20, then white.
  private static let softStep = ImageGraph.field { clamp($0.x * 0.5 + 0.5) }

  private static let slopes: [KnownValue] = [
    // Twice the intensity, times two diagonals of 0.4^2.
    KnownValue("edges", ["intensity": 2], on: .step, at: [19, 20], is: [0.64]),
    KnownValue("CIEdges", ["inputIntensity": 2], on: .step, at: [19, 20], is: [0.64]),
    KnownValue("canny", ["radius": 0], on: softStep, at: [20, 20], is: [1]),
    KnownValue("canny", ["radius": 0], on: softStep, at: [21, 20], is: [0]),
    KnownValue("CICannyEdgeDetector", on: softStep, at: [20, 20], is: [1]),
    KnownValue("CICannyEdgeDetector", on: softStep, at: [21, 20], is: [0]),
    // Each weight times its distance adds up to 8 for Sobel, and to 2.376 for Gabor.
    KnownValue("CISobelGradients", on: incline, at: [20, 20], is: [0.08, 0.16, 0]),
    KnownValue("gabor", on: incline, at: [20, 20], is: [0.0238, 0.0475, 0]),
    KnownValue("CIGaborGradients", on: incline, at: [20, 20], is: [0.0238, 0.0475, 0]),
  ]

  private static let lighting: [KnownValue] = [
    // The mask to the sixth power, and in Core Image to the fifth.
    KnownValue("height_field", ["radius": 2], on: .gray(0.8), is: [0.2621]),
    KnownValue(
      "CIHeightFieldFromMask", ["inputRadius": 2], on: .flat([0.8, 0.5, 0]), at: [20, 20],
      is: [0.3277, 0.0313, 0]),
    // A slope of 45 degrees faces down the ball, by sqrt(0.5) of its radius.
    KnownValue(
      "CIShadedMaterial", ["inputShadingImage": .image(.upwardChart)], on: .field { $0.y * 0.1 + 0.5 },
      at: [20, 20], is: [50.5, 14.79], within: 0.01),
    // cos(a)^11 is 0.9^5.5, and the brightness 3.
    KnownValue(
      "CISpotLight", ["inputLightPosition": [20.5, 5.5, 30], "inputLightPointsAt": [20.5, 5.5, 0]],
      on: .gray(0.5), at: [20, 15], is: [0.8403, 0.8403, 0.8403, 0.5602]),
    // 0.0331 is raised by 3 * 0.8^3 stops, and white is lowered by one.
    KnownValue("shadows_highlights", ["shadows": 1], on: .gray(0.2, as: .encoded), is: [0.0960]),
    KnownValue("shadows_highlights", ["highlights": 0], on: .gray(1), is: [0.5]),
    // Core Image turns (104, 0, 0) into (148, 0, 0).
    KnownValue(
      "CIHighlightShadowAdjust", ["inputShadowAmount": 1.5], on: .plain(0x680000), is: [0.58, 0, 0],
      as: .encoded, within: 0.01),
  ]

  /// It rises by 0.2 over two pixels.
  private static let encodedIncline = ImageGraph.field(as: .encoded) { clamp($0.x * 0.1 + 0.5) }
  private static let faintStep = ImageGraph.field { select($0.x .< 0, Scalar(0.2), 0.3) }
  private static let firstSpot = ImageGraph.flat([0.0784, 0.0627, 0.0706], as: .encoded)

  private static let inks: [KnownValue] = [
    // 0.43^0.8 rounds to the middle one of the five tones.
    KnownValue("comic", on: .gray(0.43, as: .encoded), at: [20, 20], is: [0.5], as: .encoded),
    // The third range is printed in #e99f49, and a sky is in no range.
    KnownValue("CIComicEffect", on: .plain(0xEB7455), is: [0.9137, 0.6235, 0.2863], as: .encoded),
    KnownValue("CIComicEffect", on: .plain(0x68CBF1), is: [1, 1, 1]),
    // Half of the ink, (0.2 - 0.1) * 5, looks mid-grey.
    KnownValue(
      "sketch", ["contrast": 5, "level": 0, "sharpness": 0], on: encodedIncline, at: [22, 20], is: [0.5],
      as: .encoded),
    KnownValue(
      "CILineOverlay", ["inputContrast": 5, "inputNRNoiseLevel": 0, "inputNRSharpness": 0],
      on: encodedIncline, at: [22, 20], is: [0, 0, 0, 0.7860]),
    KnownValue("woodcut", on: .step, at: [22, 20], is: [1, 1, 1, 1]),
    KnownValue("woodcut", on: .step, at: [17, 20], is: [0, 0, 0, 1]),
    KnownValue("CIEdgeWork", on: faintStep, at: [23, 20], is: [1, 1, 1, 1], extent: [-9, -9, 59, 59]),
    KnownValue("CIEdgeWork", on: faintStep, at: [16, 20], is: [0, 0, 0, 0]),
    // The second and the third range both hold this grey, and the second's #d6493a wins.
    KnownValue("spot_color", on: .plain(0x707070), is: [0.8392, 0.2863, 0.2275], as: .encoded),
    // The first range's ink, until the last range reaches that far.
    KnownValue("CISpotColor", on: firstSpot, is: [0.4392, 0.1922, 0.1961], as: .encoded),
    KnownValue(
      "CISpotColor", ["inputCloseness3": 1], on: firstSpot, is: [0.9098, 0.7529, 0.6078], as: .encoded),
  ]
}
