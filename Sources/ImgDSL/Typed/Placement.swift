/// A point, measured right and down from the picture's top left corner, or a distance along each axis.
///
/// It can be written as a list, such as `[400, 300]` or `[.percent(50), 0]`.
public struct Position: Sendable, ExpressibleByArrayLiteral {
  let parameterValue: ParameterValue

  /// Makes a position. Percentages are of the width and of the height.
  public init(x: any LengthConvertible, y: any LengthConvertible) { self = [x, y] }

  /// Takes x and y. A filter refuses any other number of them.
  public init(arrayLiteral lengths: any LengthConvertible...) { parameterValue = .lengths(lengths) }
}

/// A rectangle, measured right and down from the picture's top left corner. It can be written as a list.
public struct Area: Sendable, ExpressibleByArrayLiteral {
  let parameterValue: ParameterValue

  /// Makes an area. Percentages are of the picture's width and height.
  public init(
    x: any LengthConvertible, y: any LengthConvertible, width: any LengthConvertible,
    height: any LengthConvertible
  ) {
    self = [x, y, width, height]
  }

  /// Takes x, y, the width and the height. A filter refuses any other number of them.
  public init(arrayLiteral lengths: any LengthConvertible...) { parameterValue = .lengths(lengths) }
}

/// The widths of a border: one number, or a list as in CSS.
public struct Margins: Sendable, ExpressibleByArrayLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByFloatLiteral
{
  let parameterValue: ParameterValue

  /// The same on all sides.
  public init(_ length: any LengthConvertible) { parameterValue = length.parameterValue }
  /// This many pixels on all sides.
  public init(integerLiteral count: Int) { self.init(count as any LengthConvertible) }
  /// This many pixels on all sides.
  public init(floatLiteral count: Double) { self.init(count as any LengthConvertible) }
  /// Takes `[vertical, horizontal]` or `[top, right, bottom, left]`.
  public init(arrayLiteral lengths: any LengthConvertible...) { parameterValue = .lengths(lengths) }

  /// Hundredths of the picture's shorter side, on all sides.
  public static func percent(_ share: Double) -> Margins { Margins(Length.percent(share)) }
}

/// Where something goes in a picture: a side, a corner, the centre or a point.
public struct Placement: Sendable {
  let parameterValue: ParameterValue

  init(word: String) { parameterValue = .text(word) }

  private init(_ position: Position) { parameterValue = position.parameterValue }

  /// At a point.
  public static func point(_ position: Position) -> Placement { Placement(position) }
}

extension ParameterValue {
  static func lengths(_ lengths: [any LengthConvertible]) -> ParameterValue {
    .list(lengths.map(\.parameterValue))
  }
  static func numbers(_ numbers: [Double]) -> ParameterValue { .list(numbers.map(number)) }
  static func rows(_ rows: [[Double]]) -> ParameterValue { .list(rows.map(numbers)) }
  static func integer(_ count: Int) -> ParameterValue { .number(Double(count)) }
}
