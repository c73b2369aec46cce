import ImgPixels

/// An opaque picture with few colours, chosen as for an indexed PNG and dithered.
package struct IndexedPixels {
  package static var colorLimit: Int { ColorPalette.countRange.upperBound }

  package let colors: [SIMD3<UInt8>]
  /// For each pixel, its colour's position.
  package let indices: [UInt8]

  /// - Parameter bytes: Red, green and blue, in rows of `width` pixels.
  package init(rgb bytes: [UInt8], width: Int, maximumColors: Int) {
    let count = bytes.count / 3
    var histogram = ColorHistogram()
    bytes.withUnsafeBufferPointer { pixels in
      if let start = pixels.baseAddress { histogram.add(PixelRun(start, count: count, layout: .rgb)) }
    }
    let palette = ColorPalette(for: histogram, maximumCount: maximumColors)
    var mapper = PaletteMapper(palette, width: width, dithers: true)
    var indices = [UInt8](repeating: 0, count: count)
    bytes.withUnsafeBufferPointer { pixels in
      indices.withUnsafeMutableBufferPointer { indices in
        guard count > 0, let pixels = pixels.baseAddress, let indices = indices.baseAddress else { return }
        for start in stride(from: 0, through: count - width, by: width) {
          mapper.map(PixelRun(pixels + 3 * start, count: width, layout: .rgb), into: indices + start)
        }
      }
    }
    self.colors = palette.colors.map { SIMD3($0.x, $0.y, $0.z) }
    self.indices = indices
  }
}
