// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Shows the picture where a mask's alpha is 1, and a background where it is 0.
  public static func blendWithAlphaMask() -> any CIFilter & CIBlendWithMask {
    BlendWithMaskFilter(generatedName: "CIBlendWithAlphaMask")
  }

  /// Shows the picture where a mask's blue is 1, and a background where it is 0.
  public static func blendWithBlueMask() -> any CIFilter & CIBlendWithMask {
    BlendWithMaskFilter(generatedName: "CIBlendWithBlueMask")
  }

  /// Shows the picture where a mask is white, and a background where it is black.
  public static func blendWithMask() -> any CIFilter & CIBlendWithMask {
    BlendWithMaskFilter(generatedName: "CIBlendWithMask")
  }

  /// Shows the picture where a mask's red is 1, and a background where it is 0.
  public static func blendWithRedMask() -> any CIFilter & CIBlendWithMask {
    BlendWithMaskFilter(generatedName: "CIBlendWithRedMask")
  }

  /// Makes the light parts glow.
  public static func bloom() -> any CIFilter & CIBloom {
    BloomFilter(generatedName: "CIBloom")
  }

  /// Traces edges as thin white lines on black.
  public static func cannyEdgeDetector() -> any CIFilter & CICannyEdgeDetector {
    CannyEdgeDetectorFilter(generatedName: "CICannyEdgeDetector")
  }

  /// Gives flat, bright colours, printed dots and black outlines.
  public static func comicEffect() -> any CIFilter & CIComicEffect {
    ComicEffectFilter(generatedName: "CIComicEffect")
  }

  /// Replaces each pixel by a weighted sum of a 3 x 3 block.
  public static func convolution3X3() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolution3X3")
  }

  /// Replaces each pixel by a weighted sum of a 5 x 5 block.
  public static func convolution5X5() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolution5X5")
  }

  /// Replaces each pixel by a weighted sum of a 7 x 7 block.
  public static func convolution7X7() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolution7X7")
  }

  /// Replaces each pixel by a weighted sum of a 9 x 1 block.
  public static func convolution9Horizontal() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolution9Horizontal")
  }

  /// Replaces each pixel by a weighted sum of a 1 x 9 block.
  public static func convolution9Vertical() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolution9Vertical")
  }

  /// Replaces each pixel by a weighted sum of a 3 x 3 block, and keeps alpha.
  public static func convolutionRGB3X3() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolutionRGB3X3")
  }

  /// Replaces each pixel by a weighted sum of a 5 x 5 block, and keeps alpha.
  public static func convolutionRGB5X5() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolutionRGB5X5")
  }

  /// Replaces each pixel by a weighted sum of a 7 x 7 block, and keeps alpha.
  public static func convolutionRGB7X7() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolutionRGB7X7")
  }

  /// Replaces each pixel by a weighted sum of a 9 x 1 block, and keeps alpha.
  public static func convolutionRGB9Horizontal() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolutionRGB9Horizontal")
  }

  /// Replaces each pixel by a weighted sum of a 1 x 9 block, and keeps alpha.
  public static func convolutionRGB9Vertical() -> any CIFilter & CIConvolution {
    ConvolutionFilter(generatedName: "CIConvolutionRGB9Vertical")
  }

  /// Breaks the picture into irregular polygons of one colour each.
  public static func crystallize() -> any CIFilter & CICrystallize {
    CrystallizeFilter(generatedName: "CICrystallize")
  }

  /// Keeps a band in focus and blurs the rest, so that a scene looks like a model.
  public static func depthOfField() -> any CIFilter & CIDepthOfField {
    DepthOfFieldFilter(generatedName: "CIDepthOfField")
  }

  /// Cuts white strokes along the light side of each edge.
  public static func edgeWork() -> any CIFilter & CIEdgeWork {
    EdgeWorkFilter(generatedName: "CIEdgeWork")
  }

  /// Shows the edges in colour on black.
  public static func edges() -> any CIFilter & CIEdges {
    EdgesFilter(generatedName: "CIEdges")
  }

  /// Shows how fast luminance rises: to the right in red, and upwards in green.
  public static func gaborGradients() -> any CIFilter & CIGaborGradients {
    GaborGradientsFilter(generatedName: "CIGaborGradients")
  }

  /// Lets the dark parts bleed into the highlights.
  public static func gloom() -> any CIFilter & CIGloom {
    GloomFilter(generatedName: "CIGloom")
  }

  /// Raises the white shapes of a mask into rounded hills, ready for `shade`.
  public static func heightFieldFromMask() -> any CIFilter & CIHeightFieldFromMask {
    HeightFieldFromMaskFilter(generatedName: "CIHeightFieldFromMask")
  }

  /// Turns the picture into hexagons, each with the colour at its middle.
  public static func hexagonalPixellate() -> any CIFilter & CIHexagonalPixellate {
    HexagonalPixellateFilter(generatedName: "CIHexagonalPixellate")
  }

  /// Brings out detail in the darkest and the lightest parts.
  public static func highlightShadowAdjust() -> any CIFilter & CIHighlightShadowAdjust {
    HighlightShadowAdjustFilter(generatedName: "CIHighlightShadowAdjust")
  }

  /// Draws the edges in black ink.
  public static func lineOverlay() -> any CIFilter & CILineOverlay {
    LineOverlayFilter(generatedName: "CILineOverlay")
  }

  /// Mixes the picture with a background.
  public static func mix() -> any CIFilter & CIMix {
    MixFilter(generatedName: "CIMix")
  }

  /// Turns the picture into squares, each with the colour at its middle.
  public static func pixellate() -> any CIFilter & CIPixellate {
    PixellateFilter(generatedName: "CIPixellate")
  }

  /// Paints the picture in overlapping round dots.
  public static func pointillize() -> any CIFilter & CIPointillize {
    PointillizeFilter(generatedName: "CIPointillize")
  }

  /// Makes the next transform or distortion copy pixels, and not interpolate them.
  public static func sampleNearest() -> any CIFilter & CISampleNearest {
    SampleNearestFilter(generatedName: "CISampleNearest")
  }

  /// Lights a height field as if it were made of a material.
  public static func shadedMaterial() -> any CIFilter & CIShadedMaterial {
    ShadedMaterialFilter(generatedName: "CIShadedMaterial")
  }

  /// Shows how fast luminance rises: to the right in red, and upwards in green.
  public static func sobelGradients() -> any CIFilter & CISobelGradients {
    SobelGradientsFilter(generatedName: "CISobelGradients")
  }

  /// Prints three ranges of colour in flat inks.
  public static func spotColor() -> any CIFilter & CISpotColor {
    SpotColorFilter(generatedName: "CISpotColor")
  }

  /// Lights the picture with one lamp, and leaves the rest dark.
  public static func spotLight() -> any CIFilter & CISpotLight {
    SpotLightFilter(generatedName: "CISpotLight")
  }
}

