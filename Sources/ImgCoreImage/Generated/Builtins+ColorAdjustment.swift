// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Shows how much each channel differs between two pictures.
  public static func colorAbsoluteDifference() -> any CIFilter & CIColorAbsoluteDifference {
    ColorAbsoluteDifferenceFilter(generatedName: "CIColorAbsoluteDifference")
  }

  /// Keeps each channel between two bounds.
  public static func colorClamp() -> any CIFilter & CIColorClamp {
    ColorClampFilter(generatedName: "CIColorClamp")
  }

  /// Changes saturation, contrast and brightness in linear light.
  public static func colorControls() -> any CIFilter & CIColorControls {
    ColorControlsFilter(generatedName: "CIColorControls")
  }

  /// Makes each channel a weighted sum of all four.
  public static func colorMatrix() -> any CIFilter & CIColorMatrix {
    ColorMatrixFilter(generatedName: "CIColorMatrix")
  }

  /// Passes each channel through a cubic.
  public static func colorPolynomial() -> any CIFilter & CIColorPolynomial {
    ColorPolynomialFilter(generatedName: "CIColorPolynomial")
  }

  /// Makes every pixel black or white.
  public static func colorThreshold() -> any CIFilter & CIColorThreshold {
    ColorThresholdFilter(generatedName: "CIColorThreshold")
  }

  /// Makes every pixel black or white, at the level that best tells dark from light.
  public static func colorThresholdOtsu() -> any CIFilter & CIColorThresholdOtsu {
    ColorThresholdOtsuFilter(generatedName: "CIColorThresholdOtsu")
  }

  /// Multiplies the light, as a longer exposure would.
  public static func exposureAdjust() -> any CIFilter & CIExposureAdjust {
    ExposureAdjustFilter(generatedName: "CIExposureAdjust")
  }

  /// Raises linear light to a power.
  public static func gammaAdjust() -> any CIFilter & CIGammaAdjust {
    GammaAdjustFilter(generatedName: "CIGammaAdjust")
  }

  /// Turns every colour round the colour wheel.
  public static func hueAdjust() -> any CIFilter & CIHueAdjust {
    HueAdjustFilter(generatedName: "CIHueAdjust")
  }

  /// Puts light through sRGB's curve, so that later steps work on encoded values.
  public static func linearToSRGBToneCurve() -> any CIFilter & CILinearToSRGBToneCurve {
    LinearToSRGBToneCurveFilter(generatedName: "CILinearToSRGBToneCurve")
  }

  /// Undoes `srgb_encode`.
  public static func sRGBToneCurveToLinear() -> any CIFilter & CISRGBToneCurveToLinear {
    SRGBToneCurveToLinearFilter(generatedName: "CISRGBToneCurveToLinear")
  }

  /// Adapts the colours from one light to another.
  public static func temperatureAndTint() -> any CIFilter & CITemperatureAndTint {
    TemperatureAndTintFilter(generatedName: "CITemperatureAndTint")
  }

  /// Changes tones along a curve through five points.
  public static func toneCurve() -> any CIFilter & CIToneCurve {
    ToneCurveFilter(generatedName: "CIToneCurve")
  }

  /// Saturates muted colours, and spares vivid ones and skin.
  public static func vibrance() -> any CIFilter & CIVibrance {
    VibranceFilter(generatedName: "CIVibrance")
  }

  /// Tints the picture, as a coloured light would.
  public static func whitePointAdjust() -> any CIFilter & CIWhitePointAdjust {
    WhitePointAdjustFilter(generatedName: "CIWhitePointAdjust")
  }
}

/// The inputs of ``CIFilter/colorAbsoluteDifference()``.
public protocol CIColorAbsoluteDifference: CIFilterProtocol {}

extension CIColorAbsoluteDifference {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The picture to compare with.
  public var inputImage2: CIImage? {
    get { self[object: "inputImage2"] as? CIImage }
    set { self[object: "inputImage2"] = newValue }
  }
}

private final class ColorAbsoluteDifferenceFilter: CIFilter, CIColorAbsoluteDifference {}

/// The inputs of ``CIFilter/colorClamp()``.
public protocol CIColorClamp: CIFilterProtocol {}

extension CIColorClamp {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The least red, green, blue and alpha.
  public var minComponents: CIVector {
    get { self[vector: "inputMinComponents"] }
    set { self[object: "inputMinComponents"] = newValue }
  }
  /// The most red, green, blue and alpha.
  public var maxComponents: CIVector {
    get { self[vector: "inputMaxComponents"] }
    set { self[object: "inputMaxComponents"] = newValue }
  }
}

