import ImgGraph

extension FilterDescriptor {
  static let areaAverage = statistic(
    "area_average", coreImage: "CIAreaAverage", displayName: "Average",
    summary: "Gives one pixel with the mean colour."
  ) { $0.mean }

  static let areaMinimum = statistic(
    "area_min", coreImage: "CIAreaMinimum", displayName: "Minimum",
    summary: "Gives one pixel with the least value of each channel."
  ) { $0.minimum }

  static let areaMaximum = statistic(
    "area_max", coreImage: "CIAreaMaximum", displayName: "Maximum",
    summary: "Gives one pixel with the greatest value of each channel."
  ) { $0.maximum }

  static let areaMinMax = statistic(
    "area_min_max", coreImage: "CIAreaMinMax", displayName: "Minimum and maximum",
    summary: "Gives two pixels: the least value of each channel, then the greatest.", width: 2
  ) { select(Point.current.x .< 1, $0.minimum, $0.maximum) }

  static let areaMinMaxRed = statistic(
    "area_min_max_red", coreImage: "CIAreaMinMaxRed", displayName: "Minimum and maximum of red",
    summary: "Gives one pixel whose red is the least red, and whose green is the greatest."
  ) { Pixel(RGB($0.minimum.r, $0.maximum.r, 0)) }

  static let areaAverageMaximumRed = statistic(
    "area_average_max_red", coreImage: "CIAreaAverageMaximumRed", displayName: "Average and maximum of red",
    summary: "Gives one pixel whose red is the mean red, and whose green is the greatest."
  ) { Pixel(RGB($0.mean.r, $0.maximum.r, 0)) }

  static let areaMinimumAlpha = alphaExtreme(
    "area_min_alpha", coreImage: "CIAreaMinimumAlpha", displayName: "Minimum alpha",
    summary: "Gives the most transparent pixel.", sign: -1)

  static let areaMaximumAlpha = alphaExtreme(
    "area_max_alpha", coreImage: "CIAreaMaximumAlpha", displayName: "Maximum alpha",
    summary: "Gives the most opaque pixel.", sign: 1)

  static let areaBounds = FilterDescriptor(
    "area_bounds", coreImage: "CIAreaBoundsRed", displayName: "Bounds of red",
    summary: "Gives one pixel that holds the box around everything with red above 0.",
    details: """
      Its red, green, blue and alpha are the box's x, y, width and height, as fractions of the area. With \
      nothing to enclose, all are 0.
      """,
    example: "threshold(0.8) | area_bounds" + enlargement, sizing: .changes,
    parameters: [Parameter.measuredArea]
  ) { image, call in
    let area = try call.measuredArea()
    let (bounds, isNative) = (Rectangle(area.bounds), call.spelling == .native)
    // Each marked pixel holds how far its sides reach from the area's opposite sides, so the box is a maximum.
    let (ahead, behind) = (Point.current - Point(bounds.topLeft), Point(bounds.bottomRight) - Point.current)
    let reaches = Pixel(components: ahead.components + behind.components) + 0.5
    let marked = select(image.premultiplied.r .> 0, reaches, .clear)
    let far = AreaStatistics(of: ImageGraph(extent: area.covered, premultiplied: marked), over: area).maximum
    let (end, start) = (
      Point(far.r, far.g) / Point(bounds.size), 1 - Point(far.b, far.a) / Point(bounds.size)
    )
    let box = Pixel(components: [start.x, isNative ? start.y : 1 - end.y] + (end - start).components)
    return ImageGraph(
      extent: PixelRect(width: 1, height: 1), pixel: select(far.r .> 0, box, .clear),
      form: isNative ? .encoded : .premultiplied)
  }

  /// Ends the example of a filter whose result is a few pixels.
  static let enlargement: String = " | resize(480, 320, fit: fill, kernel: nearest)"

  private static func statistic(
    _ name: String, coreImage: String, displayName: String, summary: String, width: Int = 1,
    pick: @escaping @Sendable (AreaStatistics) -> Pixel
  ) -> FilterDescriptor {
    FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary,
      details:
        "Measures premultiplied linear light. In Core Image, any of the area outside the picture is clear.",
      example: "\(name)([25%, 25%, 50%, 50%])" + enlargement, sizing: .changes,
      parameters: [Parameter.measuredArea]
    ) { image, call in
      let statistics = AreaStatistics(of: image, over: try call.measuredArea())
      return ImageGraph(extent: PixelRect(width: width, height: 1), premultiplied: pick(statistics))
    }
  }

  private static func alphaExtreme(
    _ name: String, coreImage: String, displayName: String, summary: String, sign: Double
  ) -> FilterDescriptor {
    FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary,
      details: "Of several, it takes the leftmost in the highest row.", example: name + enlargement,
      sizing: .changes, parameters: [Parameter.measuredArea]
    ) { image, call in
      let area = try call.measuredArea()
      // One clear pixel beyond the picture stands for them all.
      let region = area.bounds.intersection(area.covered.outset(by: 1))
      return image.reduced(by: AlphaExtreme(sign: sign), over: region, as: .premultiplied)
    }
  }
}

/// The first pixel whose alpha, times the sign, is greatest. The summary is its rank, then its channels.
private struct AlphaExtreme: Reduction {
  let sign: Double

  var name: String { "extreme alpha" }
  var fingerprint: Fingerprint { Fingerprint(name, numbers: [sign], rect: .empty) }
  var emptySummary: [Double] { [-.infinity, 0, 0, 0, 0, 0, 0] }
  var resultExtent: PixelRect { PixelRect(width: 1, height: 1) }
  var resultLayout: ChannelLayout { .rgba }

  func add(_ block: Planes, guides: [Planes], to summary: inout [Double]) {
    var best = (score: -Double.infinity, x: block.rect.minX, y: block.rect.minY)
    block.forEachPixel { x, y, pixel in
      if Double(pixel.w) * sign > best.score { best = (Double(pixel.w) * sign, x, y) }
    }
    let pixel = SIMD4<Double>(block[best.x, best.y])
    merge([best.score, Double(-best.y), Double(-best.x), pixel.x, pixel.y, pixel.z, pixel.w], into: &summary)
  }

  func merge(_ next: [Double], into summary: inout [Double]) {
    if summary.prefix(3).lexicographicallyPrecedes(next.prefix(3)) { summary = next }
  }

  func finish(_ summary: [Double], guides: [Planes], into result: Planes) {
    result.fill(with: [SIMD4(summary.suffix(4))])
  }
}
