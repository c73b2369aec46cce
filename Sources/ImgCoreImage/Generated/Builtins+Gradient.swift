// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Shows how far each pixel is from a mask.
  public static func distanceGradientFromRedMask() -> any CIFilter & CIDistanceGradientFromRedMask {
    DistanceGradientFromRedMaskFilter(generatedName: "CIDistanceGradientFromRedMask")
  }

  /// Makes a round gradient with a bell-shaped profile.
  public static func gaussianGradient() -> any CIFilter & CIGaussianGradient {
    GaussianGradientFilter(generatedName: "CIGaussianGradient")
  }

  /// Makes a disc with hue around it and saturation outwards.
  public static func hueSaturationValueGradient() -> any CIFilter & CIHueSaturationValueGradient {
    HueSaturationValueGradientFilter(generatedName: "CIHueSaturationValueGradient")
  }

  /// Makes a straight gradient between two points, in linear light.
  public static func linearGradient() -> any CIFilter & CILinearGradient {
    LinearGradientFilter(generatedName: "CILinearGradient")
  }

  /// Makes a round gradient between two circles, in linear light.
  public static func radialGradient() -> any CIFilter & CIRadialGradient {
    RadialGradientFilter(generatedName: "CIRadialGradient")
  }

  /// Shows how far each pixel is inside or outside a mask's outline.
  public static func signedDistanceGradientFromRedMask() -> any CIFilter & CISignedDistanceGradientFromRedMask {
    SignedDistanceGradientFromRedMaskFilter(generatedName: "CISignedDistanceGradientFromRedMask")
  }

  /// Makes a straight gradient between two points that eases in and out.
  public static func smoothLinearGradient() -> any CIFilter & CISmoothLinearGradient {
    SmoothLinearGradientFilter(generatedName: "CISmoothLinearGradient")
  }
}

/// The inputs of ``CIFilter/distanceGradientFromRedMask()``.
public protocol CIDistanceGradientFromRedMask: CIFilterProtocol {}

extension CIDistanceGradientFromRedMask {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The greatest distance measured.
  public var maximumDistance: Float {
    get { Float(self[number: "inputMaximumDistance"]) }
    set { self[object: "inputMaximumDistance"] = newValue }
  }
}

private final class DistanceGradientFromRedMaskFilter: CIFilter, CIDistanceGradientFromRedMask {}

/// The inputs of ``CIFilter/gaussianGradient()``.
public protocol CIGaussianGradient: CIFilterProtocol {}

extension CIGaussianGradient {
  /// The middle of the spot.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The first colour.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// The second colour.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
  /// Where the second colour is reached.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class GaussianGradientFilter: CIFilter, CIGaussianGradient {}

/// The inputs of ``CIFilter/hueSaturationValueGradient()``.
public protocol CIHueSaturationValueGradient: CIFilterProtocol {}

extension CIHueSaturationValueGradient {
  /// Its brightness.
  public var value: Float {
    get { Float(self[number: "inputValue"]) }
    set { self[object: "inputValue"] = newValue }
  }
  /// The radius of the wheel.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The width over which its rim fades.
  public var softness: Float {
    get { Float(self[number: "inputSoftness"]) }
    set { self[object: "inputSoftness"] = newValue }
  }
  /// Noise against banding, in 8-bit levels.
  public var dither: Float {
    get { Float(self[number: "inputDither"]) }
    set { self[object: "inputDither"] = newValue }
  }
  /// The colour space whose values the wheel runs through.
  public var colorSpace: CGColorSpace? {
    get { self[object: "inputColorSpace"] as? CGColorSpace }
    set { self[object: "inputColorSpace"] = newValue }
  }
}

private final class HueSaturationValueGradientFilter: CIFilter, CIHueSaturationValueGradient {}

/// The inputs of ``CIFilter/linearGradient()``.
public protocol CILinearGradient: CIFilterProtocol {}

extension CILinearGradient {
  /// Where the first colour is.
  public var point0: CGPoint {
    get { self[vector: "inputPoint0"].cgPointValue }
    set { self[object: "inputPoint0"] = CIVector(cgPoint: newValue) }
  }
  /// Where the second colour is.
  public var point1: CGPoint {
    get { self[vector: "inputPoint1"].cgPointValue }
    set { self[object: "inputPoint1"] = CIVector(cgPoint: newValue) }
  }
  /// The first colour.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// The second colour.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
}

private final class LinearGradientFilter: CIFilter, CILinearGradient {}

/// The inputs of ``CIFilter/radialGradient()``.
public protocol CIRadialGradient: CIFilterProtocol {}

extension CIRadialGradient {
  /// The centre of both circles.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// Where the first colour is.
  public var radius0: Float {
    get { Float(self[number: "inputRadius0"]) }
    set { self[object: "inputRadius0"] = newValue }
  }
  /// Where the second colour is.
  public var radius1: Float {
    get { Float(self[number: "inputRadius1"]) }
    set { self[object: "inputRadius1"] = newValue }
  }
  /// The first colour.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// The second colour.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
}

private final class RadialGradientFilter: CIFilter, CIRadialGradient {}

/// The inputs of ``CIFilter/signedDistanceGradientFromRedMask()``.
public protocol CISignedDistanceGradientFromRedMask: CIFilterProtocol {}

extension CISignedDistanceGradientFromRedMask {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The greatest distance measured.
  public var maximumDistance: Float {
    get { Float(self[number: "inputMaximumDistance"]) }
    set { self[object: "inputMaximumDistance"] = newValue }
  }
}

private final class SignedDistanceGradientFromRedMaskFilter: CIFilter, CISignedDistanceGradientFromRedMask {}

/// The inputs of ``CIFilter/smoothLinearGradient()``.
public protocol CISmoothLinearGradient: CIFilterProtocol {}

extension CISmoothLinearGradient {
  /// Where the first colour is.
  public var point0: CGPoint {
    get { self[vector: "inputPoint0"].cgPointValue }
    set { self[object: "inputPoint0"] = CIVector(cgPoint: newValue) }
  }
  /// Where the second colour is.
  public var point1: CGPoint {
    get { self[vector: "inputPoint1"].cgPointValue }
    set { self[object: "inputPoint1"] = CIVector(cgPoint: newValue) }
  }
  /// The first colour.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// The second colour.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
}

private final class SmoothLinearGradientFilter: CIFilter, CISmoothLinearGradient {}
