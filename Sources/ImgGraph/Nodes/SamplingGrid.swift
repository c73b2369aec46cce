/// Other pixels for the same picture: those of `rect`, where the position `p` shows the picture's `origin + p * step`.
package struct SamplingGrid: Sendable {
  package var rect: PixelRect
  package var step: SIMD2<Double>
  package var origin: SIMD2<Double>

  package init(rect: PixelRect, step: SIMD2<Double>, origin: SIMD2<Double>) {
    self.rect = rect
    self.step = step
    self.origin = origin
  }

  /// The grid on which `rect` shows exactly the picture's `bounds`.
  package init(rect: PixelRect, showing bounds: PixelRect) {
    let step = bounds.lengths / rect.lengths
    self.init(rect: rect, step: step, origin: bounds.corner - rect.corner * step)
  }

  /// Whether both axes have the same scale, but for rounding, so that a circle stays one.
  package var isUniform: Bool { step.max() < 1.05 * step.min() }

  /// The pixels whose centres show the picture's `bounds`, and at least one. An endless side stays so.
  package func pixels(showing bounds: PixelRect) -> PixelRect {
    func edge(_ value: Int, _ axis: Int) -> Int {
      value.magnitude == PixelRect.limit
        ? value : Int(saturating: (Double(value) - origin[axis]) / step[axis])
    }
    let (left, top) = (edge(bounds.minX, 0), edge(bounds.minY, 1))
    return PixelRect(
      minX: left, minY: top, maxX: Swift.max(edge(bounds.maxX, 0), left + 1),
      maxY: Swift.max(edge(bounds.maxY, 1), top + 1))
  }

  /// The same pixels, before they and the picture were turned.
  func undoing(_ orientation: Orientation) -> SamplingGrid {
    let mirrored = origin * SIMD2(orientation.mirrorsX ? -1 : 1, orientation.mirrorsY ? -1 : 1)
    return SamplingGrid(
      rect: orientation.original(of: rect), step: orientation.swapping(step),
      origin: orientation.swapping(mirrored))
  }
}

extension Orientation {
  /// A pair of lengths across and down, after turning or before it.
  func swapping(_ pair: SIMD2<Double>) -> SIMD2<Double> { swapsAxes ? [pair.y, pair.x] : pair }
}

extension PixelRect {
  var corner: SIMD2<Double> { [Double(minX), Double(minY)] }
  var lengths: SIMD2<Double> { [Double(width), Double(height)] }
}
