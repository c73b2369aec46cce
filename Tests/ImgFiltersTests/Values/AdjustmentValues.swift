import ImgFilters

extension KnownValue {
  static let adjustments: [KnownValue] = [
    KnownValue("CIExposureAdjust", ["inputEV": 1], is: [1, 0.5, 0.25]),
    // (2 c - Y - 0.5) / 2 + 0.6
    KnownValue(
      "CIColorControls", ["inputSaturation": 2, "inputContrast": 0.5, "inputBrightness": 0.1],
      is: [0.7029, 0.4529, 0.3279]),
    // SVG's rows at a right angle: (0, 0, 1), (0.356, 0.855, -0.211) and (-0.574, 1.43, 0.144).
    KnownValue("hue", ["angle": 90], is: [0.125, 0.3654, 0.0885]),
    KnownValue("CIHueAdjust", ["inputAngle": .timesPi(0.5)], is: [0.125, 0.3654, 0.0885]),
    // A saturation of 0.75 goes 1.125 times as far from the luma, 0.3864.
    KnownValue(
      "vibrance", ["amount": 0.5], on: .flat([0.2, 0.4, 0.8], as: .encoded), is: [0.1767, 0.4017, 0.8517],
      as: .encoded),
    // By a rough fit to Core Image, skin goes 0.14 of the way to the mean of its channels, and blue 0.82.
    KnownValue("CIVibrance", ["inputAmount": -1], is: [0.4708, 0.2558, 0.1483], within: 0.01),
    KnownValue(
      "CIVibrance", ["inputAmount": -1], on: .flat([0.125, 0.25, 0.5]), is: [0.2617, 0.2842, 0.3292],
      within: 0.04),
    // Cone responses scaled between Robertson's whites: uv is (0.21142, 0.32312) at 5000 K, (0.20049, 0.31033) at
    // 6500 K, and (0.21944, 0.34262) at 4000 K with a tint of 30.
    KnownValue("white_balance", ["temperature": 5000], is: [0.4465, 0.2582, 0.1745]),
    KnownValue(
      "CITemperatureAndTint", ["inputNeutral": [5000, 0], "inputTargetNeutral": [4000, 30]],
      is: [0.5325, 0.2493, 0.0587]),
    KnownValue("white_balance", ["neutral": [0.7354, 0.5371, 0.3886]], is: [0.2941, 0.2941, 0.2941]),
    KnownValue("auto_white_balance", is: [0.2941, 0.2941, 0.2941]),
    // An encoded 0.35 is a light of 0.1005, and gets 2.5 / 4 stops: a gain of 1.542, eased to 1.4625.
    KnownValue("tone", ["shadows": 1], on: .gray(0.35, as: .encoded), is: [0.1470]),
    KnownValue("tone", ["whites": -1], on: .gray(1), is: [0.85], as: .encoded),
    KnownValue("tone", ["blacks": 1], on: .gray(0), is: [0.1], as: .encoded),
    // An encoded half is 0.2140.
    KnownValue("white_point", ["color": [1, 0.5, 0]], is: [0.5, 0.0535, 0]),
    KnownValue("CIWhitePointAdjust", ["inputColor": [1, 0.5, 0]], is: [0.5, 0.0535, 0]),
    KnownValue("CIGammaAdjust", ["inputPower": 2], is: [0.25, 0.0625, 0.0156]),
    KnownValue("CIColorThreshold", ["inputThreshold": 0.3], is: [1, 0, 0]),
    KnownValue("CIColorThresholdOtsu", on: .strip([0.1, 0.6, 0.2, 1], [0.3, 0.9, 0.05, 1]), is: [0, 0, 1]),
    KnownValue(
      "CIColorMatrix",
      ["inputRVector": [0, 1, 2, 0], "inputAVector": [0, 0, 0, 0.5], "inputBiasVector": [0.1, 0, 0, 0]],
      is: [0.6, 0.25, 0.125, 0.5], as: .linear),
    KnownValue("CIColorPolynomial", ["inputRedCoefficients": [0.1, 0, 1, 2]], is: [0.6, 0.25, 0.125]),
    KnownValue(
      "CIColorCrossPolynomial", ["inputRedCoefficients": [0, 0, 0, 1, 0, 0, 2, 0, 0, 0.1]],
      is: [0.6, 0.25, 0.125]),
    KnownValue("color_clamp", ["low": [0, 0, 0.2], "high": [0.4, 1, 1]], is: [0.4, 0.25, 0.2, 1]),
    KnownValue(
      "CIColorClamp", ["inputMinComponents": [0, 0, 0.2, 0], "inputMaxComponents": [0.4, 1, 1, 0.5]],
      is: [0.4, 0.25, 0.2, 0.5], as: .linear),
    KnownValue(
      "absolute_difference", ["image": .image(.gray(0.5, as: .encoded))], on: .encodedAmber,
      is: [0.3, 0.1, 0.3], as: .encoded),
    KnownValue("CIColorAbsoluteDifference", ["inputImage2": .image(.gray(0.3))], is: [0.2, 0.05, 0.175]),
    KnownValue("srgb_encode", is: [0.7354, 0.5371, 0.3886]),
    KnownValue("CILinearToSRGBToneCurve", is: [0.7354, 0.5371, 0.3886]),
    KnownValue("srgb_decode", is: [0.2140, 0.0509, 0.0143]),
    KnownValue("CISRGBToneCurveToLinear", is: [0.2140, 0.0509, 0.0143]),
  ]
}
