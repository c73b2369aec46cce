import ImgGraph

extension ImageGraph {
  /// The picture as its file would look from afar. A file clips what lies outside black and white, and shrinking first
  /// would let that cancel.
  package func shrunkAsSaved(by scale: Double) -> ImageGraph {
    (scale == 1 || isAsStored ? self : mapPixels(as: .linear) { clamp($0) }).scaled(by: scale)
  }

  /// The picture scaled about the origin, so that Core Image's absolute positions scale with it.
  package func scaled(by scale: Double) -> ImageGraph {
    guard scale != 1, !extent.isEmpty else { return self }
    if isAsStored, scale < 1,
      let drawn = redrawn(on: SamplingGrid(rect: extent.scaled(by: scale), showing: extent))
    {
      return drawn
    }
    var (source, step, origin) = (self, SIMD2(repeating: 1 / scale), SIMD2<Double>.zero)
    if let decoded = redecoded(for: SIMD2(Double(extent.width), Double(extent.height)) * scale) {
      (source, step) = (decoded.image, step / decoded.pixelSize)
      origin = decoded.corner - gridOrigin / decoded.pixelSize
    }
    return source.resampled(
      extent: extent.scaled(by: scale), step: step, origin: origin, filter: .catmullRom, edges: .clamp)
  }
}

extension PixelRect {
  /// Scaled about the origin, and at least a pixel wide and high. An endless side stays so.
  package func scaled(by scale: Double) -> PixelRect {
    guard !isEmpty else { return self }
    func scaled(_ edge: Int) -> Int {
      edge.magnitude == PixelRect.limit ? edge : Int(saturating: Double(edge) * scale)
    }
    let (left, bottom) = (scaled(minX), scaled(maxY))
    return PixelRect(
      minX: left, minY: Swift.min(scaled(minY), bottom - 1), maxX: Swift.max(scaled(maxX), left + 1),
      maxY: bottom)
  }
}
