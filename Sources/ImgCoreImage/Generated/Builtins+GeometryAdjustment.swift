// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Moves, scales, turns and skews the picture by a matrix.
  public static func affineTransform() -> any CIFilter & CIAffineTransform {
    AffineTransformFilter(generatedName: "CIAffineTransform")
  }

  /// Scales the picture about the origin with a cubic filter of your choice.
  public static func bicubicScaleTransform() -> any CIFilter & CIBicubicScaleTransform {
    BicubicScaleTransformFilter(generatedName: "CIBicubicScaleTransform")
  }

  /// Keeps the part of the picture inside a rectangle, where it is.
  public static func crop() -> any CIFilter & CICrop {
    CropFilter(generatedName: "CICrop")
  }

  /// Enlarges a small picture, such as a mask or a depth map, to this one's size and along its edges.
  public static func edgePreserveUpsample() -> any CIFilter & CIEdgePreserveUpsample {
    EdgePreserveUpsampleFilter(generatedName: "CIEdgePreserveUpsampleFilter")
  }

  /// Smooths or enlarges the picture along the edges of a guide.
  public static func guided() -> any CIFilter & CIGuided {
    GuidedFilter(generatedName: "CIGuidedFilter")
  }

  /// Makes the sides of a shape upright and level.
  public static func keystoneCorrectionCombined() -> any CIFilter & CIKeystoneCorrectionCombined {
    KeystoneCorrectionCombinedFilter(generatedName: "CIKeystoneCorrectionCombined")
  }

  /// Makes the top and bottom sides of a shape level.
  public static func keystoneCorrectionHorizontal() -> any CIFilter & CIKeystoneCorrectionHorizontal {
    KeystoneCorrectionHorizontalFilter(generatedName: "CIKeystoneCorrectionHorizontal")
  }

  /// Makes the left and right sides of a shape upright.
  public static func keystoneCorrectionVertical() -> any CIFilter & CIKeystoneCorrectionVertical {
    KeystoneCorrectionVerticalFilter(generatedName: "CIKeystoneCorrectionVertical")
  }

  /// Scales the picture about the origin with a three-lobed Lanczos filter.
  public static func lanczosScaleTransform() -> any CIFilter & CILanczosScaleTransform {
    LanczosScaleTransformFilter(generatedName: "CILanczosScaleTransform")
  }

  /// Scales the picture, giving each pixel the greatest value under it.
  public static func maximumScaleTransform() -> any CIFilter & CIMaximumScaleTransform {
    MaximumScaleTransformFilter(generatedName: "CIMaximumScaleTransform")
  }

  /// Flattens a four-sided shape in the picture, such as a photographed page, into a rectangle.
  public static func perspectiveCorrection() -> any CIFilter & CIPerspectiveCorrection {
    PerspectiveCorrectionFilter(generatedName: "CIPerspectiveCorrection")
  }

  /// Shows the scene as if the camera had pointed another way.
  public static func perspectiveRotate() -> any CIFilter & CIPerspectiveRotate {
    PerspectiveRotateFilter(generatedName: "CIPerspectiveRotate")
  }

  /// Pins the picture's corners to four points, as if it were seen from an angle.
  public static func perspectiveTransform() -> any CIFilter & CIPerspectiveTransform {
    PerspectiveTransformFilter(generatedName: "CIPerspectiveTransform")
  }

  /// Pins the corners of a rectangle in the picture to four points.
  public static func perspectiveTransformWithExtent() -> any CIFilter & CIPerspectiveTransformWithExtent {
    PerspectiveTransformWithExtentFilter(generatedName: "CIPerspectiveTransformWithExtent")
  }

  /// Turns the picture about its centre, and enlarges it just enough to fill its frame.
  public static func straighten() -> any CIFilter & CIStraighten {
    StraightenFilter(generatedName: "CIStraightenFilter")
  }
}

/// The inputs of every filter that moves four corners.
public protocol CIFourCoordinateGeometryFilter: CIFilterProtocol {}

extension CIFourCoordinateGeometryFilter {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The top left corner of the shape.
  public var topLeft: CGPoint {
    get { self[vector: "inputTopLeft"].cgPointValue }
    set { self[object: "inputTopLeft"] = CIVector(cgPoint: newValue) }
  }
  /// The top right corner of the shape.
  public var topRight: CGPoint {
    get { self[vector: "inputTopRight"].cgPointValue }
    set { self[object: "inputTopRight"] = CIVector(cgPoint: newValue) }
  }
  /// The bottom right corner of the shape.
  public var bottomRight: CGPoint {
    get { self[vector: "inputBottomRight"].cgPointValue }
    set { self[object: "inputBottomRight"] = CIVector(cgPoint: newValue) }
  }
  /// The bottom left corner of the shape.
  public var bottomLeft: CGPoint {
    get { self[vector: "inputBottomLeft"].cgPointValue }
    set { self[object: "inputBottomLeft"] = CIVector(cgPoint: newValue) }
  }
}

