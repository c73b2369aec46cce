/// A change of scale along one axis: the output's position `p` shows the input's `origin + p * step`.
package struct Resampling: Hashable, Sendable {
  /// Its part in limiting ringing. The limit comes once, after both axes: one on each would let the corners of a
  /// shape fall twice as far. So the first pass hands on minima beside its sums, and the input is read only once.
  package enum Role: Int, Sendable {
    /// Only the sums.
    case plain
    /// The sums, limited by the minima.
    case only
    /// Row `2y` holds the sums of row `y`, and row `2y + 1` its minima.
    case first
    /// Reads such pairs, and limits the sums of the sums by the minima of the minima.
    case second
  }

  package let axis: Axis
  /// Input pixels to an output pixel: above 1, the image shrinks.
  package let step: Double
  package let origin: Double
  package let filter: ResamplingFilter
  package var role: Role = .plain

  /// The plain resamplings that it is made of: the sums, and then any minima.
  package var parts: [Resampling] {
    (role == .plain ? [filter] : [filter, .least]).map {
      Resampling(axis: axis, step: step, origin: origin, filter: $0)
    }
  }

  private var scale: Double { Swift.max(step, 1) }

  private var radius: Double {
    filter == .nearest ? 0.5 : filter.radius * scale + (filter == .box ? 0.5 : 0)
  }

  /// The input pixels behind each output pixel.
  ///
  /// Along a row there are whole groups of four, which the loop adds up in four interleaved sums and then as
  /// `(a + c) + (b + d)`. Down a column they are added from the first to the last.
  package var tapCount: Int {
    let count = Int(saturating: 2 * radius, rounding: .up)
    return axis == .horizontal ? count.dividedRoundingUp(by: 4) * 4 : count
  }

  private func center(of position: Int) -> Double { origin + (Double(position) + 0.5) * step }

  package func firstTap(of position: Int) -> Int {
    Int(saturating: center(of: position) - radius + 0.5, rounding: .down)
  }

  /// How far its first tap lies from an output pixel. Its weights depend on nothing else.
  package func phase(of position: Int) -> Double {
    Double(firstTap(of: position)) + 0.5 - center(of: position)
  }

  /// The weights of an output pixel's taps, which add up to 1.
  ///
  /// For `least` they are added to the taps before those are compared: 0, or infinity to leave a tap out.
  package func weights(of position: Int) -> [Float] {
    let start = phase(of: position)
    let weights = (0..<tapCount).map { tap in
      filter == .nearest && tap > 0 ? 0 : filter.weight(at: start + Double(tap), scale: scale)
    }
    // Rounding must not decide about a tap at the very rim, or a mirrored picture would differ.
    if filter == .least { return weights.map { $0 > 1e-9 ? 0 : .infinity } }
    let sum = weights.reduce(0, +)
    return weights.map { sum == 0 ? 0 : Float($0 / sum) }
  }

  /// What its parts compute for a rectangle of its result.
  package func regionOfParts(for rect: PixelRect) -> PixelRect {
    guard role == .first, !rect.isInfinite else { return rect }
    return PixelRect(minX: rect.minX, minY: rect.minY >> 1, maxX: rect.maxX, maxY: (rect.maxY + 1) >> 1)
  }

  package func region(for rect: PixelRect) -> PixelRect {
    guard role != .plain else { return taps(for: rect) }
    let read = parts.reduce(PixelRect.empty) { $0.union($1.taps(for: regionOfParts(for: rect))) }
    return role == .second
      ? PixelRect(minX: read.minX, minY: 2 * read.minY, maxX: read.maxX, maxY: 2 * read.maxY) : read
  }

  private func taps(for rect: PixelRect) -> PixelRect {
    let along = axis == .horizontal ? rect : rect.transposed
    let region = PixelRect(
      minX: along.minX == -PixelRect.limit ? along.minX : firstTap(of: along.minX), minY: along.minY,
      maxX: along.maxX == PixelRect.limit ? along.maxX : firstTap(of: along.maxX - 1) + tapCount,
      maxY: along.maxY)
    return axis == .horizontal ? region : region.transposed
  }
}
