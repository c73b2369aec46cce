import Foundation

/// A key of the options with which a ``CIImage`` is read.
public struct CIImageOption: RawRepresentable, Hashable, Sendable {
  /// Whether to turn the picture upright, as its file asks.
  public static let applyOrientationProperty = CIImageOption(rawValue: "kCIImageApplyOrientationProperty")
  /// It has no effect: pixels are decoded when they are needed.
  public static let cacheImmediately = CIImageOption(rawValue: "kCIImageCacheImmediately")

  /// Its name.
  public let rawValue: String

  /// Makes an option by name. One that is not known has no effect.
  public init(rawValue: String) { self.rawValue = rawValue }
}

/// A key of the options with which a ``CIContext`` is made.
public struct CIContextOption: RawRepresentable, Hashable, Sendable {
  /// The ``CGColorSpace`` of results for which no other is named. By default it is sRGB.
  public static let outputColorSpace = CIContextOption(rawValue: "output_color_space")
  /// Whether to keep work for later renders. By default it does.
  public static let cacheIntermediates = CIContextOption(rawValue: "kCIContextCacheIntermediates")
  /// The megabytes of pixels that all its renders together keep in memory.
  public static let memoryTarget = CIContextOption(rawValue: "kCIContextMemoryTarget")
  /// It has no effect: filters always work in linear sRGB.
  public static let workingColorSpace = CIContextOption(rawValue: "working_color_space")
  /// It has no effect: filters always work in floats.
  public static let workingFormat = CIContextOption(rawValue: "working_format")
  /// It has no effect: there is no other renderer.
  public static let useSoftwareRenderer = CIContextOption(rawValue: "software_renderer")
  /// It has no effect: shrinking is always antialiased.
  public static let highQualityDownsample = CIContextOption(rawValue: "high_quality_downsample")
  /// It has no effect.
  public static let priorityRequestLow = CIContextOption(rawValue: "priority_request_low")
  /// It has no effect.
  public static let allowLowPower = CIContextOption(rawValue: "kCIContextAllowLowPower")
  /// It has no effect.
  public static let name = CIContextOption(rawValue: "kCIContextName")

  /// Its name.
  public let rawValue: String

  /// Makes an option by name. One that is not known has no effect.
  public init(rawValue: String) { self.rawValue = rawValue }
}

/// A key of the options with which a file is written. It is text, so that the casts of code for Image I/O compile.
public typealias CIImageRepresentationOption = String

extension CIImageRepresentationOption {
  /// Makes an option by name.
  @_disfavoredOverload
  public init(rawValue: String) { self = rawValue }
}

/// The option for the quality of a JPEG, from 0 to 1. By default it is 0.85.
public let kCGImageDestinationLossyCompressionQuality: String = "kCGImageDestinationLossyCompressionQuality"
/// The key of the EXIF orientation in ``CIImage/properties``.
public let kCGImagePropertyOrientation: String = "Orientation"
/// The key of the width in ``CIImage/properties``.
public let kCGImagePropertyPixelWidth: String = "PixelWidth"
/// The key of the height in ``CIImage/properties``.
public let kCGImagePropertyPixelHeight: String = "PixelHeight"

/// The value of an option that is switched off.
public var kCFNull: NSNull? { NSNull() }