/// The inputs of ``CIFilter/affineTransform()``.
public protocol CIAffineTransform: CIFilterProtocol {}

extension CIAffineTransform {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// `[a, b, c, d, tx, ty]`, which takes (x, y) to (a x + c y + tx, b x + d y + ty).
  public var transform: CGAffineTransform {
    get { self[vector: "inputTransform"].cgAffineTransformValue }
    set { self[object: "inputTransform"] = newValue }
  }
}

private final class AffineTransformFilter: CIFilter, CIAffineTransform {}

/// The inputs of ``CIFilter/bicubicScaleTransform()``.
public protocol CIBicubicScaleTransform: CIFilterProtocol {}

extension CIBicubicScaleTransform {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// What the height is multiplied by.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
  /// How much more the width is multiplied by.
  public var aspectRatio: Float {
    get { Float(self[number: "inputAspectRatio"]) }
    set { self[object: "inputAspectRatio"] = newValue }
  }
  /// Mitchell and Netravali's B, which blurs.
  public var parameterB: Float {
    get { Float(self[number: "inputB"]) }
    set { self[object: "inputB"] = newValue }
  }
  /// Their C, which sharpens.
  public var parameterC: Float {
    get { Float(self[number: "inputC"]) }
    set { self[object: "inputC"] = newValue }
  }
}

private final class BicubicScaleTransformFilter: CIFilter, CIBicubicScaleTransform {}

/// The inputs of ``CIFilter/crop()``.
public protocol CICrop: CIFilterProtocol {}

extension CICrop {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The part to keep.
  public var rectangle: CGRect {
    get { self[vector: "inputRectangle"].cgRectValue }
    set { self[object: "inputRectangle"] = CIVector(cgRect: newValue) }
  }
}

private final class CropFilter: CIFilter, CICrop {}

/// The inputs of ``CIFilter/edgePreserveUpsample()``.
public protocol CIEdgePreserveUpsample: CIFilterProtocol {}

extension CIEdgePreserveUpsample {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The small picture to enlarge.
  public var smallImage: CIImage? {
    get { self[object: "inputSmallImage"] as? CIImage }
    set { self[object: "inputSmallImage"] = newValue }
  }
  /// The sigma of the weights by distance, in pixels of the small picture.
  public var spatialSigma: Float {
    get { Float(self[number: "inputSpatialSigma"]) }
    set { self[object: "inputSpatialSigma"] = newValue }
  }
  /// The sigma of the weights by difference in luma.
  public var lumaSigma: Float {
    get { Float(self[number: "inputLumaSigma"]) }
    set { self[object: "inputLumaSigma"] = newValue }
  }
}

private final class EdgePreserveUpsampleFilter: CIFilter, CIEdgePreserveUpsample {}

/// The inputs of ``CIFilter/guided()``.
public protocol CIGuided: CIFilterProtocol {}

extension CIGuided {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The picture whose edges to follow. By default, the picture itself.
  public var guideImage: CIImage? {
    get { self[object: "inputGuideImage"] as? CIImage }
    set { self[object: "inputGuideImage"] = newValue }
  }
  /// How far the smoothing reaches, in pixels of the picture.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// The variance in the guide below which detail is smoothed away.
  public var epsilon: Float {
    get { Float(self[number: "inputEpsilon"]) }
    set { self[object: "inputEpsilon"] = newValue }
  }
}

private final class GuidedFilter: CIFilter, CIGuided {}

/// The inputs of ``CIFilter/keystoneCorrectionCombined()``.
public protocol CIKeystoneCorrectionCombined: CIFourCoordinateGeometryFilter {}

extension CIKeystoneCorrectionCombined {
  /// That of the lens, in millimetres on a 35 mm camera.
  public var focalLength: Float {
    get { Float(self[number: "inputFocalLength"]) }
    set { self[object: "inputFocalLength"] = newValue }
  }
}

private final class KeystoneCorrectionCombinedFilter: CIFilter, CIKeystoneCorrectionCombined {}

