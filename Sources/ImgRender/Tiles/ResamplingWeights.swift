/// The first tap and the weights of each position of a plain resampling.
struct ResamplingWeights {
  struct Key: Hashable {
    let resampling: Resampling
    let positions: Range<Int>

    init(_ resampling: Resampling, over region: PixelRect) {
      self.resampling = resampling
      positions = resampling.axis == .horizontal ? region.columns : region.rows
    }

    var weightCount: Int { positions.count * resampling.tapCount }
    var byteCount: Int { 4 * (weightCount + positions.count) }
    /// Whether they are few enough to work out once for a whole render, and not for each tile.
    var isWorthKeeping: Bool { weightCount <= 1 << 21 }
  }

  let positions: Range<Int>
  let starts: [Int32]
  let values: [Float]

  init(_ key: Key) {
    var values: [Float] = []
    values.reserveCapacity(key.weightCount)
    // Simple ratios have only a few phases.
    var known: [(phase: Double, weights: [Float])] = []
    for position in key.positions {
      let phase = key.resampling.phase(of: position)
      if let repeated = known.first(where: { $0.phase == phase }) {
        values += repeated.weights
        continue
      }
      let weights = key.resampling.weights(of: position)
      if known.count < 8 { known.append((phase, weights)) }
      values += weights
    }
    positions = key.positions
    starts = positions.map { Int32(key.resampling.firstTap(of: $0)) }
    self.values = values
  }
}

extension Resampling {
  /// For each of its parts.
  func weightKeys(over region: PixelRect) -> [ResamplingWeights.Key] {
    parts.map { ResamplingWeights.Key($0, over: regionOfParts(for: region)) }
  }
}
