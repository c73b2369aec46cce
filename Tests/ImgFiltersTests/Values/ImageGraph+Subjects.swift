import ImgFilters

// Pictures that are simple enough to filter on paper. Numbers are linear light unless they are said to be encoded.
extension ImageGraph {
  /// Its luminance is 0.2941.
  static let amber = flat([0.5, 0.25, 0.125])
  /// Its luma is 0.4706.
  static let encodedAmber = flat([0.8, 0.4, 0.2], as: .encoded)
  /// 0.2 in the first 20 columns, and 0.6 in the rest.
  static let step = field { select($0.x .< 0, Scalar(0.2), 0.6) }
  /// 100 at (20, 20), on black.
  static let glint = field { ($0.length .== 0).indicator * 100 }
  /// Red and green are the position of the pixel's centre, from the top left.
  static let chart = ImageGraph(
    extent: PixelRect(width: 101, height: 101), linear: Pixel(RGB(Point.current.x, Point.current.y + 101, 0)))
  /// The same from the bottom left.
  static let upwardChart = ImageGraph(
    extent: chart.extent, linear: Pixel(RGB(Point.current.x, -Point.current.y, 0)))

  static func flat(
    _ color: SIMD3<Double>, alpha: Double = 1, as form: PixelForm = .linear, width: Int = 41, height: Int = 41
  ) -> ImageGraph {
    ImageGraph(
      extent: PixelRect(width: width, height: height), pixel: Pixel(RGB(color), alpha: Scalar(alpha)),
      form: form)
  }

  static func gray(_ level: Double, as form: PixelForm = .linear) -> ImageGraph {
    flat(SIMD3(repeating: level), as: form)
  }

  /// A grey square, from the level at each whole offset from its middle pixel at (20, 20), with y up.
  static func field(as form: PixelForm = .linear, _ level: (Point) -> Scalar) -> ImageGraph {
    let offset = Point(Point.current.x - 20.5, -Point.current.y - 20.5)
    return ImageGraph(
      extent: PixelRect(width: 41, height: 41), pixel: Pixel(RGB(gray: level(offset))), form: form)
  }

  /// Pixels with straight alpha, side by side.
  static func strip(_ pixels: SIMD4<Float>...) -> ImageGraph {
    ImageGraph(width: pixels.count, height: 1, values: pixels, form: .linear)
  }
}

extension Argument {
  /// With no unit, which Core Image's spellings read as radians.
  static func timesPi(_ factor: Double) -> Argument { .number(factor * .pi, .none) }
}
