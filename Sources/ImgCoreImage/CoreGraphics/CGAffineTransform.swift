import Foundation

/// A matrix that takes (x, y) to (a x + c y + tx, b x + d y + ty).
public struct CGAffineTransform: Hashable, Sendable {
  /// The transform that changes nothing.
  public static let identity = CGAffineTransform(scaleX: 1, y: 1)

  /// How much of x goes into x.
  public var a: CGFloat
  /// How much of x goes into y.
  public var b: CGFloat
  /// How much of y goes into x.
  public var c: CGFloat
  /// How much of y goes into y.
  public var d: CGFloat
  /// What is added to x.
  public var tx: CGFloat
  /// What is added to y.
  public var ty: CGFloat

  /// Whether it changes nothing.
  public var isIdentity: Bool { self == .identity }

  /// Makes a transform from its six numbers.
  public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
    (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
  }

  /// Makes a transform from its six numbers.
  public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
    self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
  }

  /// Makes a transform of zeros, which is not the ``identity``.
  public init() { self.init(0, 0, 0, 0, 0, 0) }

  /// Makes a scaling about the origin.
  public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }

  /// Makes a move.
  public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }

  /// Makes a turn about the origin, anticlockwise and in radians.
  public init(rotationAngle angle: CGFloat) {
    self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0)
  }

  /// This transform, and then the other.
  public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
    let linear = CGAffineTransform(other.a, other.b, other.c, other.d, 0, 0)
    let (across, up) = (CGPoint(x: a, y: b).applying(linear), CGPoint(x: c, y: d).applying(linear))
    let shift = CGPoint(x: tx, y: ty).applying(other)
    return CGAffineTransform(across.x, across.y, up.x, up.y, shift.x, shift.y)
  }

  /// A scaling, and then this transform.
  public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: x, y: y).concatenating(self)
  }

  /// A move, and then this transform.
  public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: x, y: y).concatenating(self)
  }

  /// A turn, and then this transform.
  public func rotated(by angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle).concatenating(self)
  }

  /// The transform that undoes this one. If there is none, this one.
  public func inverted() -> CGAffineTransform {
    let determinant: CGFloat = a * d - b * c
    guard determinant != 0 else { return self }
    return CGAffineTransform(d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0)
      .translatedBy(x: -tx, y: -ty)
  }
}

extension CGPoint {
  /// Where the transform takes this point.
  public func applying(_ transform: CGAffineTransform) -> CGPoint {
    let across: CGFloat = transform.a * x + transform.c * y
    let up: CGFloat = transform.b * x + transform.d * y
    return CGPoint(x: across + transform.tx, y: up + transform.ty)
  }
}

extension CGSize {
  /// This size under the transform, without its move.
  public func applying(_ transform: CGAffineTransform) -> CGSize {
    var linear = transform
    (linear.tx, linear.ty) = (0, 0)
    let corner = CGPoint(x: width, y: height).applying(linear)
    return CGSize(width: corner.x, height: corner.y)
  }
}

extension CGRect {
  /// The smallest rectangle around this one's transformed corners.
  public func applying(_ transform: CGAffineTransform) -> CGRect {
    guard !isNull, !isInfinite else { return self }
    let corners = [(minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY)].map { x, y in
      CGRect(origin: CGPoint(x: x, y: y).applying(transform), size: .zero)
    }
    return corners.reduce(corners[0]) { $0.union($1) }
  }
}
