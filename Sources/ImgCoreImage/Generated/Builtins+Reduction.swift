// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Gives a histogram of linear light in which pixels count by their alpha.
  public static func areaAlphaWeightedHistogram() -> any CIFilter & CIAreaHistogram {
    AreaHistogramFilter(generatedName: "CIAreaAlphaWeightedHistogram")
  }

  /// Gives one pixel with the mean colour.
  public static func areaAverage() -> any CIFilter & CIAreaAverage {
    AreaAverageFilter(generatedName: "CIAreaAverage")
  }

  /// Gives one pixel whose red is the mean red, and whose green is the greatest.
  public static func areaAverageMaximumRed() -> any CIFilter & CIAreaAverageMaximumRed {
    AreaAverageMaximumRedFilter(generatedName: "CIAreaAverageMaximumRed")
  }

  /// Gives one pixel that holds the box around everything with red above 0.
  public static func areaBoundsRed() -> any CIFilter & CIAreaBoundsRed {
    AreaBoundsRedFilter(generatedName: "CIAreaBoundsRed")
  }

  /// Gives a row of pixels with the share of each channel's values that falls in each bin.
  public static func areaHistogram() -> any CIFilter & CIAreaHistogram {
    AreaHistogramFilter(generatedName: "CIAreaHistogram")
  }

  /// Gives a histogram whose bins are evenly spaced in stops of light.
  public static func areaLogarithmicHistogram() -> any CIFilter & CIAreaLogarithmicHistogram {
    AreaLogarithmicHistogramFilter(generatedName: "CIAreaLogarithmicHistogram")
  }

  /// Gives one pixel with the greatest value of each channel.
  public static func areaMaximum() -> any CIFilter & CIAreaMaximum {
    AreaMaximumFilter(generatedName: "CIAreaMaximum")
  }

  /// Gives the most opaque pixel.
  public static func areaMaximumAlpha() -> any CIFilter & CIAreaMaximumAlpha {
    AreaMaximumAlphaFilter(generatedName: "CIAreaMaximumAlpha")
  }

  /// Gives two pixels: the least value of each channel, then the greatest.
  public static func areaMinMax() -> any CIFilter & CIAreaMinMax {
    AreaMinMaxFilter(generatedName: "CIAreaMinMax")
  }

  /// Gives one pixel whose red is the least red, and whose green is the greatest.
  public static func areaMinMaxRed() -> any CIFilter & CIAreaMinMaxRed {
    AreaMinMaxRedFilter(generatedName: "CIAreaMinMaxRed")
  }

  /// Gives one pixel with the least value of each channel.
  public static func areaMinimum() -> any CIFilter & CIAreaMinimum {
    AreaMinimumFilter(generatedName: "CIAreaMinimum")
  }

  /// Gives the most transparent pixel.
  public static func areaMinimumAlpha() -> any CIFilter & CIAreaMinimumAlpha {
    AreaMinimumAlphaFilter(generatedName: "CIAreaMinimumAlpha")
  }

  /// Gives a row with the mean colour of each column.
  public static func columnAverage() -> any CIFilter & CIColumnAverage {
    ColumnAverageFilter(generatedName: "CIColumnAverage")
  }

  /// Draws a histogram as red, green and blue bars.
  public static func histogramDisplay() -> any CIFilter & CIHistogramDisplay {
    HistogramDisplayFilter(generatedName: "CIHistogramDisplayFilter")
  }

  /// Gives a row of pixels with the picture's main colours, the commonest first.
  public static func kMeans() -> any CIFilter & CIKMeans {
    KMeansFilter(generatedName: "CIKMeans")
  }

  /// Gives a column with the mean colour of each row.
  public static func rowAverage() -> any CIFilter & CIRowAverage {
    RowAverageFilter(generatedName: "CIRowAverage")
  }
}

/// The inputs of every filter that measures an area.
public protocol CIAreaReductionFilter: CIFilterProtocol {}

extension CIAreaReductionFilter {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The part of the picture to measure.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
}

/// The inputs of ``CIFilter/areaAverage()``.
public protocol CIAreaAverage: CIAreaReductionFilter {}

private final class AreaAverageFilter: CIFilter, CIAreaAverage {}

/// The inputs of ``CIFilter/areaAverageMaximumRed()``.
public protocol CIAreaAverageMaximumRed: CIAreaReductionFilter {}

private final class AreaAverageMaximumRedFilter: CIFilter, CIAreaAverageMaximumRed {}

/// The inputs of ``CIFilter/areaBoundsRed()``.
public protocol CIAreaBoundsRed: CIAreaReductionFilter {}

private final class AreaBoundsRedFilter: CIFilter, CIAreaBoundsRed {}

/// The inputs of ``CIFilter/areaAlphaWeightedHistogram()``, ``CIFilter/areaHistogram()``.
public protocol CIAreaHistogram: CIAreaReductionFilter {}

