import ImgGraph

/// The rectangle that a filter measures.
struct MeasuredArea {
  /// Finite. Natively it lies inside the picture; in Core Image, what lies outside counts as clear.
  let bounds: PixelRect
  /// The part that the picture covers, which is all that needs reading.
  let covered: PixelRect
}

extension Parameter<Rectangle> {
  static var measuredArea: Self {
    rectangle("area", "The part of the picture to measure.", key: "inputExtent")
  }
}

extension Call {
  /// The value of the filter's ``Parameter/measuredArea``, which is not empty.
  func measuredArea() throws(FilterError) -> MeasuredArea {
    let parameter = Parameter.measuredArea
    var bounds = self[parameter].pixels
    // One filter's default is all zeros, for want of a rectangle.
    if spelling == .coreImage, self[parameter] == Rectangle(.empty) { bounds = frame }
    if spelling == .native || bounds.isInfinite { bounds = bounds.intersection(frame) }
    guard !bounds.isEmpty else {
      throw error(parameter, "covers no pixel of the picture", dependsOnSize: true)
    }
    return try area(bounds)
  }

  func wholeArea() throws(FilterError) -> MeasuredArea { try area(frame) }

  private func area(_ bounds: PixelRect) throws(FilterError) -> MeasuredArea {
    let covered = bounds.intersection(frame)
    if bounds.isInfinite { _ = try finiteFrame() }
    guard covered.area <= environment.maximumPixels else {
      throw FilterError(
        "'\(signature.name)' would measure \(covered.width) x \(covered.height) pixels, "
          + "and the limit is \(environment.maximumPixels) in all",
        remedy: .raisePixelLimit(environment.maximumPixels))
    }
    return MeasuredArea(bounds: bounds, covered: covered)
  }
}
