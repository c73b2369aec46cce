import ImgGraph

extension FilterDescriptor {
  static let crop: FilterDescriptor = {
    let left = Parameter.length(
      "x", "The left edge of the part to keep.", default: .percent(0), limits: -1e6...1e6, slider: 0...98,
      of: .width)
    let top = Parameter.length(
      "y", "The top edge of the part to keep.", default: .percent(0), limits: -1e6...1e6, slider: 0...98,
      of: .height)
    let width = Parameter.side("width", "Its width. By default, up to the right edge.", of: .width)
    let height = Parameter.side("height", "Its height. By default, down to the bottom edge.", of: .height)
    return FilterDescriptor(
      "crop", displayName: "Crop", summary: "Keeps a rectangle of the picture.",
      details: """
        Each number rounds to the nearest pixel. A rectangle that reaches past the picture is cut to it, and one \
        that misses the picture is an error.
        """,
      example: "crop(25%, 10%, 50%, 60%)", sizing: .changes, scaling: .linear,
      parameters: [left, top, width, height]
    ) { image, call in
      _ = try call.occupiedFrame()
      let frame = call.frame
      let (x, y) = (Int(saturating: call[left]), Int(saturating: call[top]))
      let wanted = PixelRect(
        x: frame.minX + x, y: frame.minY + y,
        width: call[width].map { max(Int(saturating: $0), 1) } ?? frame.width - x,
        height: call[height].map { max(Int(saturating: $0), 1) } ?? frame.height - y)
      guard !wanted.intersection(frame).isEmpty else {
        throw FilterError(
          "the crop at (\(x), \(y)) lies outside the picture, which is \(frame.width) x \(frame.height)")
      }
      return image.cropped(to: wanted)
    }
  }()
}
