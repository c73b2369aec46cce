import ImgGraph

/// The `color0` and `color1` of a pattern or a gradient.
struct ColorPair {
  private let first: Parameter<ColorValue>
  private let second: Parameter<ColorValue>

  init(_ first: ColorValue, _ second: ColorValue) {
    self.first = .color("color0", "The first colour.", default: first, key: "inputColor0")
    self.second = .color("color1", "The second colour.", default: second, key: "inputColor1")
  }

  var parameters: [any AnyParameter] { [first, second] }

  /// An endless image of the first colour at 0 and the second at 1, mixed in linear light.
  func image(at share: Scalar, in call: Call) -> ImageGraph {
    ImageGraph(
      extent: .infinite, premultiplied: mix(call[first].premultiplied, call[second].premultiplied, share))
  }
}
