import Foundation
import ImgFilters

/// An immutable list of numbers: a point, a rectangle, a row of a matrix or a convolution's weights.
public final class CIVector: Hashable, Sendable, CustomStringConvertible {
  let numbers: [Double]

  init(_ numbers: [Double]) { self.numbers = numbers }

  private convenience init(of values: CGFloat...) { self.init(values.map { Double($0) }) }

  /// Copies `count` numbers.
  public convenience init(values: UnsafePointer<CGFloat>, count: Int) {
    self.init(UnsafeBufferPointer(start: values, count: max(count, 0)).map { Double($0) })
  }

  /// Makes a vector of one number.
  public convenience init(x: CGFloat) { self.init(of: x) }
  /// Makes a vector of two numbers.
  public convenience init(x: CGFloat, y: CGFloat) { self.init(of: x, y) }
  /// Makes a vector of three numbers.
  public convenience init(x: CGFloat, y: CGFloat, z: CGFloat) { self.init(of: x, y, z) }
  /// Makes a vector of four numbers.
  public convenience init(x: CGFloat, y: CGFloat, z: CGFloat, w: CGFloat) { self.init(of: x, y, z, w) }
  /// Takes a point's x and y.
  public convenience init(cgPoint point: CGPoint) { self.init(of: point.x, point.y) }

  /// Takes a rectangle's x, y, width and height.
  public convenience init(cgRect rect: CGRect) {
    self.init(of: rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)
  }

  /// Takes a transform's six numbers.
  public convenience init(cgAffineTransform matrix: CGAffineTransform) {
    self.init(of: matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty)
  }

  /// Reads a text such as "[1 0 0.5]".
  public convenience init(string representation: String) {
    self.init(representation.split { $0.isWhitespace || "[],".contains($0) }.compactMap { Double($0) })
  }

  /// How many numbers it has.
  public var count: Int { numbers.count }
  /// The first number.
  public var x: CGFloat { value(at: 0) }
  /// The second number.
  public var y: CGFloat { value(at: 1) }
  /// The third number.
  public var z: CGFloat { value(at: 2) }
  /// The fourth number.
  public var w: CGFloat { value(at: 3) }
  /// The first two numbers as a point.
  public var cgPointValue: CGPoint { CGPoint(x: x, y: y) }
  /// The first four numbers as a rectangle.
  public var cgRectValue: CGRect { CGRect(x: x, y: y, width: z, height: w) }
  /// The first six numbers as a transform.
  public var cgAffineTransformValue: CGAffineTransform {
    CGAffineTransform(x, y, z, w, value(at: 4), value(at: 5))
  }
  /// The text that ``init(string:)`` reads.
  public var stringRepresentation: String { "[" + numbers.map(\.literal).joined(separator: " ") + "]" }
  /// The same as ``stringRepresentation``.
  public var description: String { stringRepresentation }

  /// One of its numbers, or 0 past its end.
  public func value(at index: Int) -> CGFloat {
    numbers.indices.contains(index) ? CGFloat(numbers[index]) : 0
  }

  /// Whether both have the same numbers.
  public static func == (first: CIVector, second: CIVector) -> Bool { first.numbers == second.numbers }

  /// Hashes its numbers.
  public func hash(into hasher: inout Hasher) { hasher.combine(numbers) }
}
