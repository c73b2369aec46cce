// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Turns points of light into discs with a bright rim.
  public static func bokehBlur() -> any CIFilter & CIBokehBlur {
    BokehBlurFilter(generatedName: "CIBokehBlur")
  }

  /// Averages a square around each pixel.
  public static func boxBlur() -> any CIFilter & CIBoxBlur {
    BoxBlurFilter(generatedName: "CIBoxBlur")
  }

  /// Spreads each pixel's light evenly over a disc, like a lens out of focus.
  public static func discBlur() -> any CIFilter & CIDiscBlur {
    DiscBlurFilter(generatedName: "CIDiscBlur")
  }

  /// Spreads each pixel's light in a soft bell shape.
  public static func gaussianBlur() -> any CIFilter & CIGaussianBlur {
    GaussianBlurFilter(generatedName: "CIGaussianBlur")
  }

  /// Blurs each part of the picture by as much as a mask says.
  public static func maskedVariableBlur() -> any CIFilter & CIMaskedVariableBlur {
    MaskedVariableBlurFilter(generatedName: "CIMaskedVariableBlur")
  }

  /// Removes specks, and keeps edges sharp.
  public static func median() -> any CIFilter & CIMedian {
    MedianFilter(generatedName: "CIMedianFilter")
  }

  /// Draws edges as bands of light on black.
  public static func morphologyGradient() -> any CIFilter & CIMorphologyGradient {
    MorphologyGradientFilter(generatedName: "CIMorphologyGradient")
  }

  /// Grows the light and opaque parts of the picture by a disc.
  public static func morphologyMaximum() -> any CIFilter & CIMorphologyMaximum {
    MorphologyMaximumFilter(generatedName: "CIMorphologyMaximum")
  }

  /// Grows the dark and transparent parts of the picture by a disc.
  public static func morphologyMinimum() -> any CIFilter & CIMorphologyMinimum {
    MorphologyMinimumFilter(generatedName: "CIMorphologyMinimum")
  }

  /// Grows the light and opaque parts of the picture by a rectangle.
  public static func morphologyRectangleMaximum() -> any CIFilter & CIMorphologyRectangleMaximum {
    MorphologyRectangleMaximumFilter(generatedName: "CIMorphologyRectangleMaximum")
  }

  /// Grows the dark and transparent parts of the picture by a rectangle.
  public static func morphologyRectangleMinimum() -> any CIFilter & CIMorphologyRectangleMinimum {
    MorphologyRectangleMinimumFilter(generatedName: "CIMorphologyRectangleMinimum")
  }

  /// Smears the picture along a line, as if the camera moved.
  public static func motionBlur() -> any CIFilter & CIMotionBlur {
    MotionBlurFilter(generatedName: "CIMotionBlur")
  }

  /// Smooths faint detail and sharpens the rest.
  public static func noiseReduction() -> any CIFilter & CINoiseReduction {
    NoiseReductionFilter(generatedName: "CINoiseReduction")
  }

  /// Streaks the picture away from a point, as if the lens zoomed.
  public static func zoomBlur() -> any CIFilter & CIZoomBlur {
    ZoomBlurFilter(generatedName: "CIZoomBlur")
  }
}

/// The inputs of ``CIFilter/bokehBlur()``.
public protocol CIBokehBlur: CIFilterProtocol {}

extension CIBokehBlur {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The radius of the disc.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How much brighter the rim of the disc is than its middle.
  public var ringAmount: Float {
    get { Float(self[number: "inputRingAmount"]) }
    set { self[object: "inputRingAmount"] = newValue }
  }
  /// The width of the rim, as a share of the radius.
  public var ringSize: Float {
    get { Float(self[number: "inputRingSize"]) }
    set { self[object: "inputRingSize"] = newValue }
  }
  /// How soft the edge of the disc is.
  public var softness: Float {
    get { Float(self[number: "inputSoftness"]) }
    set { self[object: "inputSoftness"] = newValue }
  }
}

private final class BokehBlurFilter: CIFilter, CIBokehBlur {}

/// The inputs of ``CIFilter/boxBlur()``.
public protocol CIBoxBlur: CIFilterProtocol {}

