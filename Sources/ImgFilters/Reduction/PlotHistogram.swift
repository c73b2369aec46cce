import ImgGraph

extension FilterDescriptor {
  static let plotHistogram: FilterDescriptor = {
    let height = Parameter.integer(
      "height", "The height of the chart, in pixels.", default: 100, limits: 1...10000, slider: 1...400,
      key: "inputHeight")
    let low = Parameter.number(
      "low", "The chart is darker to the left of this fraction of its width.", default: 0, limits: 0...1,
      slider: 0...1, key: "inputLowLimit")
    let high = Parameter.number(
      "high", "The chart is lighter to the right of this fraction of its width.", default: 1, limits: 0...1,
      slider: 0...1, key: "inputHighLimit")
    return FilterDescriptor(
      "plot_histogram", coreImage: "CIHistogramDisplayFilter", displayName: "Histogram chart",
      summary: "Draws a histogram as red, green and blue bars.",
      details: """
        Each pixel of the input's bottom row is a bin. Natively the tallest bar fills the height. In Core Image \
        a value of 1 does, and the colours are a guess.
        """,
      example: "histogram | plot_histogram(170, low: 0.1, high: 0.9)", sizing: .changes,
      isShownByExample: true, parameters: [height, low, high]
    ) { image, call in
      let extent = try call.wholeArea().bounds
      guard !extent.isEmpty else { return image }
      let isNative = call.spelling == .native
      let bottom = PixelRect(width: extent.width, height: 1)
      let bins = ImageGraph(
        extent: bottom, premultiplied: image.movedToOrigin().pixel(as: isNative ? .encoded : .premultiplied))
      var bars = bins.extended(.clamp).premultiplied.rgb
      if isNative {
        let tallest = AreaStatistics(of: bins, over: MeasuredArea(bounds: bottom, covered: bottom)).maximum
        bars = bars / max(tallest.rgb.maximum, 1e-30)
      }
      let place = Point.current / Point([Double(extent.width), Double(-call[height])])
      var color = bars.map { select($0 .> place.y, Scalar(0.85), 0.15) }
      color = select(place.x .< Scalar(call[low]), color * 0.5, color)
      color = select(place.x .> Scalar(call[high]), color * 0.6 + 0.4, color)
      return ImageGraph(extent: PixelRect(width: extent.width, height: call[height]), encoded: Pixel(color))
    }
  }()
}
