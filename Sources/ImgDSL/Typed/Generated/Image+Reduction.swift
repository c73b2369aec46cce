// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Gives one pixel with the mean colour.
  ///
  /// Measures premultiplied linear light. In Core Image, any of the area outside the picture is clear.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaAverage(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_average", [area.parameterValue])
  }

  /// Gives one pixel with the least value of each channel.
  ///
  /// Measures premultiplied linear light. In Core Image, any of the area outside the picture is clear.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaMin(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_min", [area.parameterValue])
  }

  /// Gives one pixel with the greatest value of each channel.
  ///
  /// Measures premultiplied linear light. In Core Image, any of the area outside the picture is clear.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaMax(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_max", [area.parameterValue])
  }

  /// Gives two pixels: the least value of each channel, then the greatest.
  ///
  /// Measures premultiplied linear light. In Core Image, any of the area outside the picture is clear.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaMinMax(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_min_max", [area.parameterValue])
  }

  /// Gives one pixel whose red is the least red, and whose green is the greatest.
  ///
  /// Measures premultiplied linear light. In Core Image, any of the area outside the picture is clear.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaMinMaxRed(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_min_max_red", [area.parameterValue])
  }

  /// Gives one pixel whose red is the mean red, and whose green is the greatest.
  ///
  /// Measures premultiplied linear light. In Core Image, any of the area outside the picture is clear.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaAverageMaxRed(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_average_max_red", [area.parameterValue])
  }

  /// Gives the most transparent pixel.
  ///
  /// Of several, it takes the leftmost in the highest row.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaMinAlpha(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_min_alpha", [area.parameterValue])
  }

  /// Gives the most opaque pixel.
  ///
  /// Of several, it takes the leftmost in the highest row.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaMaxAlpha(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_max_alpha", [area.parameterValue])
  }

  /// Gives one pixel that holds the box around everything with red above 0.
  ///
  /// Its red, green, blue and alpha are the box's x, y, width and height, as fractions of the area. With
  /// nothing to enclose, all are 0.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func areaBounds(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("area_bounds", [area.parameterValue])
  }

  /// Gives a column with the mean colour of each row.
  ///
  /// Averages linear light. `CIRowAverage` lays the means out as a row, with the bottom one first.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func rowAverage(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("row_average", [area.parameterValue])
  }

  /// Gives a row with the mean colour of each column.
  ///
  /// Averages linear light.
  ///
  /// - Parameters:
  ///   - area: The part of the picture to measure.
  public func columnAverage(
    _ area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("column_average", [area.parameterValue])
  }

  /// Gives a row of pixels with the share of each channel's values that falls in each bin.
  ///
  /// The bins divide sRGB-encoded values from 0 to 1, and pixels count by their alpha. `CIAreaHistogram`
  /// divides linear light, counts every pixel alike, and has a histogram of alpha in its alpha channel.
  ///
  /// - Parameters:
  ///   - bins: How many bins there are.
  ///   - scale: What the bins of a channel add up to.
  ///   - area: The part of the picture to measure.
  public func histogram(
    _ bins: Int = 256,
    scale: Double = 1,
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("histogram", [.integer(bins), .number(scale), area.parameterValue])
  }

  /// Gives a histogram whose bins are evenly spaced in stops of light.
  ///
  /// As `histogram`, of the base-2 logarithm of linear light.
  ///
  /// - Parameters:
  ///   - bins: How many bins there are.
  ///   - scale: What the bins of a channel add up to.
  ///   - area: The part of the picture to measure.
  ///   - minStop: Where the first bin starts, in stops from white.
  ///   - maxStop: Where the last bin ends.
  public func logHistogram(
    _ bins: Int = 256,
    scale: Double = 1,
    area: Area = [0, 0, .percent(100), .percent(100)],
    minStop: Double = -10,
    maxStop: Double = 4
  ) throws(ImageError) -> Image {
    try applying("log_histogram", [.integer(bins), .number(scale), area.parameterValue, .number(minStop), .number(maxStop)])
  }

  /// Draws a histogram as red, green and blue bars.
  ///
  /// Each pixel of the input's bottom row is a bin. Natively the tallest bar fills the height. In Core Image
  /// a value of 1 does, and the colours are a guess.
  ///
  /// - Parameters:
  ///   - height: The height of the chart, in pixels.
  ///   - low: The chart is darker to the left of this fraction of its width.
  ///   - high: The chart is lighter to the right of this fraction of its width.
  public func plotHistogram(
    _ height: Int = 100,
    low: Double = 0,
    high: Double = 1
  ) throws(ImageError) -> Image {
    try applying("plot_histogram", [.integer(height), .number(low), .number(high)])
  }

  /// Gives a row of pixels with the picture's main colours, the commonest first.
  ///
  /// K-means clustering of up to 16384 evenly spread pixels, which count by their alpha. It starts by
  /// splitting the widest cluster again and again, so no chance is involved. In `CIKMeans`, each colour's
  /// alpha is its share of the picture.
  ///
  /// - Parameters:
  ///   - count: How many colours to find.
  ///   - passes: How many times the colours are refined.
  ///   - perceptual: Whether colours are compared as sRGB-encoded values, and not as linear light.
  ///   - means: Colours to start from, which then set the count and the order.
  ///   - area: The part of the picture to measure.
  public func palette(
    _ count: Int = 8,
    passes: Int = 8,
    perceptual: Bool = true,
    means: ColorList? = nil,
    area: Area = [0, 0, .percent(100), .percent(100)]
  ) throws(ImageError) -> Image {
    try applying("palette", [.integer(count), .integer(passes), .boolean(perceptual), means.map { $0.parameterValue }, area.parameterValue])
  }
}