extension CIBoxBlur {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far the square reaches on each side of a pixel.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class BoxBlurFilter: CIFilter, CIBoxBlur {}

/// The inputs of ``CIFilter/discBlur()``.
public protocol CIDiscBlur: CIFilterProtocol {}

extension CIDiscBlur {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The radius of the disc.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class DiscBlurFilter: CIFilter, CIDiscBlur {}

/// The inputs of ``CIFilter/gaussianBlur()``.
public protocol CIGaussianBlur: CIFilterProtocol {}

extension CIGaussianBlur {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The sigma of the Gaussian.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class GaussianBlurFilter: CIFilter, CIGaussianBlur {}

/// The inputs of ``CIFilter/maskedVariableBlur()``.
public protocol CIMaskedVariableBlur: CIFilterProtocol {}

extension CIMaskedVariableBlur {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// White where the blur is widest, and black where there is none.
  public var mask: CIImage? {
    get { self[object: "inputMask"] as? CIImage }
    set { self[object: "inputMask"] = newValue }
  }
  /// The sigma of the widest blur.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class MaskedVariableBlurFilter: CIFilter, CIMaskedVariableBlur {}

/// The inputs of ``CIFilter/median()``.
public protocol CIMedian: CIFilterProtocol {}

extension CIMedian {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class MedianFilter: CIFilter, CIMedian {}

/// The inputs of ``CIFilter/morphologyGradient()``.
public protocol CIMorphologyGradient: CIFilterProtocol {}

extension CIMorphologyGradient {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The radius of the disc.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class MorphologyGradientFilter: CIFilter, CIMorphologyGradient {}

/// The inputs of ``CIFilter/morphologyMaximum()``.
public protocol CIMorphologyMaximum: CIFilterProtocol {}

extension CIMorphologyMaximum {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The radius of the disc.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class MorphologyMaximumFilter: CIFilter, CIMorphologyMaximum {}

/// The inputs of ``CIFilter/morphologyMinimum()``.
public protocol CIMorphologyMinimum: CIFilterProtocol {}

extension CIMorphologyMinimum {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The radius of the disc.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class MorphologyMinimumFilter: CIFilter, CIMorphologyMinimum {}

/// The inputs of ``CIFilter/morphologyRectangleMaximum()``.
public protocol CIMorphologyRectangleMaximum: CIFilterProtocol {}

extension CIMorphologyRectangleMaximum {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The width of the rectangle, rounded to an odd number.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// The height of the rectangle, rounded to an odd number.
  public var height: Float {
    get { Float(self[number: "inputHeight"]) }
    set { self[object: "inputHeight"] = newValue }
  }
}

private final class MorphologyRectangleMaximumFilter: CIFilter, CIMorphologyRectangleMaximum {}

/// The inputs of ``CIFilter/morphologyRectangleMinimum()``.
public protocol CIMorphologyRectangleMinimum: CIFilterProtocol {}

extension CIMorphologyRectangleMinimum {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The width of the rectangle, rounded to an odd number.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// The height of the rectangle, rounded to an odd number.
  public var height: Float {
    get { Float(self[number: "inputHeight"]) }
    set { self[object: "inputHeight"] = newValue }
  }
}

private final class MorphologyRectangleMinimumFilter: CIFilter, CIMorphologyRectangleMinimum {}

/// The inputs of ``CIFilter/motionBlur()``.
public protocol CIMotionBlur: CIFilterProtocol {}

extension CIMotionBlur {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The sigma of the Gaussian along the movement.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The direction of the movement.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
}

private final class MotionBlurFilter: CIFilter, CIMotionBlur {}

/// The inputs of ``CIFilter/noiseReduction()``.
public protocol CINoiseReduction: CIFilterProtocol {}

extension CINoiseReduction {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Differences of light below this count as noise.
  public var noiseLevel: Float {
    get { Float(self[number: "inputNoiseLevel"]) }
    set { self[object: "inputNoiseLevel"] = newValue }
  }
  /// How much larger differences are strengthened.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
}

private final class NoiseReductionFilter: CIFilter, CINoiseReduction {}

/// The inputs of ``CIFilter/zoomBlur()``.
public protocol CIZoomBlur: CIFilterProtocol {}

extension CIZoomBlur {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The point that stays sharp.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the lens zooms in, in steps of 2%. Below 0 it zooms out.
  public var amount: Float {
    get { Float(self[number: "inputAmount"]) }
    set { self[object: "inputAmount"] = newValue }
  }
}

private final class ZoomBlurFilter: CIFilter, CIZoomBlur {}
