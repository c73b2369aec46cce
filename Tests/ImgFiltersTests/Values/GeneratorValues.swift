import ImgFilters

extension KnownValue {
  static let generators: [KnownValue] = gradients + fills + lights + rectangles + lettering

  private static let gradients: [KnownValue] = [
    // A quarter of the way from white, where smoothstep is 0.1563.
    KnownValue("CILinearGradient", ["inputPoint1": [0, 10]], at: [7, 2], is: [0.75]),
    KnownValue("smooth_gradient", ["start": [0, 0], "end": [0, 10]], at: [7, 2], is: [0.8437]),
    KnownValue("CISmoothLinearGradient", ["inputPoint1": [0, 10]], at: [7, 2], is: [0.8437]),
    KnownValue(
      "CIRadialGradient", ["inputCenter": [0.5, 0.5], "inputRadius0": 1, "inputRadius1": 17], at: [3, 4],
      is: [0.75]),
    KnownValue(
      "soft_spot", ["center": [0.5, 0.5], "radius": 20], at: [3, 4], is: [1, 1, 1, 0.8437], as: .linear),
    KnownValue(
      "CIGaussianGradient", ["inputCenter": [0.5, 0.5], "inputRadius": 20], at: [3, 4],
      is: [1, 1, 1, 0.8437], as: .linear),
    // A hue of 90 degrees, with a saturation of 10 / 20.5.
    KnownValue(
      "CIHueSaturationValueGradient", ["inputRadius": 20.5, "inputDither": 0], at: [20, 30],
      is: [0.7561, 1, 0.5122], as: .encoded, extent: [0, 0, 41, 41]),
    KnownValue("CIDistanceGradientFromRedMask", on: .glint, at: [23, 24], is: [0.5, 0, 0]),
    KnownValue("CISignedDistanceGradientFromRedMask", on: .step, at: [22, 20], is: [-0.25, 0, 0]),
  ]

  private static let fills: [KnownValue] = [
    KnownValue(
      "solid", ["color": [0.2, 0.4, 0.6]], is: [0.2, 0.4, 0.6, 1], as: .encoded, extent: [0, 0, 41, 41]),
    KnownValue(
      "CIConstantColorGenerator", ["inputColor": [1, 0.5, 0, 0.5]], at: [-900, 900], is: [0.5, 0.107, 0, 0.5]),
    KnownValue("stripes", ["size": 2], at: [1, 2], is: [1]),
    KnownValue("stripes", ["size": 2], at: [2, 2], is: [0]),
  ]

  private static let lights: [KnownValue] = [
    // A glow of (2 / 4)^2, and a spike of 0.8^2 (2 / 5 * 2 / 1)^3.
    KnownValue(
      "CIStarShineGenerator",
      [
        "inputCenter": [0.5, 0.5], "inputRadius": 2, "inputCrossScale": 10, "inputCrossAngle": .timesPi(0.5),
        "inputCrossOpacity": 0, "inputCrossWidth": 1, "inputEpsilon": 0,
      ], at: [0, 4], is: [0.5777]),
    // (2 / 5)^2 (1 - 5 / 10)
    KnownValue("sunbeams", ["center": [0.5, 0.5], "radius": 2, "strength": 0], at: [3, 4], is: [0.08]),
    KnownValue(
      "CISunbeamsGenerator",
      [
        "inputCenter": [0.5, 0.5], "inputSunRadius": 2, "inputMaxStriationRadius": 5,
        "inputStriationStrength": 0,
      ], at: [3, 4], is: [0.08], extent: [-10, -10, 21, 21]),
    // Halfway up the inner side of the band.
    KnownValue(
      "halo", ["center": [0.5, 0.5], "radius": 3, "thickness": 8, "overlap": 1, "strength": 0], at: [3, 4],
      is: [0.5]),
    KnownValue(
      "CILenticularHaloGenerator",
      [
        "inputCenter": [0.5, 0.5], "inputHaloRadius": 3, "inputHaloWidth": 8, "inputHaloOverlap": 1,
        "inputStriationStrength": 0,
      ], at: [3, 4], is: [0.5]),
  ]

  private static let capsule: [String: Argument] = ["inputExtent": [2, 3, 20, 10], "inputRadius": 5]
  private static let hollowCapsule = capsule.merging(["inputWidth": 2]) { $1 }

  private static let rectangles: [KnownValue] = [
    KnownValue(
      "CIRoundedRectangleGenerator", capsule, at: [12, 3], is: [1, 1, 1, 1], extent: [2, 3, 20, 10]),
    KnownValue("CIRoundedRectangleGenerator", capsule, at: [2, 3], is: [0, 0, 0, 0]),
    KnownValue("CIRoundedRectangleStrokeGenerator", hollowCapsule, at: [12, 4], is: [1, 1, 1, 1]),
    KnownValue("CIRoundedRectangleStrokeGenerator", hollowCapsule, at: [12, 5], is: [0, 0, 0, 0]),
    KnownValue(
      "CIBlurredRectangleGenerator", ["inputSigma": 4], at: [-2, 50],
      is: [blurredStep(-1.5, sigma: 4, from: 0, to: 1)], extent: [-12, -12, 124, 124]),
    // A disc holds 1 - exp(-r^2 / (2 sigma^2)) of a Gaussian. Core Image's hard arcs add a little.
    KnownValue(
      "CIBlurredRoundedRectangleGenerator",
      ["inputExtent": [0, 0, 41, 41], "inputRadius": 20.5, "inputSigma": 16], at: [20, 20], is: [0.56],
      within: 0.015),
  ]

  private static let letter: [String: Argument] = ["string": "H", "font": "DejaVu Sans", "size": 128]
  private static let roundedCode: [String: Argument] = ["message": "Hello", "scale": 10, "margin": 0]
  private static let coreImageRoundedCode: [String: Argument] = [
    "inputMessage": "Hello", "inputScale": 10, "inputCenterSpaceSize": 0,
  ]

  private static let lettering: [KnownValue] = [
    // At 16 font units a pixel, the left stem of an H runs from 12.6 to 25.2.
    KnownValue("text", letter, at: [13, 50], is: [1, 1, 1, 1]),
    KnownValue("text", letter, at: [26, 50], is: [0, 0, 0, 0]),
    KnownValue(
      "CITextImageGenerator",
      [
        "inputText": "H", "inputFontName": "DejaVu Sans", "inputFontSize": 64, "inputScaleFactor": 2,
        "inputPadding": 3,
      ], at: [27, 100], is: [0, 0, 0, 1], extent: [0, 0, 103, 156]),
    // The top left marker has lost its corner, and keeps its top side.
    KnownValue("rounded_qr_code", roundedCode, at: [2, 2], is: [1], extent: [0, 0, 210, 210]),
    KnownValue("rounded_qr_code", roundedCode, at: [35, 2], is: [0]),
    KnownValue(
      "CIRoundedQRCodeGenerator", coreImageRoundedCode, at: [12, 217], is: [1], extent: [0, 0, 230, 230]),
    KnownValue("CIRoundedQRCodeGenerator", coreImageRoundedCode, at: [45, 217], is: [0]),
  ]
}
