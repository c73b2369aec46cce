// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Adds the light of two pictures.
  public static func additionCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIAdditionCompositing")
  }

  /// Takes hue and saturation from the picture, and luminosity from the background.
  public static func colorBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIColorBlendMode")
  }

  /// Darkens the background by raising its contrast.
  public static func colorBurnBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIColorBurnBlendMode")
  }

  /// Brightens the background by dividing it by the picture's negative.
  public static func colorDodgeBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIColorDodgeBlendMode")
  }

  /// Keeps the darker of the two in each channel.
  public static func darkenBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIDarkenBlendMode")
  }

  /// Subtracts the darker of the two from the lighter.
  public static func differenceBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIDifferenceBlendMode")
  }

  /// Divides the background by the picture.
  public static func divideBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIDivideBlendMode")
  }

  /// Inverts the background where the picture is light.
  public static func exclusionBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIExclusionBlendMode")
  }

  /// Multiplies where the picture is dark, and screens where it is light.
  public static func hardLightBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIHardLightBlendMode")
  }

  /// Takes hue from the picture, and the rest from the background.
  public static func hueBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIHueBlendMode")
  }

  /// Keeps the lighter of the two in each channel.
  public static func lightenBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CILightenBlendMode")
  }

  /// Adds the two, and subtracts white.
  public static func linearBurnBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CILinearBurnBlendMode")
  }

  /// Adds the two, up to white.
  public static func linearDodgeBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CILinearDodgeBlendMode")
  }

  /// Adds twice the picture to the background, and subtracts white.
  public static func linearLightBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CILinearLightBlendMode")
  }

  /// Takes luminosity from the picture, and the rest from the background.
  public static func luminosityBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CILuminosityBlendMode")
  }

  /// Keeps the greater of two pictures in every channel, alpha too.
  public static func maximumCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIMaximumCompositing")
  }

  /// Keeps the lesser of two pictures in every channel, alpha too.
  public static func minimumCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIMinimumCompositing")
  }

  /// Darkens the background by multiplying it by the picture.
  public static func multiplyBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIMultiplyBlendMode")
  }

  /// Multiplies two pictures in every channel, alpha too.
  public static func multiplyCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIMultiplyCompositing")
  }

  /// Multiplies where the background is dark, and screens where it is light.
  public static func overlayBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIOverlayBlendMode")
  }

  /// Darkens where the picture is dark, and lightens where it is light.
  public static func pinLightBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIPinLightBlendMode")
  }

  /// Takes saturation from the picture, and the rest from the background.
  public static func saturationBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CISaturationBlendMode")
  }

  /// Brightens the background by multiplying the two negatives.
  public static func screenBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIScreenBlendMode")
  }

  /// Gently darkens or lightens the background by the picture.
  public static func softLightBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CISoftLightBlendMode")
  }

  /// Puts the picture on the background, within the background's shape.
  public static func sourceAtopCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CISourceAtopCompositing")
  }

  /// Keeps the picture where the background is opaque.
  public static func sourceInCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CISourceInCompositing")
  }

  /// Keeps the picture where the background is transparent.
  public static func sourceOutCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CISourceOutCompositing")
  }

  /// Puts the picture on the background.
  public static func sourceOverCompositing() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CISourceOverCompositing")
  }

  /// Subtracts the picture from the background.
  public static func subtractBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CISubtractBlendMode")
  }

  /// Burns where the picture is dark, and dodges where it is light.
  public static func vividLightBlendMode() -> any CIFilter & CICompositeOperation {
    CompositeOperationFilter(generatedName: "CIVividLightBlendMode")
  }
}

/// The inputs of ``CIFilter/additionCompositing()``, ``CIFilter/colorBlendMode()`` and their kind.
public protocol CICompositeOperation: CIFilterProtocol {}

extension CICompositeOperation {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The picture underneath.
  public var backgroundImage: CIImage? {
    get { self[object: "inputBackgroundImage"] as? CIImage }
    set { self[object: "inputBackgroundImage"] = newValue }
  }
}

private final class CompositeOperationFilter: CIFilter, CICompositeOperation {}
