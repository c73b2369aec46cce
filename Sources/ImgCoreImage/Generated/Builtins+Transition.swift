// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Unfolds another picture like a folded map.
  public static func accordionFoldTransition() -> any CIFilter & CIAccordionFoldTransition {
    AccordionFoldTransitionFilter(generatedName: "CIAccordionFoldTransition")
  }

  /// Slides the picture away in bars, one after another.
  public static func barsSwipeTransition() -> any CIFilter & CIBarsSwipeTransition {
    BarsSwipeTransitionFilter(generatedName: "CIBarsSwipeTransition")
  }

  /// Scans to another picture with a bar of light.
  public static func copyMachineTransition() -> any CIFilter & CICopyMachineTransition {
    CopyMachineTransitionFilter(generatedName: "CICopyMachineTransition")
  }

  /// Eats the picture away in the order that a mask gives, to show another beneath.
  public static func disintegrateWithMaskTransition() -> any CIFilter & CIDisintegrateWithMaskTransition {
    DisintegrateWithMaskTransitionFilter(generatedName: "CIDisintegrateWithMaskTransition")
  }

  /// Fades one picture into another.
  public static func dissolveTransition() -> any CIFilter & CIDissolveTransition {
    DissolveTransitionFilter(generatedName: "CIDissolveTransition")
  }

  /// Drowns the picture in a burst of light, which clears to show another.
  public static func flashTransition() -> any CIFilter & CIFlashTransition {
    FlashTransitionFilter(generatedName: "CIFlashTransition")
  }

  /// Shows another picture through a turning grid of growing holes.
  public static func modTransition() -> any CIFilter & CIModTransition {
    ModTransitionFilter(generatedName: "CIModTransition")
  }

  /// Rolls the picture back like a glossy page, to show another beneath.
  public static func pageCurlTransition() -> any CIFilter & CIPageCurlTransition {
    PageCurlTransitionFilter(generatedName: "CIPageCurlTransition")
  }

  /// Rolls the picture back like a page, which casts a shadow on another beneath.
  public static func pageCurlWithShadowTransition() -> any CIFilter & CIPageCurlWithShadowTransition {
    PageCurlWithShadowTransitionFilter(generatedName: "CIPageCurlWithShadowTransition")
  }

  /// Spreads a round wave that leaves another picture behind it.
  public static func rippleTransition() -> any CIFilter & CIRippleTransition {
    RippleTransitionFilter(generatedName: "CIRippleTransition")
  }

  /// Wipes to another picture behind a soft edge.
  public static func swipeTransition() -> any CIFilter & CISwipeTransition {
    SwipeTransitionFilter(generatedName: "CISwipeTransition")
  }
}

/// The inputs of every transition.
public protocol CITransitionFilter: CIFilterProtocol {}

extension CITransitionFilter {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The picture to end on. Natively it is scaled to cover the frame.
  public var targetImage: CIImage? {
    get { self[object: "inputTargetImage"] as? CIImage }
    set { self[object: "inputTargetImage"] = newValue }
  }
  /// How far the transition has got.
  public var time: Float {
    get { Float(self[number: "inputTime"]) }
    set { self[object: "inputTime"] = newValue }
  }
}

/// The inputs of ``CIFilter/accordionFoldTransition()``.
public protocol CIAccordionFoldTransition: CITransitionFilter {}

extension CIAccordionFoldTransition {
  /// The height of the part below the folds.
  public var bottomHeight: Float {
    get { Float(self[number: "inputBottomHeight"]) }
    set { self[object: "inputBottomHeight"] = newValue }
  }
  /// How many folds there are.
  public var numberOfFolds: Float {
    get { Float(self[number: "inputNumberOfFolds"]) }
    set { self[object: "inputNumberOfFolds"] = newValue }
  }
  /// How dark the folds are.
  public var foldShadowAmount: Float {
    get { Float(self[number: "inputFoldShadowAmount"]) }
    set { self[object: "inputFoldShadowAmount"] = newValue }
  }
}

private final class AccordionFoldTransitionFilter: CIFilter, CIAccordionFoldTransition {}

/// The inputs of ``CIFilter/barsSwipeTransition()``.
public protocol CIBarsSwipeTransition: CITransitionFilter {}

extension CIBarsSwipeTransition {
  /// The direction from the first bar to the last. At 0 they stand upright and slide down.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The width of a bar.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How far each bar runs ahead of the next.
  public var barOffset: Float {
    get { Float(self[number: "inputBarOffset"]) }
    set { self[object: "inputBarOffset"] = newValue }
  }
}

private final class BarsSwipeTransitionFilter: CIFilter, CIBarsSwipeTransition {}

/// The inputs of ``CIFilter/copyMachineTransition()``.
public protocol CICopyMachineTransition: CITransitionFilter {}

extension CICopyMachineTransition {
  /// The part that is crossed between times 0 and 1.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The colour of the light.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// The direction of travel. At 0 it is to the right.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The width of the light.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// The strength of the light.
  public var opacity: Float {
    get { Float(self[number: "inputOpacity"]) }
    set { self[object: "inputOpacity"] = newValue }
  }
}

private final class CopyMachineTransitionFilter: CIFilter, CICopyMachineTransition {}

/// The inputs of ``CIFilter/disintegrateWithMaskTransition()``.
public protocol CIDisintegrateWithMaskTransition: CITransitionFilter {}

