/// The colours of a gradient or a palette. It can be written as a list, such as `[.black, .white]`.
public struct ColorList: Sendable, ExpressibleByArrayLiteral {
  let parameterValue: ParameterValue

  private init(value: ParameterValue) { parameterValue = value }

  /// These colours. A gradient spaces them evenly.
  public init(_ colors: [Color]) { parameterValue = .list(colors.map(ParameterValue.color)) }

  /// These colours. A gradient spaces them evenly.
  public init(arrayLiteral colors: Color...) { self.init(colors) }

  /// For a gradient: each colour with its position, from 0 to 1.
  public static func stops(_ stops: [(color: Color, position: Double)]) -> ColorList {
    ColorList(value: .list(stops.map { [.color($0.color), .number($0.position)] }))
  }

  /// For a gradient map or a palette: the colours of a picture.
  public static func image(_ image: Image) -> ColorList { ColorList(value: .image(image)) }

  /// For `palettize` and `paletteCentroids`: so many of the filtered picture's own main colours.
  public static func count(_ count: Int) -> ColorList { ColorList(value: .integer(count)) }
}
