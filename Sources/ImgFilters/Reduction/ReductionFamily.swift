extension FilterDescriptor {
  static let reductions: [FilterDescriptor] = [
    areaAverage, areaMinimum, areaMaximum, areaMinMax, areaMinMaxRed, areaAverageMaximumRed, areaMinimumAlpha,
    areaMaximumAlpha, areaBounds, rowAverage, columnAverage, histogram, alphaWeightedHistogram,
    logarithmicHistogram, plotHistogram, mainColors,
  ]
}
