// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Makes each channel a quadratic in all three.
  public static func colorCrossPolynomial() -> any CIFilter & CIColorCrossPolynomial {
    ColorCrossPolynomialFilter(generatedName: "CIColorCrossPolynomial")
  }

  /// Looks linear light up in a cube of colours.
  public static func colorCube() -> any CIFilter & CIColorCube {
    ColorCubeFilter(generatedName: "CIColorCube")
  }

  /// Looks colours up in a cube made for a colour space.
  public static func colorCubeWithColorSpace() -> any CIFilter & CIColorCubeWithColorSpace {
    ColorCubeWithColorSpaceFilter(generatedName: "CIColorCubeWithColorSpace")
  }

  /// Looks colours up in two cubes, and mixes the results by a mask's luminance.
  public static func colorCubesMixedWithMask() -> any CIFilter & CIColorCubesMixedWithMask {
    ColorCubesMixedWithMaskFilter(generatedName: "CIColorCubesMixedWithMask")
  }

  /// Looks each channel up in its own table.
  public static func colorCurves() -> any CIFilter & CIColorCurves {
    ColorCurvesFilter(generatedName: "CIColorCurves")
  }

  /// Makes a negative.
  public static func colorInvert() -> any CIFilter & CIColorInvert {
    ColorInvertFilter(generatedName: "CIColorInvert")
  }

  /// Replaces each tone by a colour from a gradient.
  public static func colorMap() -> any CIFilter & CIColorMap {
    ColorMapFilter(generatedName: "CIColorMap")
  }

  /// Renders the picture in shades of one colour.
  public static func colorMonochrome() -> any CIFilter & CIColorMonochrome {
    ColorMonochromeFilter(generatedName: "CIColorMonochrome")
  }

  /// Leaves each channel a few values, for flat areas of colour.
  public static func colorPosterize() -> any CIFilter & CIColorPosterize {
    ColorPosterizeFilter(generatedName: "CIColorPosterize")
  }

  /// Undoes `rgb_to_lab`.
  public static func convertLabToRGB() -> any CIFilter & CIConvertLab {
    ConvertLabFilter(generatedName: "CIConvertLabToRGB")
  }

  /// Puts CIELAB's lightness, a and b in the red, green and blue channels.
  public static func convertRGBtoLab() -> any CIFilter & CIConvertLab {
    ConvertLabFilter(generatedName: "CIConvertRGBtoLab")
  }

  /// Adds fine noise, which breaks up bands when tones are rounded.
  public static func dither() -> any CIFilter & CIDither {
    DitherFilter(generatedName: "CIDither")
  }

  /// Takes shadows and colour casts out of a photographed page, and darkens its ink.
  public static func documentEnhancer() -> any CIFilter & CIDocumentEnhancer {
    DocumentEnhancerFilter(generatedName: "CIDocumentEnhancer")
  }

  /// Prints the picture in two colours, one for shadows and one for highlights.
  public static func falseColor() -> any CIFilter & CIFalseColor {
    FalseColorFilter(generatedName: "CIFalseColor")
  }

  /// Shows how different two pictures look at each pixel.
  public static func labDeltaE() -> any CIFilter & CILabDeltaE {
    LabDeltaEFilter(generatedName: "CILabDeltaE")
  }

  /// Makes the picture white, and as opaque as it was light.
  public static func maskToAlpha() -> any CIFilter & CIMaskToAlpha {
    MaskToAlphaFilter(generatedName: "CIMaskToAlpha")
  }

  /// Makes a grey of the greatest of red, green and blue.
  public static func maximumComponent() -> any CIFilter & CIMaximumComponent {
    MaximumComponentFilter(generatedName: "CIMaximumComponent")
  }

  /// Makes a grey of the least of red, green and blue.
  public static func minimumComponent() -> any CIFilter & CIMinimumComponent {
    MinimumComponentFilter(generatedName: "CIMinimumComponent")
  }

  /// Finds where in the picture each colour of a palette lies.
  public static func paletteCentroid() -> any CIFilter & CIPaletteCentroid {
    PaletteCentroidFilter(generatedName: "CIPaletteCentroid")
  }

  /// Replaces each colour by the nearest in a palette.
  public static func palettize() -> any CIFilter & CIPalettize {
    PalettizeFilter(generatedName: "CIPalettize")
  }

  /// Vivid colours and strong contrast, like slide film.
  public static func photoEffectChrome() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectChrome")
  }

  /// Muted colours, like a print left in the sun.
  public static func photoEffectFade() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectFade")
  }

  /// Pale colours and purple shadows, like instant film.
  public static func photoEffectInstant() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectInstant")
  }

  /// Black and white, with gentle contrast.
  public static func photoEffectMono() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectMono")
  }

  /// Hard black and white, as through a red filter: skies and leaves go dark.
  public static func photoEffectNoir() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectNoir")
  }

  /// Blue shadows and yellow highlights, like cross-processed film.
  public static func photoEffectProcess() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectProcess")
  }

  /// Soft black and white, with lifted shadows.
  public static func photoEffectTonal() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectTonal")
  }

  /// Warm colours and deep shadows, like an old transfer print.
  public static func photoEffectTransfer() -> any CIFilter & CIPhotoEffect {
    PhotoEffectFilter(generatedName: "CIPhotoEffectTransfer")
  }

  /// Tones the picture in warm browns, like an old print.
  public static func sepiaTone() -> any CIFilter & CISepiaTone {
    SepiaToneFilter(generatedName: "CISepiaTone")
  }

  /// Colours tones as a thermal camera does heat, from blue through green and yellow to red.
  public static func thermal() -> any CIFilter & CIThermal {
    ThermalFilter(generatedName: "CIThermal")
  }

  /// Darkens towards the corners.
  public static func vignette() -> any CIFilter & CIVignette {
    VignetteFilter(generatedName: "CIVignette")
  }

  /// Darkens everything outside a circle.
  public static func vignetteEffect() -> any CIFilter & CIVignetteEffect {
    VignetteEffectFilter(generatedName: "CIVignetteEffect")
  }

  /// Makes a cold blue negative, like an X-ray film.
  public static func xRay() -> any CIFilter & CIXRay {
    XRayFilter(generatedName: "CIXRay")
  }
}