extension CIAreaHistogram {
  /// What the bins of a channel add up to.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
  /// How many bins there are.
  public var count: Int {
    get { self[integer: "inputCount"] }
    set { self[object: "inputCount"] = newValue }
  }
}

private final class AreaHistogramFilter: CIFilter, CIAreaHistogram {}

/// The inputs of ``CIFilter/areaLogarithmicHistogram()``.
public protocol CIAreaLogarithmicHistogram: CIAreaReductionFilter {}

extension CIAreaLogarithmicHistogram {
  /// What the bins of a channel add up to.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
  /// How many bins there are.
  public var count: Int {
    get { self[integer: "inputCount"] }
    set { self[object: "inputCount"] = newValue }
  }
  /// Where the first bin starts, in stops from white.
  public var minimumStop: Float {
    get { Float(self[number: "inputMinimumStop"]) }
    set { self[object: "inputMinimumStop"] = newValue }
  }
  /// Where the last bin ends.
  public var maximumStop: Float {
    get { Float(self[number: "inputMaximumStop"]) }
    set { self[object: "inputMaximumStop"] = newValue }
  }
}

private final class AreaLogarithmicHistogramFilter: CIFilter, CIAreaLogarithmicHistogram {}

/// The inputs of ``CIFilter/areaMaximum()``.
public protocol CIAreaMaximum: CIAreaReductionFilter {}

private final class AreaMaximumFilter: CIFilter, CIAreaMaximum {}

/// The inputs of ``CIFilter/areaMaximumAlpha()``.
public protocol CIAreaMaximumAlpha: CIAreaReductionFilter {}

private final class AreaMaximumAlphaFilter: CIFilter, CIAreaMaximumAlpha {}

/// The inputs of ``CIFilter/areaMinMax()``.
public protocol CIAreaMinMax: CIAreaReductionFilter {}

private final class AreaMinMaxFilter: CIFilter, CIAreaMinMax {}

/// The inputs of ``CIFilter/areaMinMaxRed()``.
public protocol CIAreaMinMaxRed: CIAreaReductionFilter {}

private final class AreaMinMaxRedFilter: CIFilter, CIAreaMinMaxRed {}

/// The inputs of ``CIFilter/areaMinimum()``.
public protocol CIAreaMinimum: CIAreaReductionFilter {}

private final class AreaMinimumFilter: CIFilter, CIAreaMinimum {}

/// The inputs of ``CIFilter/areaMinimumAlpha()``.
public protocol CIAreaMinimumAlpha: CIAreaReductionFilter {}

private final class AreaMinimumAlphaFilter: CIFilter, CIAreaMinimumAlpha {}

/// The inputs of ``CIFilter/columnAverage()``.
public protocol CIColumnAverage: CIAreaReductionFilter {}

private final class ColumnAverageFilter: CIFilter, CIColumnAverage {}

/// The inputs of ``CIFilter/histogramDisplay()``.
public protocol CIHistogramDisplay: CIFilterProtocol {}

extension CIHistogramDisplay {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The height of the chart, in pixels.
  public var height: Float {
    get { Float(self[number: "inputHeight"]) }
    set { self[object: "inputHeight"] = newValue }
  }
  /// The chart is lighter to the right of this fraction of its width.
  public var highLimit: Float {
    get { Float(self[number: "inputHighLimit"]) }
    set { self[object: "inputHighLimit"] = newValue }
  }
  /// The chart is darker to the left of this fraction of its width.
  public var lowLimit: Float {
    get { Float(self[number: "inputLowLimit"]) }
    set { self[object: "inputLowLimit"] = newValue }
  }
}

private final class HistogramDisplayFilter: CIFilter, CIHistogramDisplay {}

/// The inputs of ``CIFilter/kMeans()``.
public protocol CIKMeans: CIAreaReductionFilter {}

extension CIKMeans {
  /// Colours to start from, which then set the count and the order.
  public var inputMeans: CIImage? {
    get { self[object: "inputMeans"] as? CIImage }
    set { self[object: "inputMeans"] = newValue }
  }
  /// How many colours to find.
  public var count: Int {
    get { self[integer: "inputCount"] }
    set { self[object: "inputCount"] = newValue }
  }
  /// How many times the colours are refined.
  public var passes: Float {
    get { Float(self[number: "inputPasses"]) }
    set { self[object: "inputPasses"] = newValue }
  }
  /// Whether colours are compared as sRGB-encoded values, and not as linear light.
  public var perceptual: Bool {
    get { self[number: "inputPerceptual"] != 0 }
    set { self[object: "inputPerceptual"] = newValue }
  }
}

private final class KMeansFilter: CIFilter, CIKMeans {}

/// The inputs of ``CIFilter/rowAverage()``.
public protocol CIRowAverage: CIAreaReductionFilter {}

private final class RowAverageFilter: CIFilter, CIRowAverage {}