private final class ColorClampFilter: CIFilter, CIColorClamp {}

/// The inputs of ``CIFilter/colorControls()``.
public protocol CIColorControls: CIFilterProtocol {}

extension CIColorControls {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// 0 gives greys, and more than 1 is more vivid.
  public var saturation: Float {
    get { Float(self[number: "inputSaturation"]) }
    set { self[object: "inputSaturation"] = newValue }
  }
  /// Light to add.
  public var brightness: Float {
    get { Float(self[number: "inputBrightness"]) }
    set { self[object: "inputBrightness"] = newValue }
  }
  /// 0 gives flat grey, and more than 1 adds contrast.
  public var contrast: Float {
    get { Float(self[number: "inputContrast"]) }
    set { self[object: "inputContrast"] = newValue }
  }
}

private final class ColorControlsFilter: CIFilter, CIColorControls {}

/// The inputs of ``CIFilter/colorMatrix()``.
public protocol CIColorMatrix: CIFilterProtocol {}

extension CIColorMatrix {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How much of red, green, blue and alpha goes into red. Numbers left off are 0.
  public var rVector: CIVector {
    get { self[vector: "inputRVector"] }
    set { self[object: "inputRVector"] = newValue }
  }
  /// How much of red, green, blue and alpha goes into green. Numbers left off are 0.
  public var gVector: CIVector {
    get { self[vector: "inputGVector"] }
    set { self[object: "inputGVector"] = newValue }
  }
  /// How much of red, green, blue and alpha goes into blue. Numbers left off are 0.
  public var bVector: CIVector {
    get { self[vector: "inputBVector"] }
    set { self[object: "inputBVector"] = newValue }
  }
  /// How much of red, green, blue and alpha goes into alpha. Numbers left off are 0.
  public var aVector: CIVector {
    get { self[vector: "inputAVector"] }
    set { self[object: "inputAVector"] = newValue }
  }
  /// What is then added to each channel. Numbers left off are 0.
  public var biasVector: CIVector {
    get { self[vector: "inputBiasVector"] }
    set { self[object: "inputBiasVector"] = newValue }
  }
}

private final class ColorMatrixFilter: CIFilter, CIColorMatrix {}

/// The inputs of ``CIFilter/colorPolynomial()``.
public protocol CIColorPolynomial: CIFilterProtocol {}

extension CIColorPolynomial {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The factors of 1, c, c² and c³ for red. Numbers left off are 0.
  public var redCoefficients: CIVector {
    get { self[vector: "inputRedCoefficients"] }
    set { self[object: "inputRedCoefficients"] = newValue }
  }
  /// The factors of 1, c, c² and c³ for green. Numbers left off are 0.
  public var greenCoefficients: CIVector {
    get { self[vector: "inputGreenCoefficients"] }
    set { self[object: "inputGreenCoefficients"] = newValue }
  }
  /// The factors of 1, c, c² and c³ for blue. Numbers left off are 0.
  public var blueCoefficients: CIVector {
    get { self[vector: "inputBlueCoefficients"] }
    set { self[object: "inputBlueCoefficients"] = newValue }
  }
  /// The factors of 1, c, c² and c³ for alpha. Numbers left off are 0.
  public var alphaCoefficients: CIVector {
    get { self[vector: "inputAlphaCoefficients"] }
    set { self[object: "inputAlphaCoefficients"] = newValue }
  }
}

private final class ColorPolynomialFilter: CIFilter, CIColorPolynomial {}

/// The inputs of ``CIFilter/colorThreshold()``.
public protocol CIColorThreshold: CIFilterProtocol {}

extension CIColorThreshold {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Values above this become white, and the rest black.
  public var threshold: Float {
    get { Float(self[number: "inputThreshold"]) }
    set { self[object: "inputThreshold"] = newValue }
  }
}

private final class ColorThresholdFilter: CIFilter, CIColorThreshold {}

/// The inputs of ``CIFilter/colorThresholdOtsu()``.
public protocol CIColorThresholdOtsu: CIFilterProtocol {}