/// The inputs of ``CIFilter/colorCrossPolynomial()``.
public protocol CIColorCrossPolynomial: CIFilterProtocol {}

extension CIColorCrossPolynomial {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The factors of r, g, b, r², g², b², rg, gb, br and 1 for red. Numbers left off are 0.
  public var redCoefficients: CIVector {
    get { self[vector: "inputRedCoefficients"] }
    set { self[object: "inputRedCoefficients"] = newValue }
  }
  /// The factors of r, g, b, r², g², b², rg, gb, br and 1 for green. Numbers left off are 0.
  public var greenCoefficients: CIVector {
    get { self[vector: "inputGreenCoefficients"] }
    set { self[object: "inputGreenCoefficients"] = newValue }
  }
  /// The factors of r, g, b, r², g², b², rg, gb, br and 1 for blue. Numbers left off are 0.
  public var blueCoefficients: CIVector {
    get { self[vector: "inputBlueCoefficients"] }
    set { self[object: "inputBlueCoefficients"] = newValue }
  }
}

private final class ColorCrossPolynomialFilter: CIFilter, CIColorCrossPolynomial {}

/// The inputs of ``CIFilter/colorCube()``.
public protocol CIColorCube: CIFilterProtocol {}

extension CIColorCube {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How many samples the cube has along each side.
  public var cubeDimension: Float {
    get { Float(self[number: "inputCubeDimension"]) }
    set { self[object: "inputCubeDimension"] = newValue }
  }
  /// The cube.
  public var cubeData: Data {
    get { self[object: "inputCubeData"] as? Data ?? Data() }
    set { self[object: "inputCubeData"] = newValue }
  }
  /// Whether the effect continues beyond 0 to 1, where otherwise values are clamped.
  public var extrapolate: Bool {
    get { self[number: "inputExtrapolate"] != 0 }
    set { self[object: "inputExtrapolate"] = newValue }
  }
}

