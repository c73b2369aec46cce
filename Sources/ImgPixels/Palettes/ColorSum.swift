/// A colour of a picture, or the mean of several that are nearly the same.
struct CountedColor {
  let point: ColorPoint
  let pixelCount: Int
  /// At least `commonestCount` of the pixels have exactly this colour.
  let commonest: ColorPalette.Color
  let commonestCount: Int

  var isOpaque: Bool { commonest.w == 255 }
}

/// The sum of some pixels' colours.
struct ColorSum {
  private(set) var total = SIMD4<Double>.zero
  private(set) var pixelCount = 0

  var mean: ColorPoint { ColorPoint(total / Double(pixelCount)) }

  /// The squared error about the origin, less that about the mean.
  var explainedError: Double {
    let squares = total * total
    return ((squares.x + squares.z) + (squares.y + squares.w)) / Double(pixelCount)
  }

  @inline(__always) mutating func add(_ color: CountedColor) {
    let point = color.point
    total +=
      SIMD4(Double(point.x), Double(point.y), Double(point.z), Double(point.w)) * Double(color.pixelCount)
    pixelCount += color.pixelCount
  }

  static func + (left: ColorSum, right: ColorSum) -> ColorSum {
    ColorSum(total: left.total + right.total, pixelCount: left.pixelCount + right.pixelCount)
  }

  static func - (left: ColorSum, right: ColorSum) -> ColorSum {
    ColorSum(total: left.total - right.total, pixelCount: left.pixelCount - right.pixelCount)
  }
}
