extension FilterDescriptor {
  static let colorAdjustments: [FilterDescriptor] = [
    exposure, toneMap, brightness, contrast, saturation, colorControls, vibrance, hue, whiteBalance,
    temperatureAndTint,
    whitePoint, gamma, coreImageGamma, levels, autoLevels, curves, toneCurve, threshold, autoThreshold,
    colorMatrix, colorPolynomial, crossPolynomial, colorClamp, absoluteDifference, applySRGBCurve,
    removeSRGBCurve,
  ]
}