private final class ColorCubeFilter: CIFilter, CIColorCube {}

/// The inputs of ``CIFilter/colorCubeWithColorSpace()``.
public protocol CIColorCubeWithColorSpace: CIFilterProtocol {}

extension CIColorCubeWithColorSpace {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How many samples the cube has along each side.
  public var cubeDimension: Float {
    get { Float(self[number: "inputCubeDimension"]) }
    set { self[object: "inputCubeDimension"] = newValue }
  }
  /// The cube.
  public var cubeData: Data {
    get { self[object: "inputCubeData"] as? Data ?? Data() }
    set { self[object: "inputCubeData"] = newValue }
  }
  /// Whether the effect continues beyond 0 to 1, where otherwise values are clamped.
  public var extrapolate: Bool {
    get { self[number: "inputExtrapolate"] != 0 }
    set { self[object: "inputExtrapolate"] = newValue }
  }
  /// The colour space that the table was made for.
  public var colorSpace: CGColorSpace? {
    get { self[object: "inputColorSpace"] as? CGColorSpace }
    set { self[object: "inputColorSpace"] = newValue }
  }
}

private final class ColorCubeWithColorSpaceFilter: CIFilter, CIColorCubeWithColorSpace {}

/// The inputs of ``CIFilter/colorCubesMixedWithMask()``.
public protocol CIColorCubesMixedWithMask: CIFilterProtocol {}

extension CIColorCubesMixedWithMask {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Black picks the first cube, and white the second.
  public var maskImage: CIImage? {
    get { self[object: "inputMaskImage"] as? CIImage }
    set { self[object: "inputMaskImage"] = newValue }
  }
  /// How many samples the cube has along each side.
  public var cubeDimension: Float {
    get { Float(self[number: "inputCubeDimension"]) }
    set { self[object: "inputCubeDimension"] = newValue }
  }
  /// The first cube.
  public var cube0Data: Data {
    get { self[object: "inputCube0Data"] as? Data ?? Data() }
    set { self[object: "inputCube0Data"] = newValue }
  }
  /// The second cube.
  public var cube1Data: Data {
    get { self[object: "inputCube1Data"] as? Data ?? Data() }
    set { self[object: "inputCube1Data"] = newValue }
  }
  /// The colour space that the table was made for.
  public var colorSpace: CGColorSpace? {
    get { self[object: "inputColorSpace"] as? CGColorSpace }
    set { self[object: "inputColorSpace"] = newValue }
  }
  /// Whether the effect continues beyond 0 to 1, where otherwise values are clamped.
  public var extrapolate: Bool {
    get { self[number: "inputExtrapolate"] != 0 }
    set { self[object: "inputExtrapolate"] = newValue }
  }
}

private final class ColorCubesMixedWithMaskFilter: CIFilter, CIColorCubesMixedWithMask {}

/// The inputs of ``CIFilter/colorCurves()``.
public protocol CIColorCurves: CIFilterProtocol {}

extension CIColorCurves {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Red, green and blue at each of two or more evenly spaced inputs.
  public var curvesData: Data {
    get { self[object: "inputCurvesData"] as? Data ?? Data() }
    set { self[object: "inputCurvesData"] = newValue }
  }
  /// The inputs at the first and the last entry.
  public var curvesDomain: CIVector {
    get { self[vector: "inputCurvesDomain"] }
    set { self[object: "inputCurvesDomain"] = newValue }
  }
  /// The colour space that the table was made for.
  public var colorSpace: CGColorSpace? {
    get { self[object: "inputColorSpace"] as? CGColorSpace }
    set { self[object: "inputColorSpace"] = newValue }
  }
}

