import ImgGraph

/// What one pass can tell about an area, in premultiplied linear light.
struct AreaStatistics {
  private let row: ImageGraph
  private let isOpaque: Bool

  init(of image: ImageGraph, over area: MeasuredArea) {
    isOpaque = !image.layout.hasAlpha && area.covered == area.bounds
    let pass = Pass(area: area.bounds, isGray: image.layout.isGray)
    row = image.reduced(by: pass, over: area.covered, as: .premultiplied)
  }

  var mean: Pixel { pixel(0) }
  /// Of each channel by itself.
  var minimum: Pixel { pixel(1) }
  var maximum: Pixel { pixel(2) }

  private func pixel(_ index: Int) -> Pixel {
    let pixel = row.measurement(index)
    return isOpaque ? Pixel(pixel.rgb) : pixel
  }

  /// The summary is the sums, the minima and the maxima of four channels, then the number of pixels read.
  private struct Pass: Reduction {
    let area: PixelRect
    let isGray: Bool

    var name: String { "statistics" }
    var fingerprint: Fingerprint { Fingerprint(name, numbers: [], rect: area) }
    var emptySummary: [Double] { [0, .infinity, -.infinity].flatMap { repeatElement($0, count: 4) } + [0] }
    var resultExtent: PixelRect { PixelRect(width: 3, height: 1) }
    var resultLayout: ChannelLayout { isGray ? .grayAlpha : .rgba }

    func add(_ block: Planes, guides: [Planes], to summary: inout [Double]) {
      let count = Double(block.rect.area)
      let planes = (0..<block.layout.count).map { Self.measure(block, plane: $0) }
      let colors = (0..<3).map { planes[block.layout.isGray ? 0 : $0] }
      let channels = colors + [block.layout.hasAlpha ? planes[block.layout.colorCount] : [count, 1, 1]]
      merge((0..<3).flatMap { figure in channels.map { $0[figure] } } + [count], into: &summary)
    }

    /// The sum, the minimum and the maximum. NaN counts as 0, as it does on output.
    private static func measure(_ block: Planes, plane: Int) -> [Double] {
      var (sum, least, most): (Double, Float, Float) = (0, .infinity, -.infinity)
      for y in block.rect.rows {
        for sample in UnsafeBufferPointer(start: block.row(y, plane: plane), count: block.rect.width) {
          let value = sample.isNaN ? 0 : sample
          sum += Double(value)
          least = PixelMath.minimum(value, least)
          most = PixelMath.maximum(value, most)
        }
      }
      return [sum, Double(least), Double(most)]
    }

    func merge(_ next: [Double], into summary: inout [Double]) {
      for index in 0..<4 {
        summary[index] += next[index]
        summary[index + 4] = min(summary[index + 4], next[index + 4])
        summary[index + 8] = max(summary[index + 8], next[index + 8])
      }
      summary[12] += next[12]
    }

    func finish(_ summary: [Double], guides: [Planes], into result: Planes) {
      var summary = summary
      if summary[12] < Double(area.area) { merge(Array(repeating: 0, count: summary.count), into: &summary) }
      let figures = [0, 4, 8].map { SIMD4(summary[$0..<$0 + 4]) }
      result.fill(with: [figures[0] / Double(area.area), figures[1], figures[2]])
    }
  }
}