extension CIDisintegrateWithMaskTransition {
  /// The order in which parts give way: the darkest first.
  public var maskImage: CIImage? {
    get { self[object: "inputMaskImage"] as? CIImage }
    set { self[object: "inputMaskImage"] = newValue }
  }
  /// How far the shadow spreads.
  public var shadowRadius: Float {
    get { Float(self[number: "inputShadowRadius"]) }
    set { self[object: "inputShadowRadius"] = newValue }
  }
  /// How dark the shadow is.
  public var shadowDensity: Float {
    get { Float(self[number: "inputShadowDensity"]) }
    set { self[object: "inputShadowDensity"] = newValue }
  }
  /// How far the shadow is moved.
  public var shadowOffset: CGPoint {
    get { self[vector: "inputShadowOffset"].cgPointValue }
    set { self[object: "inputShadowOffset"] = CIVector(cgPoint: newValue) }
  }
}

private final class DisintegrateWithMaskTransitionFilter: CIFilter, CIDisintegrateWithMaskTransition {}

/// The inputs of ``CIFilter/dissolveTransition()``.
public protocol CIDissolveTransition: CITransitionFilter {}

private final class DissolveTransitionFilter: CIFilter, CIDissolveTransition {}

/// The inputs of ``CIFilter/flashTransition()``.
public protocol CIFlashTransition: CITransitionFilter {}

extension CIFlashTransition {
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The part that is crossed between times 0 and 1.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The colour of the light.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// How far the streaks go, in half-diagonals of the area.
  public var maxStriationRadius: Float {
    get { Float(self[number: "inputMaxStriationRadius"]) }
    set { self[object: "inputMaxStriationRadius"] = newValue }
  }
  /// How much the streaks show.
  public var striationStrength: Float {
    get { Float(self[number: "inputStriationStrength"]) }
    set { self[object: "inputStriationStrength"] = newValue }
  }
  /// How much they differ from each other.
  public var striationContrast: Float {
    get { Float(self[number: "inputStriationContrast"]) }
    set { self[object: "inputStriationContrast"] = newValue }
  }
  /// The time from which the light gives way to the second picture.
  public var fadeThreshold: Float {
    get { Float(self[number: "inputFadeThreshold"]) }
    set { self[object: "inputFadeThreshold"] = newValue }
  }
}

private final class FlashTransitionFilter: CIFilter, CIFlashTransition {}

/// The inputs of ``CIFilter/modTransition()``.
public protocol CIModTransition: CITransitionFilter {}

extension CIModTransition {
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How fast the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The distance between holes.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The less it is, the more the holes stretch towards the sides.
  public var compression: Float {
    get { Float(self[number: "inputCompression"]) }
    set { self[object: "inputCompression"] = newValue }
  }
}

private final class ModTransitionFilter: CIFilter, CIModTransition {}

/// The inputs of ``CIFilter/pageCurlTransition()``.
public protocol CIPageCurlTransition: CITransitionFilter {}

extension CIPageCurlTransition {
  /// What is on the back of the page. By default the front shows through it.
  public var backsideImage: CIImage? {
    get { self[object: "inputBacksideImage"] as? CIImage }
    set { self[object: "inputBacksideImage"] = newValue }
  }
  /// A picture of a lit sphere, laid over the surface by its slope. Natively there is a default.
  public var shadingImage: CIImage? {
    get { self[object: "inputShadingImage"] as? CIImage }
    set { self[object: "inputShadingImage"] = newValue }
  }
  /// The part that is crossed between times 0 and 1.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The direction of travel. At 0 it is to the right.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The radius of the roll.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class PageCurlTransitionFilter: CIFilter, CIPageCurlTransition {}

/// The inputs of ``CIFilter/pageCurlWithShadowTransition()``.
public protocol CIPageCurlWithShadowTransition: CITransitionFilter {}

extension CIPageCurlWithShadowTransition {
  /// What is on the back of the page. By default the front shows through it.
  public var backsideImage: CIImage? {
    get { self[object: "inputBacksideImage"] as? CIImage }
    set { self[object: "inputBacksideImage"] = newValue }
  }
  /// The part that is crossed between times 0 and 1.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The direction of travel. At 0 it is to the right.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The radius of the roll.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How far the shadow spreads, as a share of the radius.
  public var shadowSize: Float {
    get { Float(self[number: "inputShadowSize"]) }
    set { self[object: "inputShadowSize"] = newValue }
  }
  /// How dark the shadow is.
  public var shadowAmount: Float {
    get { Float(self[number: "inputShadowAmount"]) }
    set { self[object: "inputShadowAmount"] = newValue }
  }
  /// The part of the page that casts it.
  public var shadowExtent: CGRect {
    get { self[vector: "inputShadowExtent"].cgRectValue }
    set { self[object: "inputShadowExtent"] = CIVector(cgRect: newValue) }
  }
}

private final class PageCurlWithShadowTransitionFilter: CIFilter, CIPageCurlWithShadowTransition {}

/// The inputs of ``CIFilter/rippleTransition()``.
public protocol CIRippleTransition: CITransitionFilter {}

extension CIRippleTransition {
  /// A picture of a lit sphere, laid over the surface by its slope. Natively there is a default.
  public var shadingImage: CIImage? {
    get { self[object: "inputShadingImage"] as? CIImage }
    set { self[object: "inputShadingImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The part that is crossed between times 0 and 1.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The width of the wave.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How far the wave moves the pictures. Below 0 it is a trough.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class RippleTransitionFilter: CIFilter, CIRippleTransition {}

/// The inputs of ``CIFilter/swipeTransition()``.
public protocol CISwipeTransition: CITransitionFilter {}

extension CISwipeTransition {
  /// The part that is crossed between times 0 and 1.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The colour of the edge.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// The direction of travel. At 0 it is to the right.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The width of the soft edge.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// How much that colour shows.
  public var opacity: Float {
    get { Float(self[number: "inputOpacity"]) }
    set { self[object: "inputOpacity"] = newValue }
  }
}

private final class SwipeTransitionFilter: CIFilter, CISwipeTransition {}
