// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// How the channels of a pixel lie in memory. Colours are premultiplied by alpha.
public struct CIFormat: Hashable, Sendable {
  /// Red, green, blue and alpha, of 8 bits each.
  public static let RGBA8 = CIFormat(layout: SampleLayout(order: [0, 1, 2, 3], depth: .uint8))
  /// Blue, green, red and alpha, of 8 bits each.
  public static let BGRA8 = CIFormat(layout: SampleLayout(order: [2, 1, 0, 3], depth: .uint8))
  /// Alpha, red, green and blue, of 8 bits each.
  public static let ARGB8 = CIFormat(layout: SampleLayout(order: [3, 0, 1, 2], depth: .uint8))
  /// Alpha, blue, green and red, of 8 bits each.
  public static let ABGR8 = CIFormat(layout: SampleLayout(order: [3, 2, 1, 0], depth: .uint8))
  /// Red, green, blue and alpha, of 16 bits each.
  public static let RGBA16 = CIFormat(layout: SampleLayout(order: [0, 1, 2, 3], depth: .uint16))
  /// Red, green, blue and alpha, as floats.
  public static let RGBAf = CIFormat(layout: SampleLayout(order: [0, 1, 2, 3], depth: .float32))
  /// Alpha alone, in 8 bits.
  public static let A8 = CIFormat(layout: SampleLayout(order: [3], depth: .uint8))
  /// Red alone, in 8 bits.
  public static let R8 = CIFormat(layout: SampleLayout(order: [0], depth: .uint8))
  /// Red alone, in 16 bits.
  public static let R16 = CIFormat(layout: SampleLayout(order: [0], depth: .uint16))
  /// Red alone, as a float.
  public static let Rf = CIFormat(layout: SampleLayout(order: [0], depth: .float32))
  /// Grey, in 8 bits.
  public static let L8 = CIFormat(layout: SampleLayout(order: [0], depth: .uint8, isGray: true))
  /// Grey, in 16 bits.
  public static let L16 = CIFormat(layout: SampleLayout(order: [0], depth: .uint16, isGray: true))
  /// Grey, as a float.
  public static let Lf = CIFormat(layout: SampleLayout(order: [0], depth: .float32, isGray: true))
  /// Grey and alpha, of 8 bits each.
  public static let LA8 = CIFormat(layout: SampleLayout(order: [0, 3], depth: .uint8, isGray: true))
  /// Grey and alpha, of 16 bits each.
  public static let LA16 = CIFormat(layout: SampleLayout(order: [0, 3], depth: .uint16, isGray: true))
  /// Grey and alpha, as floats.
  public static let LAf = CIFormat(layout: SampleLayout(order: [0, 3], depth: .float32, isGray: true))

  let layout: SampleLayout
}
