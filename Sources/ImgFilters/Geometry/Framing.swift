import ImgGraph

/// Places a window on a map of interest.
enum Framing {
  /// The map, with more weight on what stands out most. Otherwise much lesser detail could push that to the edge.
  ///
  /// - Parameter areas: The map, blurred.
  static func stressingSubject(_ levels: [Double], areas: [Double]) -> [Double] {
    let (total, peak) = (levels.reduce(0, +), areas.reduce(0, max))
    let subject = areas.map { max($0 - 0.45 * peak, 0) }
    let size = subject.reduce(0, +)
    guard total > 0, size > 0 else { return levels }
    let prominence = (peak * Double(levels.count) / total - 3).clamped(to: 0...3)
    return zip(levels, subject).map { $0 + $1 * (prominence * total / size) }
  }

  /// As a share of the spare room along each axis. Each axis is chosen within what the other one keeps.
  static func bestPlace(for share: SIMD2<Double>, among levels: [Double], columns: Int) -> SIMD2<
    Double
  > {
    let counts = [columns, levels.count / columns]
    var weights = counts.map { [Double](repeating: 1, count: $0) }
    var place = SIMD2(repeating: 0.5)
    for axis in [0, 1, 0, 1] where share[axis] < 1 {
      // Without the small constant, rounding would decide about a plain picture.
      var profile = [Double](repeating: 1e-6, count: counts[axis])
      for (index, level) in levels.enumerated() {
        let position = [index % columns, index / columns]
        profile[position[axis]] += level * weights[1 - axis][position[1 - axis]]
      }
      let scores = (0...128).map { step -> Double in
        let candidate = Double(step) / 128
        let kept = zip(profile, Self.weights(counts[axis], share: share[axis], at: candidate)).reduce(0) {
          $0 + $1.0 * $1.1
        }
        let shift = (2 * candidate - 1) * (1 - share[axis])
        return kept * (1 - 0.1 * shift * shift)
      }
      let isPlain = profile.allSatisfy { $0 < 1e-5 }
      place[axis] = isPlain ? 0.5 : Double(scores.indices.max { scores[$0] < scores[$1] } ?? 64) / 128
      weights[axis] = Self.weights(counts[axis], share: share[axis], at: place[axis])
    }
    return place
  }

  /// How much each of a line of pixels counts for a window: most in its middle, so that a subject is not cut.
  private static func weights(_ count: Int, share: Double, at place: Double) -> [Double] {
    let half = max(share * Double(count), 1) / 2
    let middle = (place * (1 - share) + share / 2) * Double(count)
    return (0..<count).map { index in
      let distance = abs(Double(index) + 0.5 - middle)
      let inside = (half + 0.5 - distance).clamped(to: 0...1)
      return inside * (1 - 0.7 * min(distance / half, 1) * min(distance / half, 1))
    }
  }
}
