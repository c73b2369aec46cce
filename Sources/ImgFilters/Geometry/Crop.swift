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
    let aspect = Parameter.number(
      "aspect", "Width over height, such as `16 / 9`. The largest such part of the rectangle is kept.",
      limits: 1e-6...1e6, slider: 0.25...4
    ).optional
    let focus = Parameter.focus(
      "Where the part lies. A point is kept as near the middle as it can be, and `attention` looks for detail, "
        + "colour and skin."
    ).optional
    return FilterDescriptor(
      "crop", displayName: "Crop", summary: "Keeps a rectangle of the picture.",
      details: """
        Each number rounds to the nearest pixel. A rectangle that reaches past the picture is cut to it, and one \
        that misses the picture is an error. With `at` or `aspect`, the part is placed in what `x` and `y` leave of \
        the picture: in the centre, unless `at` says otherwise.
        """,
      example: "crop(25%, 10%, 50%, 60%)", sizing: .changes, scaling: .linear,
      parameters: [left, top, width, height, aspect, focus]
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
      guard call[aspect] != nil || call[focus] != nil else { return image.cropped(to: wanted) }
      var size = Rectangle(wanted.intersection(frame)).size
      if let ratio = call[aspect] {
        let fitted = pointwiseMin(size, [size.y * ratio, size.x / ratio])
        size = pointwiseMax(fitted.rounded(.toNearestOrAwayFromZero), .one)
      }
      let rest = PixelRect(minX: wanted.minX, minY: wanted.minY, maxX: frame.maxX, maxY: frame.maxY)
      return image.cropped(to: rest).window(size, at: call[focus] ?? .anchor(.aligned([0.5, 0.5])))
    }
  }()
}

extension ImageGraph {
  fileprivate func window(_ size: SIMD2<Double>, at focus: Focus) -> ImageGraph {
    let (frame, width, height) = (Rectangle(extent), Int(saturating: size.x), Int(saturating: size.y))
    guard let offset = focus.offset(ofWindow: size, on: frame.size, frame: frame) else {
      return Attention(in: self).window(of: self, width: width, height: height)
    }
    let corner = frame.topLeft + offset
    return cropped(
      to: PixelRect(x: Int(saturating: corner.x), y: Int(saturating: corner.y), width: width, height: height))
  }
}
