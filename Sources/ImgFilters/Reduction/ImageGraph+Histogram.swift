import ImgGraph

extension ImageGraph {
  /// A measurement with the share of the area's pixels that falls in each bin, for each channel.
  ///
  /// - Parameters:
  ///   - weighted: Whether a pixel counts by its alpha.
  ///   - position: Takes a value to 0...1, which the bins divide evenly. The first and last take what is outside.
  func histogram(
    bins: Int, over area: MeasuredArea, as form: PixelForm, weighted: Bool = true,
    position: (Scalar) -> Scalar = { $0 }
  ) -> ImageGraph {
    let pixel = pixel(as: form)
    let positions = ImageGraph(
      extent: area.covered,
      premultiplied: Pixel(pixel.rgb.map(position), alpha: weighted ? pixel.a : position(pixel.a)))
    let counting = BinCounting(
      bins: bins, area: area.bounds, outside: weighted ? 0 : area.bounds.area - area.covered.area,
      isWeighted: weighted, resultLayout: positions.layout.isGray ? .grayAlpha : .rgba)
    return positions.reduced(by: counting, over: area.covered, as: .premultiplied)
  }
}

/// The summary is the bins of red, green, blue and alpha, one channel after another.
private struct BinCounting: Reduction {
  let bins: Int
  let area: PixelRect
  /// Clear pixels that are not read, and belong in the first bin.
  let outside: Int
  let isWeighted: Bool
  let resultLayout: ChannelLayout

  var name: String { "histogram" }
  var emptySummary: [Double] { Array(repeating: 0, count: 4 * bins) }
  var resultExtent: PixelRect { PixelRect(width: bins, height: 1) }

  var fingerprint: Fingerprint {
    Fingerprint(name, numbers: [Double(bins), Double(outside), isWeighted ? 1 : 0], rect: area)
  }

  func add(_ block: Planes, guides: [Planes], to summary: inout [Double]) {
    let (layout, size) = (block.layout, Float(bins))
    if !layout.hasAlpha { summary[4 * bins - 1] += Double(block.rect.area) }
    summary.withUnsafeMutableBufferPointer { counts in
      for plane in 0..<layout.count {
        let first = (plane == layout.colorCount ? 3 : plane) * bins
        for y in block.rect.rows {
          let values = block.row(y, plane: plane)
          let weights = isWeighted && layout.hasAlpha ? block.row(y, plane: layout.colorCount) : nil
          for x in 0..<block.rect.width {
            let bin = Int(PixelMath.clamp(values[x] * size, 0, size - 1))
            counts[first &+ bin] += weights.map { Double(PixelMath.clamp($0[x], 0, 1)) } ?? 1
          }
        }
      }
    }
  }

  func finish(_ summary: [Double], guides: [Planes], into result: Planes) {
    var counts = (0..<bins).map { bin in SIMD4((0..<4).map { summary[$0 * bins + bin] }) }
    counts[0] += Double(outside)
    result.fill(with: counts.map { $0 / Double(max(area.area, 1)) })
  }
}
