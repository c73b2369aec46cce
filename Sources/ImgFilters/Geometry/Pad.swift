import ImgGraph

extension FilterDescriptor {
  static let pad: FilterDescriptor = {
    let margin = Parameter<[Int]>(
      "margin",
      "A length for all sides, or as in CSS `[vertical, horizontal]` or `[top, right, bottom, left]`.",
      type: .mixed("a length or a list"), default: .percent(5), identity: 0, read: margins)
    let color = Parameter.color("color", "The colour of the border.", default: .clear)
    return FilterDescriptor(
      "pad", displayName: "Pad", summary: "Adds a border around the picture.",
      details: "The colour does not show through transparent parts of the picture; `flatten` does that.",
      example: "pad(6%, color: ivory)", sizing: .changes, scaling: .linear, synonyms: ["border", "extend"],
      parameters: [margin, color]
    ) { image, call in
      let (frame, sides) = (try call.occupiedFrame(), call[margin])
      let grown = image.extent.adjusted(minX: -sides[3], minY: -sides[0], maxX: sides[1], maxY: sides[2])
      guard call[color].alpha > 0, grown != image.extent else { return image.framed(by: grown) }
      let distance = abs(Point.current - Point(frame.center)) - Point(frame.size / 2)
      var isInside = max(distance.x, distance.y) .< 0
      if image.isDrawn {
        // A test of the position could not be repeated at another size.
        isInside = ImageGraph(extent: image.extent, linear: Pixel(RGB(gray: 1))).linear.a .> 0
      }
      // Repeated edges, unlike transparent ones, leave an opaque picture without an alpha plane.
      let pixel = select(
        isInside, image.extended(.clamp).pixel(as: image.form),
        call[color].encoded.converted(from: .encoded, to: image.form))
      return ImageGraph(extent: grown, pixel: pixel, form: image.form)
    }
  }()
}

/// Whole pixels for the top, the right, the bottom and the left.
private func margins(_ argument: Argument, binder: Binder) throws -> [Int] {
  guard case .list(let items) = argument else {
    return Array(
      repeating: Int(saturating: try binder.length(argument, of: .shorter, limits: 0...1e6)), count: 4)
  }
  guard items.count == 2 || items.count == 4 else {
    throw binder.mismatch(argument, expected: "a length, or a list of 2 or 4")
  }
  return try (0..<4).map { side in
    Int(
      saturating: try binder.length(
        items[side % items.count], of: side % 2 == 0 ? .height : .width, limits: 0...1e6))
  }
}
