import ImgPixels

/// Shrinks a picture into the middle of a transparent square, as its rows go by.
///
/// It works on premultiplied linear light. The filter is Catmull and Rom's cubic, which needs only the arithmetic that
/// every machine rounds alike.
struct IconScaler {
  /// The source pixels that make one of the result's, along one axis.
  private struct Taps {
    let range: Range<Int>
    let weights: [Double]

    static func all(from old: Int, to new: Int) -> [Taps] {
      let scale = Double(old) / Double(new)
      return (0..<new).map { index in
        let center = (Double(index) + 0.5) * scale - 0.5
        let range = max(0, Int(center - 2 * scale))..<min(old, Int(center + 2 * scale) + 1)
        let weights = range.map { cubic(abs(Double($0) - center) / scale) }
        let total = weights.reduce(0, +)
        return Taps(range: range, weights: weights.map { $0 / total })
      }
    }

    private static func cubic(_ distance: Double) -> Double {
      if distance >= 2 { return 0 }
      let (near, far) = (1.5 * distance - 2.5, 2 - distance)
      return distance < 1 ? near * distance * distance + 1 : 0.5 * far * far * (1 - distance)
    }
  }

  private static let lights: [Double] = (0...255).map { Double(PixelMath.decodeWithinOne(Float($0) / 255)) }

  let side: Int
  private let columns: [Taps]
  private let rows: [Taps]

  init(side: Int, source: Raster) {
    let longest = max(source.width, source.height)
    func taps(_ length: Int) -> [Taps] {
      Taps.all(from: length, to: max(1, (length * side + longest / 2) / longest))
    }
    (self.side, columns, rows) = (side, taps(source.width), taps(source.height))
  }

  /// The sums before any row is added.
  var blank: [Double] { [Double](repeating: 0, count: 4 * columns.count * rows.count) }

  /// Four premultiplied samples for each of a row's pixels.
  static func light(of row: UnsafeMutableRawBufferPointer, layout: ChannelLayout) -> [Double] {
    var light: [Double] = []
    light.reserveCapacity(4 * row.count / layout.count)
    for start in stride(from: 0, to: row.count, by: layout.count) {
      let alpha = layout.hasAlpha ? Double(row[start + 3]) / 255 : 1
      for channel in 0..<3 { light.append(lights[Int(row[start + channel])] * alpha) }
      light.append(alpha)
    }
    return light
  }

  /// Scales a row of light across, and appends it.
  func narrow(_ light: [Double], onto narrowed: inout [Double]) {
    for taps in columns {
      var (red, green, blue, alpha) = (0.0, 0.0, 0.0, 0.0)
      var index = 4 * taps.range.lowerBound
      for weight in taps.weights {
        red += weight * light[index]
        green += weight * light[index + 1]
        blue += weight * light[index + 2]
        alpha += weight * light[index + 3]
        index += 4
      }
      narrowed += [red, green, blue, alpha]
    }
  }

  /// Adds the narrowed rows that were the source's `sourceRows` to the sums.
  func add(_ narrowed: [Double], sourceRows: Range<Int>, to sums: inout [Double]) {
    let length = 4 * columns.count
    for (y, taps) in rows.enumerated() {
      for row in taps.range.clamped(to: sourceRows) {
        let weight = taps.weights[row - taps.range.lowerBound]
        let (old, new) = ((row - sourceRows.lowerBound) * length, y * length)
        for index in 0..<length { sums[new + index] += weight * narrowed[old + index] }
      }
    }
  }

  /// The square, in 8-bit sRGB with straight alpha.
  func pixels(from sums: [Double]) -> [UInt8] {
    func level(_ value: Double) -> UInt8 { UInt8(value.clamped(to: 0...1) * 255 + 0.5) }
    var square = [UInt8](repeating: 0, count: 4 * side * side)
    let (left, top) = ((side - columns.count) / 2, (side - rows.count) / 2)
    for y in rows.indices {
      for x in columns.indices {
        let (old, new) = (4 * (y * columns.count + x), 4 * ((top + y) * side + left + x))
        square[new + 3] = level(sums[old + 3])
        guard square[new + 3] > 0 else { continue }
        for channel in 0..<3 {
          let light = Float(sums[old + channel] / sums[old + 3])
          square[new + channel] = level(Double(PixelMath.encodeClamped(light)))
        }
      }
    }
    return square
  }
}
