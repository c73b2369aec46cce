// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Swells or sinks a round part of the picture.
  public static func bumpDistortion() -> any CIFilter & CIBumpDistortion {
    BumpDistortionFilter(generatedName: "CIBumpDistortion")
  }

  /// Swells or sinks the picture along a line.
  public static func bumpDistortionLinear() -> any CIFilter & CIBumpDistortionLinear {
    BumpDistortionLinearFilter(generatedName: "CIBumpDistortionLinear")
  }

  /// Keeps a circle, and draws the pixels on its rim outwards in straight rays.
  public static func circleSplashDistortion() -> any CIFilter & CICircleSplashDistortion {
    CircleSplashDistortionFilter(generatedName: "CICircleSplashDistortion")
  }

  /// Bends the picture round a transparent circle.
  public static func circularWrap() -> any CIFilter & CICircularWrap {
    CircularWrapFilter(generatedName: "CICircularWrap")
  }

  /// Moves each pixel as a second image says.
  public static func displacementDistortion() -> any CIFilter & CIDisplacementDistortion {
    DisplacementDistortionFilter(generatedName: "CIDisplacementDistortion")
  }

  /// Repeats the picture inside itself without end, in a spiral.
  public static func droste() -> any CIFilter & CIDroste {
    DrosteFilter(generatedName: "CIDroste")
  }

  /// Shows the picture through a pane of uneven glass.
  public static func glassDistortion() -> any CIFilter & CIGlassDistortion {
    GlassDistortionFilter(generatedName: "CIGlassDistortion")
  }

  /// Lays a glass rod with round ends on the picture.
  public static func glassLozenge() -> any CIFilter & CIGlassLozenge {
    GlassLozengeFilter(generatedName: "CIGlassLozenge")
  }

  /// Opens a transparent hole, and pushes the picture out of its way.
  public static func holeDistortion() -> any CIFilter & CIHoleDistortion {
    HoleDistortionFilter(generatedName: "CIHoleDistortion")
  }

  /// Keeps a circle, and draws the pixels on its rim outwards in spirals.
  public static func lightTunnel() -> any CIFilter & CILightTunnel {
    LightTunnelFilter(generatedName: "CILightTunnel")
  }

  /// Changes the size by stretching the middle, so that the corners keep their shape.
  public static func ninePartStretched() -> any CIFilter & CINinePartStretched {
    NinePartStretchedFilter(generatedName: "CINinePartStretched")
  }

  /// Changes the size by repeating the middle, so that the corners keep their shape.
  public static func ninePartTiled() -> any CIFilter & CINinePartTiled {
    NinePartTiledFilter(generatedName: "CINinePartTiled")
  }

  /// Pulls a round part of the picture in towards a point.
  public static func pinchDistortion() -> any CIFilter & CIPinchDistortion {
    PinchDistortionFilter(generatedName: "CIPinchDistortion")
  }

  /// Fits the picture to another shape by cropping a little and stretching its sides.
  public static func stretchCrop() -> any CIFilter & CIStretchCrop {
    StretchCropFilter(generatedName: "CIStretchCrop")
  }

  /// Lays a glass ring on the picture.
  public static func torusLensDistortion() -> any CIFilter & CITorusLensDistortion {
    TorusLensDistortionFilter(generatedName: "CITorusLensDistortion")
  }

  /// Winds a round part of the picture into a spiral.
  public static func twirlDistortion() -> any CIFilter & CITwirlDistortion {
    TwirlDistortionFilter(generatedName: "CITwirlDistortion")
  }

  /// Spins the picture like water round a drain, ever faster towards the middle.
  public static func vortexDistortion() -> any CIFilter & CIVortexDistortion {
    VortexDistortionFilter(generatedName: "CIVortexDistortion")
  }
}

/// The inputs of ``CIFilter/bumpDistortion()``.
public protocol CIBumpDistortion: CIFilterProtocol {}

extension CIBumpDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the bump reaches.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How much the middle swells. Below 0 it sinks.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class BumpDistortionFilter: CIFilter, CIBumpDistortion {}

/// The inputs of ``CIFilter/bumpDistortionLinear()``.
public protocol CIBumpDistortionLinear: CIFilterProtocol {}

