import ImgSystem

/// How far apart two pictures of one size are. Colours count times their alpha, so hidden colour does not count.
package struct Difference: Sendable {
  /// The largest difference in any channel, in 8-bit levels, to the nearest 16-bit level.
  package internal(set) var largest: Double = 0
  /// The first pixel that has it, from the top left.
  package internal(set) var position: (x: Int, y: Int) = (0, 0)
  /// The pixels that differ by more than the tolerance.
  package internal(set) var differingPixels: Int = 0
  /// In decibels. Infinite for equal pictures.
  package internal(set) var peakSignalToNoise: Double = .infinity
  /// 1 for equal pictures.
  package internal(set) var structuralSimilarity: Double = 1
}

extension Renderer {
  /// Compares two finite images of one size as values in `colorSpace`, holding only a few rows in memory.
  ///
  /// - Parameters:
  ///   - tolerance: In 8-bit levels.
  ///   - map: Takes an opaque 8-bit picture of where they differ.
  package func difference(
    between first: ImageGraph, and second: ImageGraph, in colorSpace: ColorSpace, tolerance: Double,
    map: (any RowSink)? = nil
  ) throws -> Difference {
    let raster = Raster(
      width: first.extent.width, height: first.extent.height, layout: .rgba, sampleType: .float32)
    let encoding = OutputEncoding(colorSpace: colorSpace)
    let spool = try SpoolSink(raster: raster)
    try render([RenderTarget(image: first, region: first.extent, encoding: encoding, sink: spool)])
    let sink = ComparingSink(
      first: spool, tolerance: tolerance, countsAlpha: first.layout.hasAlpha || second.layout.hasAlpha,
      map: map)
    try render([RenderTarget(image: second, region: second.extent, encoding: encoding, sink: sink)])
    return sink.finish()
  }
}
