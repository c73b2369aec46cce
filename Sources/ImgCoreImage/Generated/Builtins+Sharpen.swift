// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Sharpens light and dark, without fringes of colour.
  public static func sharpenLuminance() -> any CIFilter & CISharpenLuminance {
    SharpenLuminanceFilter(generatedName: "CISharpenLuminance")
  }

  /// Sharpens by adding the difference from a blurred copy.
  public static func unsharpMask() -> any CIFilter & CIUnsharpMask {
    UnsharpMaskFilter(generatedName: "CIUnsharpMask")
  }
}

/// The inputs of ``CIFilter/sharpenLuminance()``.
public protocol CISharpenLuminance: CIFilterProtocol {}

extension CISharpenLuminance {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How much detail to add. Below 0 it softens.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
  /// The size of the detail to strengthen.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class SharpenLuminanceFilter: CIFilter, CISharpenLuminance {}

/// The inputs of ``CIFilter/unsharpMask()``.
public protocol CIUnsharpMask: CIFilterProtocol {}

extension CIUnsharpMask {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The size of the detail to strengthen, as the sigma of a blur.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How much of that detail to add.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
}

private final class UnsharpMaskFilter: CIFilter, CIUnsharpMask {}