extension CIColorThresholdOtsu {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class ColorThresholdOtsuFilter: CIFilter, CIColorThresholdOtsu {}

/// The inputs of ``CIFilter/exposureAdjust()``.
public protocol CIExposureAdjust: CIFilterProtocol {}

extension CIExposureAdjust {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Stops of light to add. Below 0 the picture gets darker.
  public var ev: Float {
    get { Float(self[number: "inputEV"]) }
    set { self[object: "inputEV"] = newValue }
  }
}

private final class ExposureAdjustFilter: CIFilter, CIExposureAdjust {}

/// The inputs of ``CIFilter/gammaAdjust()``.
public protocol CIGammaAdjust: CIFilterProtocol {}

extension CIGammaAdjust {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Above 1 the middle tones get darker, and below 1 lighter.
  public var power: Float {
    get { Float(self[number: "inputPower"]) }
    set { self[object: "inputPower"] = newValue }
  }
}

private final class GammaAdjustFilter: CIFilter, CIGammaAdjust {}

/// The inputs of ``CIFilter/hueAdjust()``.
public protocol CIHueAdjust: CIFilterProtocol {}

extension CIHueAdjust {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far to turn the colour wheel, from red towards green.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
}

private final class HueAdjustFilter: CIFilter, CIHueAdjust {}

/// The inputs of ``CIFilter/linearToSRGBToneCurve()``.
public protocol CILinearToSRGBToneCurve: CIFilterProtocol {}

extension CILinearToSRGBToneCurve {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class LinearToSRGBToneCurveFilter: CIFilter, CILinearToSRGBToneCurve {}

/// The inputs of ``CIFilter/sRGBToneCurveToLinear()``.
public protocol CISRGBToneCurveToLinear: CIFilterProtocol {}

extension CISRGBToneCurveToLinear {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class SRGBToneCurveToLinearFilter: CIFilter, CISRGBToneCurveToLinear {}

/// The inputs of ``CIFilter/temperatureAndTint()``.
public protocol CITemperatureAndTint: CIFilterProtocol {}

extension CITemperatureAndTint {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The scene's light, as `[kelvins, tint]`.
  public var neutral: CIVector {
    get { self[vector: "inputNeutral"] }
    set { self[object: "inputNeutral"] = newValue }
  }
  /// The light that it should seem to have.
  public var targetNeutral: CIVector {
    get { self[vector: "inputTargetNeutral"] }
    set { self[object: "inputTargetNeutral"] = newValue }
  }
}

private final class TemperatureAndTintFilter: CIFilter, CITemperatureAndTint {}

/// The inputs of ``CIFilter/toneCurve()``.
public protocol CIToneCurve: CIFilterProtocol {}

extension CIToneCurve {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A point of the curve, as `[input, output]`.
  public var point0: CGPoint {
    get { self[vector: "inputPoint0"].cgPointValue }
    set { self[object: "inputPoint0"] = CIVector(cgPoint: newValue) }
  }
  /// A point of the curve, as `[input, output]`.
  public var point1: CGPoint {
    get { self[vector: "inputPoint1"].cgPointValue }
    set { self[object: "inputPoint1"] = CIVector(cgPoint: newValue) }
  }
  /// A point of the curve, as `[input, output]`.
  public var point2: CGPoint {
    get { self[vector: "inputPoint2"].cgPointValue }
    set { self[object: "inputPoint2"] = CIVector(cgPoint: newValue) }
  }
  /// A point of the curve, as `[input, output]`.
  public var point3: CGPoint {
    get { self[vector: "inputPoint3"].cgPointValue }
    set { self[object: "inputPoint3"] = CIVector(cgPoint: newValue) }
  }
  /// A point of the curve, as `[input, output]`.
  public var point4: CGPoint {
    get { self[vector: "inputPoint4"].cgPointValue }
    set { self[object: "inputPoint4"] = CIVector(cgPoint: newValue) }
  }
  /// Whether the effect continues beyond 0 to 1, where otherwise values are clamped.
  public var extrapolate: Bool {
    get { self[number: "inputExtrapolate"] != 0 }
    set { self[object: "inputExtrapolate"] = newValue }
  }
}

private final class ToneCurveFilter: CIFilter, CIToneCurve {}

/// The inputs of ``CIFilter/vibrance()``.
public protocol CIVibrance: CIFilterProtocol {}

extension CIVibrance {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Above 0 muted colours get more vivid, and below 0 greyer.
  public var amount: Float {
    get { Float(self[number: "inputAmount"]) }
    set { self[object: "inputAmount"] = newValue }
  }
}

private final class VibranceFilter: CIFilter, CIVibrance {}

/// The inputs of ``CIFilter/whitePointAdjust()``.
public protocol CIWhitePointAdjust: CIFilterProtocol {}

extension CIWhitePointAdjust {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// What white becomes.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
}

private final class WhitePointAdjustFilter: CIFilter, CIWhitePointAdjust {}
