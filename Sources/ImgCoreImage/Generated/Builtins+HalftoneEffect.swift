// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Prints the picture in dots of cyan, magenta, yellow and black.
  public static func cmykHalftone() -> any CIFilter & CICMYKHalftone {
    CMYKHalftoneFilter(generatedName: "CICMYKHalftone")
  }

  /// Prints the picture in black rings around a point.
  public static func circularScreen() -> any CIFilter & CICircularScreen {
    CircularScreenFilter(generatedName: "CICircularScreen")
  }

  /// Prints the picture in black dots, like a newspaper.
  public static func dotScreen() -> any CIFilter & CIDotScreen {
    DotScreenFilter(generatedName: "CIDotScreen")
  }

  /// Prints the picture in black crossed lines.
  public static func hatchedScreen() -> any CIFilter & CIHatchedScreen {
    HatchedScreenFilter(generatedName: "CIHatchedScreen")
  }

  /// Prints the picture in black lines, like an engraving.
  public static func lineScreen() -> any CIFilter & CILineScreen {
    LineScreenFilter(generatedName: "CILineScreen")
  }
}

/// The inputs of ``CIFilter/cmykHalftone()``.
public protocol CICMYKHalftone: CIFilterProtocol {}

extension CICMYKHalftone {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The point that the pattern is fixed to.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The spacing of the pattern.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How far the pattern is turned.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// How hard its edges are. At 0 there is no pattern.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
  /// How much black ink is used for the grey part of a colour.
  public var grayComponentReplacement: Float {
    get { Float(self[number: "inputGCR"]) }
    set { self[object: "inputGCR"] = newValue }
  }
  /// How much coloured ink is left out under the black.
  public var underColorRemoval: Float {
    get { Float(self[number: "inputUCR"]) }
    set { self[object: "inputUCR"] = newValue }
  }
}

private final class CMYKHalftoneFilter: CIFilter, CICMYKHalftone {}

/// The inputs of ``CIFilter/circularScreen()``.
public protocol CICircularScreen: CIFilterProtocol {}

extension CICircularScreen {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The point that the pattern is fixed to.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The spacing of the pattern.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How hard its edges are. At 0 there is no pattern.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
}

private final class CircularScreenFilter: CIFilter, CICircularScreen {}

/// The inputs of ``CIFilter/dotScreen()``.
public protocol CIDotScreen: CIFilterProtocol {}

extension CIDotScreen {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The point that the pattern is fixed to.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern is turned.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The spacing of the pattern.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How hard its edges are. At 0 there is no pattern.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
}

private final class DotScreenFilter: CIFilter, CIDotScreen {}

/// The inputs of ``CIFilter/hatchedScreen()``.
public protocol CIHatchedScreen: CIFilterProtocol {}

extension CIHatchedScreen {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The point that the pattern is fixed to.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern is turned.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The spacing of the pattern.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How hard its edges are. At 0 there is no pattern.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
}

private final class HatchedScreenFilter: CIFilter, CIHatchedScreen {}

/// The inputs of ``CIFilter/lineScreen()``.
public protocol CILineScreen: CIFilterProtocol {}

extension CILineScreen {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The point that the pattern is fixed to.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern is turned.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The spacing of the pattern.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How hard its edges are. At 0 there is no pattern.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
}

private final class LineScreenFilter: CIFilter, CILineScreen {}