/// The inputs of ``CIFilter/blendWithAlphaMask()``, ``CIFilter/blendWithBlueMask()`` and their kind.
public protocol CIBlendWithMask: CIFilterProtocol {}

extension CIBlendWithMask {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The other picture. Without one, transparency.
  public var backgroundImage: CIImage? {
    get { self[object: "inputBackgroundImage"] as? CIImage }
    set { self[object: "inputBackgroundImage"] = newValue }
  }
  /// White where the picture shows, and black where the background does.
  public var maskImage: CIImage? {
    get { self[object: "inputMaskImage"] as? CIImage }
    set { self[object: "inputMaskImage"] = newValue }
  }
}

private final class BlendWithMaskFilter: CIFilter, CIBlendWithMask {}

/// The inputs of ``CIFilter/bloom()``.
public protocol CIBloom: CIFilterProtocol {}

extension CIBloom {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far it spreads, as the sigma of a blur.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How strong it is.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
}

private final class BloomFilter: CIFilter, CIBloom {}

/// The inputs of ``CIFilter/cannyEdgeDetector()``.
public protocol CICannyEdgeDetector: CIFilterProtocol {}

extension CICannyEdgeDetector {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The sigma of the blur that hides finer detail.
  public var gaussianSigma: Float {
    get { Float(self[number: "inputGaussianSigma"]) }
    set { self[object: "inputGaussianSigma"] = newValue }
  }
  /// Whether to measure sRGB-encoded values, and not light.
  public var perceptual: Bool {
    get { self[number: "inputPerceptual"] != 0 }
    set { self[object: "inputPerceptual"] = newValue }
  }
  /// The least slope that starts an edge.
  public var thresholdHigh: Float {
    get { Float(self[number: "inputThresholdHigh"]) }
    set { self[object: "inputThresholdHigh"] = newValue }
  }
  /// The least slope that continues an edge.
  public var thresholdLow: Float {
    get { Float(self[number: "inputThresholdLow"]) }
    set { self[object: "inputThresholdLow"] = newValue }
  }
  /// How many pixels an edge can be continued.
  public var hysteresisPasses: Int {
    get { self[integer: "inputHysteresisPasses"] }
    set { self[object: "inputHysteresisPasses"] = newValue }
  }
}

