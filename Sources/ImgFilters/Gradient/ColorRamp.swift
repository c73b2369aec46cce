import ImgGraph

/// Colours at positions along a line, mixed as in CSS: sRGB-encoded and multiplied by alpha.
struct ColorRamp {
  private let colors: [ColorValue]
  /// One for each colour, never decreasing.
  private let positions: [Double]

  /// A colour without a position is halfway between its neighbours, or at an end.
  init(_ stops: [(color: ColorValue, position: Double?)]) {
    var positions = [stops[0].position ?? 0]
    for (index, stop) in stops.enumerated().dropFirst() where stop.position != nil || index == stops.count - 1
    {
      let (start, count) = (positions[positions.count - 1], index + 1 - positions.count)
      let end = max(stop.position ?? 1, start)
      positions += (1...count).map { start + (end - start) * Double($0) / Double(count) }
    }
    self.colors = stops.map(\.color)
    self.positions = positions
  }

  /// The encoded pixel at a position. Beyond the ends, the first or the last colour.
  func pixel(at position: Scalar) -> Pixel {
    var pixel = colors[0].encoded.timesAlpha
    for index in colors.indices.dropFirst() {
      let (start, length) = (positions[index - 1], positions[index] - positions[index - 1])
      let share = clamp((position - Scalar(start)) * Scalar(1 / max(length, 1e-12)))
      pixel = mix(pixel, colors[index].encoded.timesAlpha, share)
    }
    return pixel.overAlpha
  }
}

extension Parameter<ColorRamp> {
  /// The `colors` of a gradient.
  static func ramp(default colors: [ColorValue]) -> Self {
    Self(
      "colors", "Two or more colours, evenly spaced. Write one as `[red, 30%]` to give it a position.",
      type: .list, default: .list(colors.map(Argument.color))
    ) { argument, binder in
      let stops = try binder.list(argument, count: 2...256).map { item -> (ColorValue, Double?) in
        guard case .list(let pair) = item, pair.count == 2 else { return (try binder.color(item), nil) }
        return (try binder.color(pair[0]), try binder.limited(binder.number(pair[1]), to: -100...100))
      }
      return ColorRamp(stops)
    }
  }
}
