import ImgGraph

extension FilterDescriptor {
  static let coreImageCrop: FilterDescriptor = {
    let rectangle = Parameter.rectangle("rectangle", "The part to keep.", key: "inputRectangle")
    return FilterDescriptor(
      nil, coreImage: "CICrop", displayName: "Crop to a rectangle",
      summary: "Keeps the part of the picture inside a rectangle, where it is.",
      details: "A pixel that the rectangle only partly covers becomes partly transparent.",
      example: "CICrop(inputRectangle: [100, 100, 400, 300])", nativeEquivalent: "crop(x, y, width, height)",
      parameters: [rectangle]
    ) { image, call in
      let (wanted, pixels) = (call[rectangle], call[rectangle].pixels)
      let cropped = image.cropped(to: pixels)
      let (inner, outer) = (Rectangle(cropped.extent), Rectangle(pixels))
      var coverage: Scalar = 1
      for (axis, position) in Point.current.components.enumerated() {
        let (low, high) = (wanted.topLeft[axis], wanted.bottomRight[axis])
        if low > outer.topLeft[axis] + 1e-6, low > inner.topLeft[axis] {
          coverage *= clamp(position + Scalar(0.5 - low))
        }
        if high < outer.bottomRight[axis] - 1e-6, high < inner.bottomRight[axis] {
          coverage *= clamp(Scalar(high + 0.5) - position)
        }
      }
      return coverage.constant == 1 ? cropped : cropped.mapPixels(as: .premultiplied) { $0 * coverage }
    }
  }()
}
