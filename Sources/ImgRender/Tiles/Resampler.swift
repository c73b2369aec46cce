/// Runs a resampling.
struct Resampler: Sendable {
  private let role: Resampling.Role
  /// The sums, and then any minima.
  private let parts: [Part]

  init(_ resampling: Resampling, over region: PixelRect, budget: PlanBudget) {
    role = resampling.role
    parts = resampling.weightKeys(over: region).map {
      Part(resampling: $0.resampling, prepared: budget.weights(for: $0))
    }
  }

  func run(into result: Planes, from source: Planes, worker: Worker) throws(RenderError) {
    let loops = worker.loops
    switch role {
    case .plain:
      parts[0].run(into: result, from: source, loops: loops)
    case .first:
      for (parity, part) in parts.enumerated() {
        part.run(into: result.alternateRows(parity), from: source, loops: loops)
      }
    case .only, .second:
      let least = try worker.tile(result.rect, layout: result.layout)
      for (parity, planes) in [result, least.planes].enumerated() {
        parts[parity].run(
          into: planes, from: role == .only ? source : source.alternateRows(parity), loops: loops)
      }
      loops.limitRinging(of: result, least: least.planes)
      withExtendedLifetime(least) {}
    }
  }
}

private struct Part {
  let resampling: Resampling
  let prepared: ResamplingWeights?

  func run(into result: Planes, from source: Planes, loops: any PixelLoops) {
    guard !result.rect.isEmpty else { return }
    let key = ResamplingWeights.Key(resampling, over: result.rect)
    let weights =
      prepared.flatMap { $0.positions.clamped(to: key.positions) == key.positions ? $0 : nil }
      ?? ResamplingWeights(key)
    let first = key.positions.lowerBound - weights.positions.lowerBound
    weights.starts.withUnsafeBufferPointer { starts in
      weights.values.withUnsafeBufferPointer { values in
        guard let starts = starts.baseAddress?.advanced(by: first),
          let values = values.baseAddress?.advanced(by: first * resampling.tapCount)
        else { return }
        run(into: result, from: source, starts: starts, weights: values, loops: loops)
      }
    }
  }

  private func run(
    into result: Planes, from source: Planes, starts: UnsafePointer<Int32>, weights: UnsafePointer<Float>,
    loops: any PixelLoops
  ) {
    let (tapCount, findsLeast) = (resampling.tapCount, resampling.filter == .least)
    guard resampling.axis == .vertical else {
      return findsLeast
        ? loops.leastAlongRows(
          into: result, from: source, starts: starts, weights: weights, tapCount: tapCount)
        : loops.resampleRows(into: result, from: source, starts: starts, weights: weights, tapCount: tapCount)
    }
    let (width, stride) = (result.rect.width, source.rowStride)
    for plane in 0..<result.layout.count {
      for (index, y) in result.rect.rows.enumerated() {
        let (row, first) = (result.row(y, plane: plane), source.row(Int(starts[index]), plane: plane))
        let own = UnsafeBufferPointer(start: weights + index * tapCount, count: tapCount)
        if findsLeast {
          loops.least(into: row, count: width, first: first, stride: stride, weights: own)
        } else {
          loops.weightedSum(into: row, count: width, first: first, stride: stride, weights: own)
        }
      }
    }
  }
}

extension Planes {
  /// A view in which row `y` is this one's row `2y + parity`.
  fileprivate func alternateRows(_ parity: Int) -> Planes {
    let skipped = (parity - rect.minY) & 1
    let rows = PixelRect(
      x: rect.minX, y: (rect.minY + skipped) >> 1, width: rect.width, height: (rect.height - skipped + 1) / 2)
    return Planes(
      start: start + skipped * rowStride, rect: rows, layout: layout, rowStride: 2 * rowStride,
      planeStride: planeStride)
  }
}
