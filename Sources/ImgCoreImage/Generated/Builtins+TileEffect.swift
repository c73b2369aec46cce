// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Transforms the picture by a matrix, and repeats its edge pixels without end.
  public static func affineClamp() -> any CIFilter & CIAffineClamp {
    AffineClampFilter(generatedName: "CIAffineClamp")
  }

  /// Transforms the picture by a matrix, and repeats it without end.
  public static func affineTile() -> any CIFilter & CIAffineTile {
    AffineTileFilter(generatedName: "CIAffineTile")
  }

  /// Keeps a rectangle, and repeats its edge pixels without end.
  public static func clamp() -> any CIFilter & CIClamp {
    ClampFilter(generatedName: "CIClamp")
  }

  /// Mirrors half a square of the picture eight times round each point of a grid.
  public static func eightfoldReflectedTile() -> any CIFilter & CIEightfoldReflectedTile {
    EightfoldReflectedTileFilter(generatedName: "CIEightfoldReflectedTile")
  }

  /// Repeats a four-sided part of the picture, mirrored at every side.
  public static func fourfoldReflectedTile() -> any CIFilter & CIFourfoldReflectedTile {
    FourfoldReflectedTileFilter(generatedName: "CIFourfoldReflectedTile")
  }

  /// Repeats a square of the picture in quarter turns.
  public static func fourfoldRotatedTile() -> any CIFilter & CIFourfoldRotatedTile {
    FourfoldRotatedTileFilter(generatedName: "CIFourfoldRotatedTile")
  }

  /// Repeats a four-sided part of the picture side by side.
  public static func fourfoldTranslatedTile() -> any CIFilter & CIFourfoldTranslatedTile {
    FourfoldTranslatedTileFilter(generatedName: "CIFourfoldTranslatedTile")
  }

  /// Repeats a square of the picture, upside down in every other column.
  public static func glideReflectedTile() -> any CIFilter & CIGlideReflectedTile {
    GlideReflectedTileFilter(generatedName: "CIGlideReflectedTile")
  }

  /// Mirrors a wedge of the picture round a point.
  public static func kaleidoscope() -> any CIFilter & CIKaleidoscope {
    KaleidoscopeFilter(generatedName: "CIKaleidoscope")
  }

  /// Shows the picture through a wall of glass blocks.
  public static func opTile() -> any CIFilter & CIOpTile {
    OpTileFilter(generatedName: "CIOpTile")
  }

  /// Skews a square of the picture into a parallelogram, and mirrors that at every side.
  public static func parallelogramTile() -> any CIFilter & CIParallelogramTile {
    ParallelogramTileFilter(generatedName: "CIParallelogramTile")
  }

  /// Lays copies of the picture on a plane seen in perspective.
  public static func perspectiveTile() -> any CIFilter & CIPerspectiveTile {
    PerspectiveTileFilter(generatedName: "CIPerspectiveTile")
  }

  /// Mirrors a triangle of the picture six times round the middle of each hexagon.
  public static func sixfoldReflectedTile() -> any CIFilter & CISixfoldReflectedTile {
    SixfoldReflectedTileFilter(generatedName: "CISixfoldReflectedTile")
  }

  /// Turns a triangle of the picture six times round the middle of each hexagon.
  public static func sixfoldRotatedTile() -> any CIFilter & CISixfoldRotatedTile {
    SixfoldRotatedTileFilter(generatedName: "CISixfoldRotatedTile")
  }

  /// Looks at the picture down a tube of three mirrors.
  public static func triangleKaleidoscope() -> any CIFilter & CITriangleKaleidoscope {
    TriangleKaleidoscopeFilter(generatedName: "CITriangleKaleidoscope")
  }

  /// Repeats a triangle of the picture, upside down in the gaps.
  public static func triangleTile() -> any CIFilter & CITriangleTile {
    TriangleTileFilter(generatedName: "CITriangleTile")
  }

  /// Mirrors a thin triangle of the picture twelve times round the middle of each hexagon.
  public static func twelvefoldReflectedTile() -> any CIFilter & CITwelvefoldReflectedTile {
    TwelvefoldReflectedTileFilter(generatedName: "CITwelvefoldReflectedTile")
  }
}

/// The inputs of ``CIFilter/affineClamp()``.
public protocol CIAffineClamp: CIFilterProtocol {}

extension CIAffineClamp {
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

private final class AffineClampFilter: CIFilter, CIAffineClamp {}

/// The inputs of ``CIFilter/affineTile()``.
public protocol CIAffineTile: CIFilterProtocol {}

extension CIAffineTile {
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

private final class AffineTileFilter: CIFilter, CIAffineTile {}

/// The inputs of ``CIFilter/clamp()``.
public protocol CIClamp: CIFilterProtocol {}

extension CIClamp {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The part to keep.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
}

private final class ClampFilter: CIFilter, CIClamp {}

/// The inputs of ``CIFilter/eightfoldReflectedTile()``.
public protocol CIEightfoldReflectedTile: CIFilterProtocol {}

extension CIEightfoldReflectedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class EightfoldReflectedTileFilter: CIFilter, CIEightfoldReflectedTile {}

/// The inputs of ``CIFilter/fourfoldReflectedTile()``.
public protocol CIFourfoldReflectedTile: CIFilterProtocol {}

extension CIFourfoldReflectedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// The angle between a tile's sides.
  public var acuteAngle: Float {
    get { Float(self[number: "inputAcuteAngle"]) }
    set { self[object: "inputAcuteAngle"] = newValue }
  }
}

private final class FourfoldReflectedTileFilter: CIFilter, CIFourfoldReflectedTile {}

/// The inputs of ``CIFilter/fourfoldRotatedTile()``.
public protocol CIFourfoldRotatedTile: CIFilterProtocol {}

extension CIFourfoldRotatedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class FourfoldRotatedTileFilter: CIFilter, CIFourfoldRotatedTile {}

/// The inputs of ``CIFilter/fourfoldTranslatedTile()``.
public protocol CIFourfoldTranslatedTile: CIFilterProtocol {}

extension CIFourfoldTranslatedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// The angle between a tile's sides.
  public var acuteAngle: Float {
    get { Float(self[number: "inputAcuteAngle"]) }
    set { self[object: "inputAcuteAngle"] = newValue }
  }
}