private final class CannyEdgeDetectorFilter: CIFilter, CICannyEdgeDetector {}

/// The inputs of ``CIFilter/comicEffect()``.
public protocol CIComicEffect: CIFilterProtocol {}

extension CIComicEffect {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class ComicEffectFilter: CIFilter, CIComicEffect {}

/// The inputs of ``CIFilter/convolution3X3()``, ``CIFilter/convolution5X5()`` and their kind.
public protocol CIConvolution: CIFilterProtocol {}

extension CIConvolution {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The 9 weights, in rows from the top left.
  public var weights: CIVector {
    get { self[vector: "inputWeights"] }
    set { self[object: "inputWeights"] = newValue }
  }
  /// What to add to the sum.
  public var bias: Float {
    get { Float(self[number: "inputBias"]) }
    set { self[object: "inputBias"] = newValue }
  }
}

private final class ConvolutionFilter: CIFilter, CIConvolution {}

/// The inputs of ``CIFilter/crystallize()``.
public protocol CICrystallize: CIFilterProtocol {}

extension CICrystallize {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The spacing of the crystals.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The point that the pattern is fixed to.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
}

private final class CrystallizeFilter: CIFilter, CICrystallize {}

/// The inputs of ``CIFilter/depthOfField()``.
public protocol CIDepthOfField: CIFilterProtocol {}

extension CIDepthOfField {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// One end of the line that is in focus.
  public var point0: CGPoint {
    get { self[vector: "inputPoint0"].cgPointValue }
    set { self[object: "inputPoint0"] = CIVector(cgPoint: newValue) }
  }
  /// The other end. A longer line has a wider band in focus.
  public var point1: CGPoint {
    get { self[vector: "inputPoint1"].cgPointValue }
    set { self[object: "inputPoint1"] = CIVector(cgPoint: newValue) }
  }
  /// The saturation of the part in focus.
  public var saturation: Float {
    get { Float(self[number: "inputSaturation"]) }
    set { self[object: "inputSaturation"] = newValue }
  }
  /// The radius of that unsharp mask.
  public var unsharpMaskRadius: Float {
    get { Float(self[number: "inputUnsharpMaskRadius"]) }
    set { self[object: "inputUnsharpMaskRadius"] = newValue }
  }
  /// The intensity of an unsharp mask on that part.
  public var unsharpMaskIntensity: Float {
    get { Float(self[number: "inputUnsharpMaskIntensity"]) }
    set { self[object: "inputUnsharpMaskIntensity"] = newValue }
  }
  /// The sigma of the blur far from the line.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class DepthOfFieldFilter: CIFilter, CIDepthOfField {}

/// The inputs of ``CIFilter/edgeWork()``.
public protocol CIEdgeWork: CIFilterProtocol {}

extension CIEdgeWork {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The thickness of the cuts.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class EdgeWorkFilter: CIFilter, CIEdgeWork {}

/// The inputs of ``CIFilter/edges()``.
public protocol CIEdges: CIFilterProtocol {}

extension CIEdges {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How bright the edges are.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
}

private final class EdgesFilter: CIFilter, CIEdges {}

/// The inputs of ``CIFilter/gaborGradients()``.
public protocol CIGaborGradients: CIFilterProtocol {}

extension CIGaborGradients {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class GaborGradientsFilter: CIFilter, CIGaborGradients {}

/// The inputs of ``CIFilter/gloom()``.
public protocol CIGloom: CIFilterProtocol {}

extension CIGloom {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far it spreads, as the sigma of a blur.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How strong it is.
  public var intensity: Float {
    get { Float(self[number: "inputIntensity"]) }
    set { self[object: "inputIntensity"] = newValue }
  }
}

private final class GloomFilter: CIFilter, CIGloom {}

/// The inputs of ``CIFilter/heightFieldFromMask()``.
public protocol CIHeightFieldFromMask: CIFilterProtocol {}

extension CIHeightFieldFromMask {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far in from its edge a shape keeps rising.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class HeightFieldFromMaskFilter: CIFilter, CIHeightFieldFromMask {}

/// The inputs of ``CIFilter/hexagonalPixellate()``.
public protocol CIHexagonalPixellate: CIFilterProtocol {}

extension CIHexagonalPixellate {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of one hexagon.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The distance between the centres of two hexagons.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class HexagonalPixellateFilter: CIFilter, CIHexagonalPixellate {}

/// The inputs of ``CIFilter/highlightShadowAdjust()``.
public protocol CIHighlightShadowAdjust: CIFilterProtocol {}

extension CIHighlightShadowAdjust {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The size of the detail that keeps its contrast.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How much to lift the shadows. Below 0 they deepen.
  public var shadowAmount: Float {
    get { Float(self[number: "inputShadowAmount"]) }
    set { self[object: "inputShadowAmount"] = newValue }
  }
  /// How much of the highlights to keep.
  public var highlightAmount: Float {
    get { Float(self[number: "inputHighlightAmount"]) }
    set { self[object: "inputHighlightAmount"] = newValue }
  }
}

private final class HighlightShadowAdjustFilter: CIFilter, CIHighlightShadowAdjust {}

/// The inputs of ``CIFilter/lineOverlay()``.
public protocol CILineOverlay: CIFilterProtocol {}

extension CILineOverlay {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Differences of light below this count as noise.
  public var nrNoiseLevel: Float {
    get { Float(self[number: "inputNRNoiseLevel"]) }
    set { self[object: "inputNRNoiseLevel"] = newValue }
  }
  /// How much larger differences are strengthened.
  public var nrSharpness: Float {
    get { Float(self[number: "inputNRSharpness"]) }
    set { self[object: "inputNRSharpness"] = newValue }
  }
  /// What the strength of each edge is multiplied by.
  public var edgeIntensity: Float {
    get { Float(self[number: "inputEdgeIntensity"]) }
    set { self[object: "inputEdgeIntensity"] = newValue }
  }
  /// The strength from which an edge is drawn.
  public var threshold: Float {
    get { Float(self[number: "inputThreshold"]) }
    set { self[object: "inputThreshold"] = newValue }
  }
  /// How quickly the lines reach full black.
  public var contrast: Float {
    get { Float(self[number: "inputContrast"]) }
    set { self[object: "inputContrast"] = newValue }
  }
}

private final class LineOverlayFilter: CIFilter, CILineOverlay {}

/// The inputs of ``CIFilter/mix()``.
public protocol CIMix: CIFilterProtocol {}

extension CIMix {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The other picture. Without one, transparency.
  public var backgroundImage: CIImage? {
    get { self[object: "inputBackgroundImage"] as? CIImage }
    set { self[object: "inputBackgroundImage"] = newValue }
  }
  /// The share of this picture. The rest is the background.
  public var amount: Float {
    get { Float(self[number: "inputAmount"]) }
    set { self[object: "inputAmount"] = newValue }
  }
}

private final class MixFilter: CIFilter, CIMix {}

/// The inputs of ``CIFilter/pixellate()``.
public protocol CIPixellate: CIFilterProtocol {}

extension CIPixellate {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A point where four squares meet.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The side of a square.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class PixellateFilter: CIFilter, CIPixellate {}

/// The inputs of ``CIFilter/pointillize()``.
public protocol CIPointillize: CIFilterProtocol {}

extension CIPointillize {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The width of a dot.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The point that the pattern is fixed to.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
}

private final class PointillizeFilter: CIFilter, CIPointillize {}

/// The inputs of ``CIFilter/sampleNearest()``.
public protocol CISampleNearest: CIFilterProtocol {}

extension CISampleNearest {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class SampleNearestFilter: CIFilter, CISampleNearest {}

/// The inputs of ``CIFilter/shadedMaterial()``.
public protocol CIShadedMaterial: CIFilterProtocol {}

extension CIShadedMaterial {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A picture of a ball of the material, which fills it.
  public var shadingImage: CIImage? {
    get { self[object: "inputShadingImage"] as? CIImage }
    set { self[object: "inputShadingImage"] = newValue }
  }
  /// The height of white, where black is at 0.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class ShadedMaterialFilter: CIFilter, CIShadedMaterial {}

/// The inputs of ``CIFilter/sobelGradients()``.
public protocol CISobelGradients: CIFilterProtocol {}

extension CISobelGradients {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
}

private final class SobelGradientsFilter: CIFilter, CISobelGradients {}

/// The inputs of ``CIFilter/spotColor()``.
public protocol CISpotColor: CIFilterProtocol {}

extension CISpotColor {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The middle of range 1.
  public var centerColor1: CIColor {
    get { self[object: "inputCenterColor1"] as? CIColor ?? .clear }
    set { self[object: "inputCenterColor1"] = newValue }
  }
  /// What replaces that range.
  public var replacementColor1: CIColor {
    get { self[object: "inputReplacementColor1"] as? CIColor ?? .clear }
    set { self[object: "inputReplacementColor1"] = newValue }
  }
  /// How far that range reaches.
  public var closeness1: Float {
    get { Float(self[number: "inputCloseness1"]) }
    set { self[object: "inputCloseness1"] = newValue }
  }
  /// How sharply that range ends.
  public var contrast1: Float {
    get { Float(self[number: "inputContrast1"]) }
    set { self[object: "inputContrast1"] = newValue }
  }
  /// The middle of range 2.
  public var centerColor2: CIColor {
    get { self[object: "inputCenterColor2"] as? CIColor ?? .clear }
    set { self[object: "inputCenterColor2"] = newValue }
  }
  /// What replaces that range.
  public var replacementColor2: CIColor {
    get { self[object: "inputReplacementColor2"] as? CIColor ?? .clear }
    set { self[object: "inputReplacementColor2"] = newValue }
  }
  /// How far that range reaches.
  public var closeness2: Float {
    get { Float(self[number: "inputCloseness2"]) }
    set { self[object: "inputCloseness2"] = newValue }
  }
  /// How sharply that range ends.
  public var contrast2: Float {
    get { Float(self[number: "inputContrast2"]) }
    set { self[object: "inputContrast2"] = newValue }
  }
  /// The middle of range 3.
  public var centerColor3: CIColor {
    get { self[object: "inputCenterColor3"] as? CIColor ?? .clear }
    set { self[object: "inputCenterColor3"] = newValue }
  }
  /// What replaces that range.
  public var replacementColor3: CIColor {
    get { self[object: "inputReplacementColor3"] as? CIColor ?? .clear }
    set { self[object: "inputReplacementColor3"] = newValue }
  }
  /// How far that range reaches.
  public var closeness3: Float {
    get { Float(self[number: "inputCloseness3"]) }
    set { self[object: "inputCloseness3"] = newValue }
  }
  /// How sharply that range ends.
  public var contrast3: Float {
    get { Float(self[number: "inputContrast3"]) }
    set { self[object: "inputContrast3"] = newValue }
  }
}

private final class SpotColorFilter: CIFilter, CISpotColor {}

/// The inputs of ``CIFilter/spotLight()``.
public protocol CISpotLight: CIFilterProtocol {}

extension CISpotLight {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Where the lamp is: `[x, y, height above the picture]`.
  public var lightPosition: CIVector {
    get { self[vector: "inputLightPosition"] }
    set { self[object: "inputLightPosition"] = newValue }
  }
  /// What it points at: `[x, y, height above the picture]`.
  public var lightPointsAt: CIVector {
    get { self[vector: "inputLightPointsAt"] }
    set { self[object: "inputLightPointsAt"] = newValue }
  }
  /// What the light on the beam's axis is multiplied by.
  public var brightness: Float {
    get { Float(self[number: "inputBrightness"]) }
    set { self[object: "inputBrightness"] = newValue }
  }
  /// How wide the beam is.
  public var concentration: Float {
    get { Float(self[number: "inputConcentration"]) }
    set { self[object: "inputConcentration"] = newValue }
  }
  /// The colour of the light.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
}

private final class SpotLightFilter: CIFilter, CISpotLight {}
