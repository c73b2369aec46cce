import ImgGraph

extension FilterDescriptor {
  private static let destinations = Quadrilateral(
    "Where the * corner goes.", percentages: [[15, 10], [90, 0], [100, 100], [5, 80]])

  static let perspective: FilterDescriptor = FilterDescriptor(
    "perspective", coreImage: "CIPerspectiveTransform", displayName: "Perspective",
    summary: "Pins the picture's corners to four points, as if it were seen from an angle.",
    details:
      "The far side is antialiased. Natively the size stays, and what is uncovered becomes transparent.",
    example: "perspective([25%, 15%], [75%, 15%], [100%, 90%], [0, 90%])",
    parameters: destinations.parameters + [Parameter.ringing]
  ) { image, call in
    guard !image.extent.isEmpty else { return image }
    let projection = try destinations.projection(from: call.finiteFrame(), in: call)
    return try image.projected(
      by: projection, outline: call.outline, ringing: call.ringing, within: call.window)
  }

  static let perspectiveWithExtent: FilterDescriptor = {
    let part = Parameter.rectangle("extent", "The rectangle whose corners are pinned.", key: "inputExtent")
    return FilterDescriptor(
      nil, coreImage: "CIPerspectiveTransformWithExtent", displayName: "Perspective of a part",
      summary: "Pins the corners of a rectangle in the picture to four points.",
      details:
        "The rest of the picture moves with the rectangle, and is cut at the box round the four points.",
      example: """
        CIPerspectiveTransformWithExtent(inputExtent: [0, 0, 50%, 100%], inputTopLeft: [0, 100%], \
        inputTopRight: [50%, 85%], inputBottomRight: [50%, 15%], inputBottomLeft: [0, 0])
        """,
      nativeEquivalent: "perspective(top_left, top_right, bottom_right, bottom_left)",
      parameters: [part] + destinations.parameters
    ) { image, call in
      guard call[part].size.min() > 0 else { throw call.error(part, "has no area") }
      return try image.projected(
        by: destinations.projection(from: call[part], in: call), outline: .soft, ringing: .full,
        within: Rectangle(around: destinations.points(in: call)).pixels)
    }
  }()
}