extension CIBumpDistortionLinear {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A point on the line.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the bump reaches.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The direction of the line. At 0 it is level.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// How much the middle swells. Below 0 it sinks.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class BumpDistortionLinearFilter: CIFilter, CIBumpDistortionLinear {}

/// The inputs of ``CIFilter/circleSplashDistortion()``.
public protocol CICircleSplashDistortion: CIFilterProtocol {}

extension CICircleSplashDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The radius of the part that stays.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class CircleSplashDistortionFilter: CIFilter, CICircleSplashDistortion {}

/// The inputs of ``CIFilter/circularWrap()``.
public protocol CICircularWrap: CIFilterProtocol {}

extension CICircularWrap {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The radius of the circle that the bottom edge lies on.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// Where the middle of the picture goes. At 0 it is on top.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
}

private final class CircularWrapFilter: CIFilter, CICircularWrap {}

/// The inputs of ``CIFilter/displacementDistortion()``.
public protocol CIDisplacementDistortion: CIFilterProtocol {}

extension CIDisplacementDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The map that says how far each pixel moves.
  public var displacementImage: CIImage? {
    get { self[object: "inputDisplacementImage"] as? CIImage }
    set { self[object: "inputDisplacementImage"] = newValue }
  }
  /// The size of the moves.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class DisplacementDistortionFilter: CIFilter, CIDisplacementDistortion {}

/// The inputs of ``CIFilter/droste()``.
public protocol CIDroste: CIFilterProtocol {}

extension CIDroste {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the inset, where the picture repeats.
  public var insetPoint0: CGPoint {
    get { self[vector: "inputInsetPoint0"].cgPointValue }
    set { self[object: "inputInsetPoint0"] = CIVector(cgPoint: newValue) }
  }
  /// The opposite corner.
  public var insetPoint1: CGPoint {
    get { self[vector: "inputInsetPoint1"].cgPointValue }
    set { self[object: "inputInsetPoint1"] = CIVector(cgPoint: newValue) }
  }
  /// The arms of the spiral. With none, the copies nest.
  public var strands: Float {
    get { Float(self[number: "inputStrands"]) }
    set { self[object: "inputStrands"] = newValue }
  }
  /// The copies of the picture in one turn.
  public var periodicity: Float {
    get { Float(self[number: "inputPeriodicity"]) }
    set { self[object: "inputPeriodicity"] = newValue }
  }
  /// How far the result turns.
  public var rotation: Float {
    get { Float(self[number: "inputRotation"]) }
    set { self[object: "inputRotation"] = newValue }
  }
  /// How much the result is enlarged.
  public var zoom: Float {
    get { Float(self[number: "inputZoom"]) }
    set { self[object: "inputZoom"] = newValue }
  }
}

private final class DrosteFilter: CIFilter, CIDroste {}

/// The inputs of ``CIFilter/glassDistortion()``.
public protocol CIGlassDistortion: CIFilterProtocol {}

extension CIGlassDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The height of the glass, repeated. By default it is hammered.
  public var textureImage: CIImage? {
    get { self[object: "inputTexture"] as? CIImage }
    set { self[object: "inputTexture"] = newValue }
  }
  /// Where the middle of the texture goes.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How strongly the glass bends light.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class GlassDistortionFilter: CIFilter, CIGlassDistortion {}

/// The inputs of ``CIFilter/glassLozenge()``.
public protocol CIGlassLozenge: CIFilterProtocol {}

extension CIGlassLozenge {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of one end.
  public var point0: CGPoint {
    get { self[vector: "inputPoint0"].cgPointValue }
    set { self[object: "inputPoint0"] = CIVector(cgPoint: newValue) }
  }
  /// The centre of the other.
  public var point1: CGPoint {
    get { self[vector: "inputPoint1"].cgPointValue }
    set { self[object: "inputPoint1"] = CIVector(cgPoint: newValue) }
  }
  /// Half the thickness of the lens.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The refractive index of the glass.
  public var refraction: Float {
    get { Float(self[number: "inputRefraction"]) }
    set { self[object: "inputRefraction"] = newValue }
  }
}

private final class GlassLozengeFilter: CIFilter, CIGlassLozenge {}

/// The inputs of ``CIFilter/holeDistortion()``.
public protocol CIHoleDistortion: CIFilterProtocol {}

extension CIHoleDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The radius of the hole.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class HoleDistortionFilter: CIFilter, CIHoleDistortion {}

/// The inputs of ``CIFilter/lightTunnel()``.
public protocol CILightTunnel: CIFilterProtocol {}

extension CILightTunnel {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the rays turn while their distance grows 2.7 times.
  public var rotation: Float {
    get { Float(self[number: "inputRotation"]) }
    set { self[object: "inputRotation"] = newValue }
  }
  /// The radius of the part that stays.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
}

private final class LightTunnelFilter: CIFilter, CILightTunnel {}

/// The inputs of ``CIFilter/ninePartStretched()``.
public protocol CINinePartStretched: CIFilterProtocol {}

extension CINinePartStretched {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the middle part.
  public var breakpoint0: CGPoint {
    get { self[vector: "inputBreakpoint0"].cgPointValue }
    set { self[object: "inputBreakpoint0"] = CIVector(cgPoint: newValue) }
  }
  /// The opposite corner.
  public var breakpoint1: CGPoint {
    get { self[vector: "inputBreakpoint1"].cgPointValue }
    set { self[object: "inputBreakpoint1"] = CIVector(cgPoint: newValue) }
  }
  /// What is added to the width and the height. The middle can shrink to nothing.
  public var growAmount: CGPoint {
    get { self[vector: "inputGrowAmount"].cgPointValue }
    set { self[object: "inputGrowAmount"] = CIVector(cgPoint: newValue) }
  }
}

private final class NinePartStretchedFilter: CIFilter, CINinePartStretched {}

/// The inputs of ``CIFilter/ninePartTiled()``.
public protocol CINinePartTiled: CIFilterProtocol {}

extension CINinePartTiled {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the middle part.
  public var breakpoint0: CGPoint {
    get { self[vector: "inputBreakpoint0"].cgPointValue }
    set { self[object: "inputBreakpoint0"] = CIVector(cgPoint: newValue) }
  }
  /// The opposite corner.
  public var breakpoint1: CGPoint {
    get { self[vector: "inputBreakpoint1"].cgPointValue }
    set { self[object: "inputBreakpoint1"] = CIVector(cgPoint: newValue) }
  }
  /// What is added to the width and the height. The middle can shrink to nothing.
  public var growAmount: CGPoint {
    get { self[vector: "inputGrowAmount"].cgPointValue }
    set { self[object: "inputGrowAmount"] = CIVector(cgPoint: newValue) }
  }
  /// Whether every other row of copies is upside down.
  public var flipYTiles: Bool {
    get { self[number: "inputFlipYTiles"] != 0 }
    set { self[object: "inputFlipYTiles"] = newValue }
  }
}

private final class NinePartTiledFilter: CIFilter, CINinePartTiled {}

/// The inputs of ``CIFilter/pinchDistortion()``.
public protocol CIPinchDistortion: CIFilterProtocol {}

extension CIPinchDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pinch reaches.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How hard the picture is pulled in.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
}

