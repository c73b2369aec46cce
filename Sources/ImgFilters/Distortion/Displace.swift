import ImgGraph

extension FilterDescriptor {
  static let displace: FilterDescriptor = {
    let map = Parameter.image(
      "image", "The map that says how far each pixel moves.", key: "inputDisplacementImage")
    let scale = Parameter.length(
      "scale", "The size of the moves.", default: 50, identity: 0, limits: -1e4...1e4, slider: 0...200,
      key: "inputScale")
    let reading = Parameter<DisplacementReading>.choice(
      "by", "What counts: how fast the map gets lighter, or its red and green.", default: .slope)
    return FilterDescriptor(
      "displace", coreImage: "CIDisplacementDistortion", displayName: "Displacement",
      summary: "Moves each pixel as a second image says.",
      details: """
        By `slope`, a pixel is read `scale` times the map's rise in a pixel further uphill. By `color`, it is read \
        `scale * (red - 0.5)` to the right and `scale * (green - 0.5)` down, on sRGB-encoded values, as in SVG. \
        Natively the map is scaled to cover the picture.
        """,
      example: "displace(noise(15%, colored: true), 12%, by: color)", parameters: [map, scale, reading]
    ) { image, call in
      guard call[scale] != 0 else { return image }
      let guide = call.fitted(call[map]).extended(.clamp)
      let color = guide.encoded
      let push = call[reading] == .slope ? guide.rise : (Point(color.r, color.g) - 0.5) * color.a
      return image.displaced(by: push, times: call[scale], in: call)
    }
  }()

  static let glass: FilterDescriptor = {
    let texture = Parameter.image(
      "texture", "The height of the glass, repeated. By default it is hammered.", key: "inputTexture"
    ).optional
    let scale = Parameter.length(
      "scale", "How strongly the glass bends light.", default: .percent(25), identity: 0, limits: 0...1e5,
      slider: 0...100, key: "inputScale")
    let center = Parameter.center("Where the middle of the texture goes.")
    return FilterDescriptor(
      "glass", coreImage: "CIGlassDistortion", displayName: "Textured glass",
      summary: "Shows the picture through a pane of uneven glass.",
      details: "A pixel is read `scale` times the texture's rise in a pixel further uphill.",
      example: "glass()",
      parameters: [texture, scale, center]
    ) { image, call in
      guard call[scale] != 0 else { return image }
      guard let texture = call[texture] else {
        let side = image.extent.isInfinite ? 500 : max(Rectangle(image.extent).size.min(), 100)
        let rise = hammeredRise(at: (Point.current - Point(call[center])) * Scalar(100 / side))
        return image.displaced(by: rise, times: call[scale], in: call)
      }
      let shift = call[center] - (texture.extent.isInfinite ? .zero : Rectangle(texture.extent).center)
      let pane = texture.translated(x: Int(saturating: shift.x), y: Int(saturating: shift.y)).extended(.tile)
      return image.displaced(by: pane.rise, times: call[scale], in: call)
    }
  }()

  /// The slope of waves whose lengths and directions share no period.
  private static func hammeredRise(at position: Point) -> Point {
    (0..<7).reduce(Point(0, 0)) { sum, index in
      let heading = Point(.heading(2.4 * Double(index)))
      let phase: Scalar = position.dot(heading) * Scalar(0.8 + 0.13 * Double(index)) + Scalar(index * index)
      return sum + heading * (sin(phase) * 0.022)
    }
  }
}

private enum DisplacementReading: String, CaseIterable {
  case slope, color
}

extension ImageGraph {
  /// How much lighter the image gets in a pixel, to the right and downwards.
  fileprivate var rise: Point { Slope.sobel.of(lightness) * 0.5 }

  /// - Parameter push: At most a half along each axis.
  fileprivate func displaced(by push: Point, times scale: Double, in call: Call) -> ImageGraph {
    let target = extent.outset(by: Int(saturating: abs(scale) / 2, rounding: .up)).intersection(call.window)
    // Stored, the moves are computed once for all the samples.
    let moves = PositionField(push, over: target.outset(by: 1)).position()
    return warpedSmoothly(extent: target, edges: call.edges, shrinkage: 3.5) {
      $0 + clamp(moves, -0.5, 0.5) * Scalar(scale)
    }
  }
}
