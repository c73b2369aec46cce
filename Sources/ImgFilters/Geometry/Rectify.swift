import ImgGraph

extension FilterDescriptor {
  static let rectify: FilterDescriptor = {
    let shape = Quadrilateral(
      "The * corner of the shape in the picture.", percentages: [[20, 10], [80, 10], [95, 90], [5, 90]])
    let crops = Parameter.boolean("crop", "Whether to keep only the shape.", default: true, key: "inputCrop")
    return FilterDescriptor(
      "rectify", coreImage: "CIPerspectiveCorrection", displayName: "Perspective correction",
      summary: "Flattens a four-sided shape in the picture, such as a photographed page, into a rectangle.",
      details: """
        Each side of the rectangle is the mean of two opposite sides of the shape. Without `crop`, the result \
        reaches at most twice the picture's longer side beyond the rectangle.
        """,
      example: "rectify([30%, 20%], [70%, 20%], [100%, 100%], [0, 100%])", sizing: .changes,
      parameters: shape.parameters + [crops, Parameter.ringing]
    ) { image, call in
      let points = shape.points(in: call)
      let sides = (0..<4).map { (points[($0 + 1) % 4] - points[$0]).distance }
      let target = PixelRect(
        width: max(Int(saturating: (sides[0] + sides[2]) / 2), 1),
        height: max(Int(saturating: (sides[1] + sides[3]) / 2), 1))
      guard let flattening = try shape.projection(from: Rectangle(target), in: call).inverse else {
        return .empty
      }
      guard call[crops] else {
        let window = target.outset(by: 2 * max(call.frame.width, call.frame.height))
        return try image.projected(
          by: flattening, outline: call.outline, ringing: call.ringing, within: window)
      }
      let isInside = image.extent.contains(Rectangle(around: points).pixels)
      return try image.projected(
        by: flattening, outline: isInside ? .none : call.outline, ringing: call.ringing, within: target
      )
      .framed(by: target)
    }
  }()
}