private final class ColorCurvesFilter: CIFilter, CIColorCurves {}

/// The inputs of ``CIFilter/colorInvert()``.
public protocol CIColorInvert: CIFilterProtocol {}

extension CIColorInvert {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class ColorInvertFilter: CIFilter, CIColorInvert {}

/// The inputs of ``CIFilter/colorMap()``.
public protocol CIColorMap: CIFilterProtocol {}

extension CIColorMap {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// From dark to light: colours as `gradient` takes them, or an image read along its middle row.
  public var gradientImage: CIImage? {
    get { self[object: "inputGradientImage"] as? CIImage }
    set { self[object: "inputGradientImage"] = newValue }
  }
}

private final class ColorMapFilter: CIFilter, CIColorMap {}

/// The inputs of ``CIFilter/colorMonochrome()``.
public protocol CIColorMonochrome: CIFilterProtocol {}

extension CIColorMonochrome {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The colour of the middle tones.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// How far to go from the original towards the one colour.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
}

private final class ColorMonochromeFilter: CIFilter, CIColorMonochrome {}

/// The inputs of ``CIFilter/colorPosterize()``.
public protocol CIColorPosterize: CIFilterProtocol {}

extension CIColorPosterize {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How many values each channel keeps.
  public var levels: Float {
    get { Float(self[number: "inputLevels"]) }
    set { self[object: "inputLevels"] = newValue }
  }
}

private final class ColorPosterizeFilter: CIFilter, CIColorPosterize {}

/// The inputs of ``CIFilter/convertLabToRGB()``, ``CIFilter/convertRGBtoLab()``.
public protocol CIConvertLab: CIFilterProtocol {}

extension CIConvertLab {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Whether lightness, from 0 to 100, and a and b, from -128 to 128, are scaled to 0 to 1.
  public var normalize: Bool {
    get { self[number: "inputNormalize"] != 0 }
    set { self[object: "inputNormalize"] = newValue }
  }
}

private final class ConvertLabFilter: CIFilter, CIConvertLab {}

/// The inputs of ``CIFilter/dither()``.
public protocol CIDither: CIFilterProtocol {}

extension CIDither {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The range of the noise, where 1 is from black to white.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
}

private final class DitherFilter: CIFilter, CIDither {}

/// The inputs of ``CIFilter/documentEnhancer()``.
public protocol CIDocumentEnhancer: CIFilterProtocol {}

extension CIDocumentEnhancer {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far to go from the original towards a clean scan.
  public var amount: Float {
    get { Float(self[number: "inputAmount"]) }
    set { self[object: "inputAmount"] = newValue }
  }
}

private final class DocumentEnhancerFilter: CIFilter, CIDocumentEnhancer {}

/// The inputs of ``CIFilter/falseColor()``.
public protocol CIFalseColor: CIFilterProtocol {}

extension CIFalseColor {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// What black becomes.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// What white becomes.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
}

private final class FalseColorFilter: CIFilter, CIFalseColor {}

/// The inputs of ``CIFilter/labDeltaE()``.
public protocol CILabDeltaE: CIFilterProtocol {}

extension CILabDeltaE {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The picture to compare with.
  public var image2: CIImage? {
    get { self[object: "inputImage2"] as? CIImage }
    set { self[object: "inputImage2"] = newValue }
  }
}

private final class LabDeltaEFilter: CIFilter, CILabDeltaE {}

/// The inputs of ``CIFilter/maskToAlpha()``.
public protocol CIMaskToAlpha: CIFilterProtocol {}

extension CIMaskToAlpha {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class MaskToAlphaFilter: CIFilter, CIMaskToAlpha {}

/// The inputs of ``CIFilter/maximumComponent()``.
public protocol CIMaximumComponent: CIFilterProtocol {}

extension CIMaximumComponent {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class MaximumComponentFilter: CIFilter, CIMaximumComponent {}

/// The inputs of ``CIFilter/minimumComponent()``.
public protocol CIMinimumComponent: CIFilterProtocol {}

extension CIMinimumComponent {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class MinimumComponentFilter: CIFilter, CIMinimumComponent {}

/// The inputs of ``CIFilter/paletteCentroid()``.
public protocol CIPaletteCentroid: CIFilterProtocol {}

extension CIPaletteCentroid {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A list of colours, an image of them, or how many of the picture's own main colours to take.
  public var paletteImage: CIImage? {
    get { self[object: "inputPaletteImage"] as? CIImage }
    set { self[object: "inputPaletteImage"] = newValue }
  }
  /// Whether colours are compared as sRGB-encoded values, and not as linear light.
  public var perceptual: Bool {
    get { self[number: "inputPerceptual"] != 0 }
    set { self[object: "inputPerceptual"] = newValue }
  }
}

private final class PaletteCentroidFilter: CIFilter, CIPaletteCentroid {}

/// The inputs of ``CIFilter/palettize()``.
public protocol CIPalettize: CIFilterProtocol {}

extension CIPalettize {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A list of colours, an image of them, or how many of the picture's own main colours to take.
  public var paletteImage: CIImage? {
    get { self[object: "inputPaletteImage"] as? CIImage }
    set { self[object: "inputPaletteImage"] = newValue }
  }
  /// Whether colours are compared as sRGB-encoded values, and not as linear light.
  public var perceptual: Bool {
    get { self[number: "inputPerceptual"] != 0 }
    set { self[object: "inputPerceptual"] = newValue }
  }
}

private final class PalettizeFilter: CIFilter, CIPalettize {}

/// The inputs of ``CIFilter/photoEffectChrome()``, ``CIFilter/photoEffectFade()`` and their kind.
public protocol CIPhotoEffect: CIFilterProtocol {}

extension CIPhotoEffect {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Whether the effect continues beyond 0 to 1, where otherwise values are clamped.
  public var extrapolate: Bool {
    get { self[number: "inputExtrapolate"] != 0 }
    set { self[object: "inputExtrapolate"] = newValue }
  }
}

private final class PhotoEffectFilter: CIFilter, CIPhotoEffect {}

/// The inputs of ``CIFilter/sepiaTone()``.
public protocol CISepiaTone: CIFilterProtocol {}

extension CISepiaTone {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far to go from the original towards sepia.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
}

private final class SepiaToneFilter: CIFilter, CISepiaTone {}

/// The inputs of ``CIFilter/thermal()``.
public protocol CIThermal: CIFilterProtocol {}

extension CIThermal {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class ThermalFilter: CIFilter, CIThermal {}

/// The inputs of ``CIFilter/vignette()``.
public protocol CIVignette: CIFilterProtocol {}

extension CIVignette {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How dark the corners get. Below 0 they get lighter.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
  /// How far in from the corners the darkening reaches.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class VignetteFilter: CIFilter, CIVignette {}

/// The inputs of ``CIFilter/vignetteEffect()``.
public protocol CIVignetteEffect: CIFilterProtocol {}

extension CIVignetteEffect {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The middle of the part that stays as it is.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The distance at which half of the darkening is reached.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How dark the outside gets. Below 0 it gets lighter.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
  /// How gradual the change is.
  public var falloff: Float {
    get { Float(self[number: "inputFalloff"]) }
    set { self[object: "inputFalloff"] = newValue }
  }
}

private final class VignetteEffectFilter: CIFilter, CIVignetteEffect {}

/// The inputs of ``CIFilter/xRay()``.
public protocol CIXRay: CIFilterProtocol {}

extension CIXRay {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class XRayFilter: CIFilter, CIXRay {}