private final class PinchDistortionFilter: CIFilter, CIPinchDistortion {}

/// The inputs of ``CIFilter/stretchCrop()``.
public protocol CIStretchCrop: CIFilterProtocol {}

extension CIStretchCrop {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The width and the height of the result.
  public var size: CGPoint {
    get { self[vector: "inputSize"].cgPointValue }
    set { self[object: "inputSize"] = CIVector(cgPoint: newValue) }
  }
  /// How much of the change of shape comes from cropping, and not from stretching.
  public var cropAmount: Float {
    get { Float(self[number: "inputCropAmount"]) }
    set { self[object: "inputCropAmount"] = newValue }
  }
  /// At 0 the middle keeps its proportions, and at 1 all parts stretch alike.
  public var centerStretchAmount: Float {
    get { Float(self[number: "inputCenterStretchAmount"]) }
    set { self[object: "inputCenterStretchAmount"] = newValue }
  }
}

private final class StretchCropFilter: CIFilter, CIStretchCrop {}

/// The inputs of ``CIFilter/torusLensDistortion()``.
public protocol CITorusLensDistortion: CIFilterProtocol {}

extension CITorusLensDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The outer radius of the ring.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The thickness of the ring.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// The refractive index of the glass.
  public var refraction: Float {
    get { Float(self[number: "inputRefraction"]) }
    set { self[object: "inputRefraction"] = newValue }
  }
}

private final class TorusLensDistortionFilter: CIFilter, CITorusLensDistortion {}

/// The inputs of ``CIFilter/twirlDistortion()``.
public protocol CITwirlDistortion: CIFilterProtocol {}

extension CITwirlDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the twirl reaches.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How far the middle turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
}

private final class TwirlDistortionFilter: CIFilter, CITwirlDistortion {}

/// The inputs of ``CIFilter/vortexDistortion()``.
public protocol CIVortexDistortion: CIFilterProtocol {}

extension CIVortexDistortion {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the vortex reaches.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How far the very middle turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
}

private final class VortexDistortionFilter: CIFilter, CIVortexDistortion {}