private final class FourfoldTranslatedTileFilter: CIFilter, CIFourfoldTranslatedTile {}

/// The inputs of ``CIFilter/glideReflectedTile()``.
public protocol CIGlideReflectedTile: CIFilterProtocol {}

extension CIGlideReflectedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class GlideReflectedTileFilter: CIFilter, CIGlideReflectedTile {}

/// The inputs of ``CIFilter/kaleidoscope()``.
public protocol CIKaleidoscope: CIFilterProtocol {}

extension CIKaleidoscope {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// How many times the wedge and its mirror image repeat.
  public var count: Int {
    get { self[integer: "inputCount"] }
    set { self[object: "inputCount"] = newValue }
  }
  /// The centre of the effect.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
}

private final class KaleidoscopeFilter: CIFilter, CIKaleidoscope {}

/// The inputs of ``CIFilter/opTile()``.
public protocol CIOpTile: CIFilterProtocol {}

extension CIOpTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A point where four tiles meet.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How many times its own width each tile shows.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class OpTileFilter: CIFilter, CIOpTile {}

/// The inputs of ``CIFilter/parallelogramTile()``.
public protocol CIParallelogramTile: CIFilterProtocol {}

extension CIParallelogramTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The angle between a tile's sides.
  public var acuteAngle: Float {
    get { Float(self[number: "inputAcuteAngle"]) }
    set { self[object: "inputAcuteAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class ParallelogramTileFilter: CIFilter, CIParallelogramTile {}

/// The inputs of ``CIFilter/perspectiveTile()``.
public protocol CIPerspectiveTile: CIFilterProtocol {}

extension CIPerspectiveTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// Where the top left corner of one copy goes.
  public var topLeft: CGPoint {
    get { self[vector: "inputTopLeft"].cgPointValue }
    set { self[object: "inputTopLeft"] = CIVector(cgPoint: newValue) }
  }
  /// Where the top right corner of one copy goes.
  public var topRight: CGPoint {
    get { self[vector: "inputTopRight"].cgPointValue }
    set { self[object: "inputTopRight"] = CIVector(cgPoint: newValue) }
  }
  /// Where the bottom right corner of one copy goes.
  public var bottomRight: CGPoint {
    get { self[vector: "inputBottomRight"].cgPointValue }
    set { self[object: "inputBottomRight"] = CIVector(cgPoint: newValue) }
  }
  /// Where the bottom left corner of one copy goes.
  public var bottomLeft: CGPoint {
    get { self[vector: "inputBottomLeft"].cgPointValue }
    set { self[object: "inputBottomLeft"] = CIVector(cgPoint: newValue) }
  }
}

private final class PerspectiveTileFilter: CIFilter, CIPerspectiveTile {}

/// The inputs of ``CIFilter/sixfoldReflectedTile()``.
public protocol CISixfoldReflectedTile: CIFilterProtocol {}

extension CISixfoldReflectedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class SixfoldReflectedTileFilter: CIFilter, CISixfoldReflectedTile {}

/// The inputs of ``CIFilter/sixfoldRotatedTile()``.
public protocol CISixfoldRotatedTile: CIFilterProtocol {}

extension CISixfoldRotatedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class SixfoldRotatedTileFilter: CIFilter, CISixfoldRotatedTile {}

/// The inputs of ``CIFilter/triangleKaleidoscope()``.
public protocol CITriangleKaleidoscope: CIFilterProtocol {}

extension CITriangleKaleidoscope {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// The middle of the triangle.
  public var point: CGPoint {
    get { self[vector: "inputPoint"].cgPointValue }
    set { self[object: "inputPoint"] = CIVector(cgPoint: newValue) }
  }
  /// The side of the triangle.
  public var size: Float {
    get { Float(self[number: "inputSize"]) }
    set { self[object: "inputSize"] = newValue }
  }
  /// How far the mirrors turn.
  public var rotation: Float {
    get { Float(self[number: "inputRotation"]) }
    set { self[object: "inputRotation"] = newValue }
  }
  /// The share of the light that each reflection keeps.
  public var decay: Float {
    get { Float(self[number: "inputDecay"]) }
    set { self[object: "inputDecay"] = newValue }
  }
}

private final class TriangleKaleidoscopeFilter: CIFilter, CITriangleKaleidoscope {}

/// The inputs of ``CIFilter/triangleTile()``.
public protocol CITriangleTile: CIFilterProtocol {}

extension CITriangleTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class TriangleTileFilter: CIFilter, CITriangleTile {}

/// The inputs of ``CIFilter/twelvefoldReflectedTile()``.
public protocol CITwelvefoldReflectedTile: CIFilterProtocol {}

extension CITwelvefoldReflectedTile {
  /// The picture to filter.
  public var inputImage: CIImage? {
    get { self[object: "inputImage"] as? CIImage }
    set { self[object: "inputImage"] = newValue }
  }
  /// A corner of the part that is repeated.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// How far the pattern turns.
  public var angle: Float {
    get { Float(self[number: "inputAngle"]) }
    set { self[object: "inputAngle"] = newValue }
  }
  /// The side of a tile.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class TwelvefoldReflectedTileFilter: CIFilter, CITwelvefoldReflectedTile {}
