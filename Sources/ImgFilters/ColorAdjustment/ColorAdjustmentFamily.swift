extension FilterDescriptor {
  static let colorAdjustments: [FilterDescriptor] = [
    exposure, tone, toneMap, dehaze, brightness, contrast, saturation, colorControls, vibrance, hue,
    colorMixer, whiteBalance, autoWhiteBalance, temperatureAndTint, whitePoint, gamma, coreImageGamma, levels,
    autoLevels, curves, toneCurve, threshold, autoThreshold,
    colorMatrix, colorPolynomial, crossPolynomial, colorClamp, absoluteDifference, applySRGBCurve,
    removeSRGBCurve,
  ]
}