/// The inputs of ``CIFilter/keystoneCorrectionHorizontal()``.
public protocol CIKeystoneCorrectionHorizontal: CIFourCoordinateGeometryFilter {}

extension CIKeystoneCorrectionHorizontal {
  /// That of the lens, in millimetres on a 35 mm camera.
  public var focalLength: Float {
    get { Float(self[number: "inputFocalLength"]) }
    set { self[object: "inputFocalLength"] = newValue }
  }
}

private final class KeystoneCorrectionHorizontalFilter: CIFilter, CIKeystoneCorrectionHorizontal {}

/// The inputs of ``CIFilter/keystoneCorrectionVertical()``.
public protocol CIKeystoneCorrectionVertical: CIFourCoordinateGeometryFilter {}

extension CIKeystoneCorrectionVertical {
  /// That of the lens, in millimetres on a 35 mm camera.
  public var focalLength: Float {
    get { Float(self[number: "inputFocalLength"]) }
    set { self[object: "inputFocalLength"] = newValue }
  }
}

private final class KeystoneCorrectionVerticalFilter: CIFilter, CIKeystoneCorrectionVertical {}

/// The inputs of ``CIFilter/lanczosScaleTransform()``.
public protocol CILanczosScaleTransform: CIFilterProtocol {}

extension CILanczosScaleTransform {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// What the height is multiplied by.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
  /// How much more the width is multiplied by.
  public var aspectRatio: Float {
    get { Float(self[number: "inputAspectRatio"]) }
    set { self[object: "inputAspectRatio"] = newValue }
  }
}

private final class LanczosScaleTransformFilter: CIFilter, CILanczosScaleTransform {}

/// The inputs of ``CIFilter/maximumScaleTransform()``.
public protocol CIMaximumScaleTransform: CIFilterProtocol {}

extension CIMaximumScaleTransform {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// What the height is multiplied by.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
  /// How much more the width is multiplied by.
  public var aspectRatio: Float {
    get { Float(self[number: "inputAspectRatio"]) }
    set { self[object: "inputAspectRatio"] = newValue }
  }
}

private final class MaximumScaleTransformFilter: CIFilter, CIMaximumScaleTransform {}

/// The inputs of ``CIFilter/perspectiveCorrection()``.
public protocol CIPerspectiveCorrection: CIFourCoordinateGeometryFilter {}

extension CIPerspectiveCorrection {
  /// Whether to keep only the shape.
  public var crop: Bool {
    get { self[number: "inputCrop"] != 0 }
    set { self[object: "inputCrop"] = newValue }
  }
}

private final class PerspectiveCorrectionFilter: CIFilter, CIPerspectiveCorrection {}

/// The inputs of ``CIFilter/perspectiveRotate()``.
public protocol CIPerspectiveRotate: CIFilterProtocol {}

extension CIPerspectiveRotate {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// That of the lens, in millimetres on a 35 mm camera.
  public var focalLength: Float {
    get { Float(self[number: "inputFocalLength"]) }
    set { self[object: "inputFocalLength"] = newValue }
  }
  /// Above 0 it widens the top, which makes a building that leans back stand upright.
  public var pitch: Float {
    get { Float(self[number: "inputPitch"]) }
    set { self[object: "inputPitch"] = newValue }
  }
  /// Above 0 it makes the right side taller.
  public var yaw: Float {
    get { Float(self[number: "inputYaw"]) }
    set { self[object: "inputYaw"] = newValue }
  }
  /// How far the picture turns.
  public var roll: Float {
    get { Float(self[number: "inputRoll"]) }
    set { self[object: "inputRoll"] = newValue }
  }
}

private final class PerspectiveRotateFilter: CIFilter, CIPerspectiveRotate {}

/// The inputs of ``CIFilter/perspectiveTransform()``.
public protocol CIPerspectiveTransform: CIFourCoordinateGeometryFilter {}

private final class PerspectiveTransformFilter: CIFilter, CIPerspectiveTransform {}

/// The inputs of ``CIFilter/perspectiveTransformWithExtent()``.
public protocol CIPerspectiveTransformWithExtent: CIFourCoordinateGeometryFilter {}

extension CIPerspectiveTransformWithExtent {
  /// The rectangle whose corners are pinned.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
}

private final class PerspectiveTransformWithExtentFilter: CIFilter, CIPerspectiveTransformWithExtent {}

/// The inputs of ``CIFilter/straighten()``.
public protocol CIStraighten: CIFilterProtocol {}

extension CIStraighten {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How far to turn.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
}

private final class StraightenFilter: CIFilter, CIStraighten {}
