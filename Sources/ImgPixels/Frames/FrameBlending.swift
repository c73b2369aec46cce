/// Draws the rows of an animated PNG's frame on its canvas.
package enum FrameBlending {
  /// - Parameters:
  ///   - shape: That of the frame. The canvas has the same samples and colours, and alpha.
  ///   - blends: Whether the row goes over the canvas, or replaces it.
  package static func draw(
    _ row: UnsafeRawPointer, shape: Raster, on canvas: UnsafeMutableRawPointer, blends: Bool
  ) {
    if shape.layout.hasAlpha, !blends { return canvas.copyMemory(from: row, byteCount: shape.bytesPerRow) }
    if shape.sampleType == .uint8 {
      draw(UInt8.self, row, shape: shape, on: canvas)
    } else {
      draw(UInt16.self, row, shape: shape, on: canvas)
    }
  }

  @inline(__always) private static func draw<Sample: FixedWidthInteger>(
    _: Sample.Type, _ row: UnsafeRawPointer, shape: Raster, on canvas: UnsafeMutableRawPointer
  ) {
    let (colors, full) = (shape.layout.colorCount, Int(Sample.max))
    for x in 0..<shape.width {
      let top = row.assumingMemoryBound(to: Sample.self) + x * shape.layout.count
      let bottom = canvas.assumingMemoryBound(to: Sample.self) + x * (colors + 1)
      let alpha = shape.layout.hasAlpha ? Int(top[colors]) : full
      guard alpha > 0 else { continue }
      let bottomWeight = Int(bottom[colors]) * (full - alpha)
      let total = alpha * full + bottomWeight
      for channel in 0..<colors {
        let sum = Int(top[channel]) * alpha * full + Int(bottom[channel]) * bottomWeight
        bottom[channel] = bottomWeight == 0 ? top[channel] : Sample((sum + total / 2) / total)
      }
      bottom[colors] = Sample((total + full / 2) / full)
    }
  }
}
