import ImgFilters
import ReferenceEvaluator
import Testing

/// A suite of tests that put simple shapes through filters.
protocol NeighborhoodSuite {}

extension NeighborhoodSuite {
  func apply(_ name: String, _ image: ImageGraph, _ arguments: [String: Argument] = [:]) throws -> ImageGraph
  {
    try image.through(name, arguments)
  }

  /// The result in linear light.
  func light(_ name: String, _ image: ImageGraph, _ arguments: [String: Argument] = [:]) throws -> Rendered {
    try Rendered(apply(name, image, arguments), as: .linear)
  }

  /// An opaque grey square, from the light at each whole offset from its middle pixel.
  func square(reach: Int, light: (Point) -> Scalar) -> ImageGraph {
    let offset = Point.current - Point([Double(reach) + 0.5, -Double(reach) - 0.5])
    return ImageGraph(
      extent: PixelRect(width: 2 * reach + 1, height: 2 * reach + 1), linear: Pixel(RGB(gray: light(offset))))
  }

  /// One white pixel in the middle of black.
  func spark(reach: Int) -> ImageGraph { square(reach: reach) { ($0.length .== 0).indicator } }
}

extension Rendered {
  /// The red of each pixel, with its offset from the middle one.
  var redsAroundMiddle: [(x: Double, y: Double, red: Double)] {
    values.enumerated().map { index, pixel in
      (
        Double(index % region.width - region.width / 2), Double(index / region.width - region.height / 2),
        Double(pixel.x)
      )
    }
  }

  var meanRed: Double { values.reduce(0) { $0 + Double($1.x) } / Double(values.count) }
}
