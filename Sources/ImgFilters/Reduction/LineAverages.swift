import ImgGraph

extension FilterDescriptor {
  static let rowAverage = FilterDescriptor(
    "row_average", coreImage: "CIRowAverage", displayName: "Row averages",
    summary: "Gives a column with the mean colour of each row.",
    details: "Averages linear light. `CIRowAverage` lays the means out as a row, with the bottom one first.",
    example: "row_average" + enlargement, sizing: .changes, parameters: [Parameter.measuredArea]
  ) { image, call in
    let column = image.averaged(along: .horizontal, over: try call.measuredArea())
    return call.spelling == .native ? column : column.oriented(.rotateClockwise).movedToOrigin()
  }

  static let columnAverage = FilterDescriptor(
    "column_average", coreImage: "CIColumnAverage", displayName: "Column averages",
    summary: "Gives a row with the mean colour of each column.", details: "Averages linear light.",
    example: "column_average" + enlargement, sizing: .changes, parameters: [Parameter.measuredArea]
  ) { image, call in
    image.averaged(along: .vertical, over: try call.measuredArea())
  }
}

extension ImageGraph {
  /// The area with one of its sides averaged down to a pixel, at the origin.
  fileprivate func averaged(along axis: Axis, over area: MeasuredArea) -> ImageGraph {
    let isAcross = axis == .horizontal
    func length(_ rect: PixelRect) -> Int { isAcross ? rect.width : rect.height }
    func shortened(_ rect: PixelRect, to length: Int) -> PixelRect {
      isAcross
        ? PixelRect(x: 0, y: rect.minY, width: length, height: rect.height)
        : PixelRect(x: rect.minX, y: 0, width: rect.width, height: length)
    }
    var means = cropped(to: area.covered)
      .translated(x: isAcross ? -area.covered.minX : 0, y: isAcross ? 0 : -area.covered.minY)
    var gain = 1 / Double(length(area.bounds))
    // Boxes of whole pixels, padded with clear ones, weigh every pixel alike. One resize would not.
    while length(means.extent) > 1 {
      let factor = min(length(means.extent), 16)
      means = means.resampled(
        extent: shortened(means.extent, to: length(means.extent).dividedRoundingUp(by: factor)),
        step: isAcross ? [Double(factor), 1] : [1, Double(factor)], origin: .zero, filter: .box,
        edges: .transparent)
      gain *= Double(factor)
    }
    let mean = means.premultiplied * Scalar(gain)
    let isOpaque = !layout.hasAlpha && area.covered == area.bounds
    return ImageGraph(extent: shortened(area.bounds, to: 1), premultiplied: isOpaque ? Pixel(mean.rgb) : mean)
      .movedToOrigin()
  }
}
