import ImgGraph

/// The colour space in which a table's inputs and outputs are meant.
struct TableSpace: Sendable {
  static let linear = TableSpace(form: .linear, fromSRGB: .identity)

  private static let toDisplayP3 = Matrix3(
    [0.822_462, 0.177_538, 0], [0.033_194, 0.966_806, 0], [0.017_083, 0.072_397, 0.910_52])

  /// As Core Graphics names them.
  fileprivate static let named: KeyValuePairs<String, TableSpace> = [
    "linearSRGB": linear, "extendedLinearSRGB": linear,
    "sRGB": TableSpace(form: .encoded, fromSRGB: .identity),
    "deviceRGB": TableSpace(form: .encoded, fromSRGB: .identity),
    "extendedSRGB": TableSpace(form: .encoded, fromSRGB: .identity),
    "displayP3": TableSpace(form: .encoded, fromSRGB: toDisplayP3),
    "linearDisplayP3": TableSpace(form: .linear, fromSRGB: toDisplayP3),
  ]

  let form: PixelForm
  /// Between the primaries, in linear light.
  let fromSRGB: Matrix3

  /// Applies a function of this space's colours. The straight alpha that it gives multiplies the picture's.
  func transforming(_ image: ImageGraph, by function: (RGB) -> Pixel) -> ImageGraph {
    let original = image.linear
    let result = function(Pixel(fromSRGB * original.rgb).converted(from: .linear, to: form).rgb)
    let light = (fromSRGB.inverse ?? .identity) * result.converted(from: form, to: .linear).rgb
    return ImageGraph(extent: image.extent, linear: Pixel(light, alpha: clamp(result.a) * original.a))
  }
}

extension Parameter<TableSpace> {
  static var tableSpace: Self {
    let names = TableSpace.named.map(\.key)
    return Self(
      "space", "The colour space that the table was made for.", type: .choice(names),
      default: .choice(names[0]),
      key: "inputColorSpace"
    ) { TableSpace.named[try $1.choice($0, among: names)].value }
  }
}
