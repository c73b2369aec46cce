import Foundation
import ImgFilters

/// An immutable colour with straight alpha, in sRGB unless it is given another space.
public final class CIColor: Hashable, Sendable, CustomStringConvertible {
  /// Opaque black.
  public static let black = CIColor([0, 0, 0, 1])
  /// Opaque white.
  public static let white = CIColor([1, 1, 1, 1])
  /// Opaque grey.
  public static let gray = CIColor([0.5, 0.5, 0.5, 1])
  /// Opaque red.
  public static let red = CIColor([1, 0, 0, 1])
  /// Opaque green.
  public static let green = CIColor([0, 1, 0, 1])
  /// Opaque blue.
  public static let blue = CIColor([0, 0, 1, 1])
  /// Opaque cyan.
  public static let cyan = CIColor([0, 1, 1, 1])
  /// Opaque magenta.
  public static let magenta = CIColor([1, 0, 1, 1])
  /// Opaque yellow.
  public static let yellow = CIColor([1, 1, 0, 1])
  /// Transparent.
  public static let clear = CIColor([0, 0, 0, 0])

  /// What its components mean.
  public let colorSpace: CGColorSpace
  private let numbers: [Double]

  /// Components that are left off are those of opaque black.
  init(_ numbers: [Double], in colorSpace: CGColorSpace = .standard) {
    self.numbers = (0..<4).map { $0 < numbers.count ? numbers[$0] : $0 == 3 ? 1 : 0 }
    self.colorSpace = colorSpace
  }

  /// Makes a colour from sRGB-encoded components.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat = 1) {
    self.init([red, green, blue, alpha].map { Double($0) })
  }

  /// Makes a colour in a space. Nil if that is grey.
  public convenience init?(
    red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat = 1, colorSpace: CGColorSpace
  ) {
    guard colorSpace.numberOfComponents == 3 else { return nil }
    self.init([red, green, blue, alpha].map { Double($0) }, in: colorSpace)
  }

  /// Reads a text such as "0.5 0.7 0.3 1".
  public convenience init(string representation: String) {
    self.init(CIVector(string: representation).numbers)
  }

  /// The red component.
  public var red: CGFloat { CGFloat(numbers[0]) }
  /// The green component.
  public var green: CGFloat { CGFloat(numbers[1]) }
  /// The blue component.
  public var blue: CGFloat { CGFloat(numbers[2]) }
  /// The opacity.
  public var alpha: CGFloat { CGFloat(numbers[3]) }
  /// Red, green, blue and alpha.
  public var components: [CGFloat] { [red, green, blue, alpha] }
  /// Always 4.
  public var numberOfComponents: Int { numbers.count }
  /// The text that ``init(string:)`` reads.
  public var stringRepresentation: String { numbers.map(\.literal).joined(separator: " ") }
  /// The same as ``stringRepresentation``.
  public var description: String { stringRepresentation }

  /// In sRGB, which a vivid colour of a wider space passes.
  var argument: Argument {
    let space = colorSpace.profile.space
    guard space != .sRGB else { return .numbers(numbers) }
    let light = space.toLinearSRGB * SIMD3(zip(space.curves, numbers).map { $0.linearized($1) })
    return .numbers((0..<3).map { Double(PixelMath.encode(Float(light[$0]))) } + [numbers[3]])
  }

  /// Whether both have the same components and space.
  public static func == (first: CIColor, second: CIColor) -> Bool {
    first.numbers == second.numbers && first.colorSpace == second.colorSpace
  }

  /// Hashes its components.
  public func hash(into hasher: inout Hasher) { hasher.combine(numbers) }
}
