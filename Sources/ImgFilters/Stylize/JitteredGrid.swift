import ImgGraph

/// Points scattered evenly: one at a random place in each square of a grid.
struct JitteredGrid {
  /// How much of its square a seed can be in. Up to about two thirds, the nearest is always in the nine around.
  private static let jitter: Double = 0.65

  let spacing: Double
  let origin: SIMD2<Double>

  /// The seeds of the nine squares around the pixel being computed.
  var nearbySeeds: [Point] {
    let home = floor((Point.current - Point(origin)) / Scalar(spacing))
    let start = Point(origin + spacing * (1 - Self.jitter) / 2)
    return (0..<9).map { index in
      let cell = home + Point(Scalar(index % 3 - 1), Scalar(index / 3 - 1))
      // One random number has enough bits for both coordinates.
      let random = Scalar.random(at: cell, seed: 0)
      let shift = Point(random, fract(random * 4096)) * Scalar(Self.jitter)
      return (cell + shift) * Scalar(spacing) + start
    }
  }

  /// The seed nearest to the pixel being computed.
  var nearestSeed: Point {
    var best = (seed: Point.current, distance: Scalar(Double.infinity))
    for seed in nearbySeeds {
      let offset = seed - Point.current
      let distance = offset.dot(offset)
      best = (select(distance .< best.distance, seed, best.seed), min(distance, best.distance))
    }
    return best.seed
  }

  /// The seed whose cell's border is nearest to the pixel, and the share of the pixel that lies in that cell.
  func neighbor(of own: Point) -> (seed: Point, share: Scalar) {
    var best = (seed: own, distance: Scalar(0.5))
    for seed in nearbySeeds {
      let gap = seed - own
      let toBorder: Scalar = ((seed + own) * 0.5 - Point.current).dot(gap) / max(gap.length, 1e-6)
      let distance = select(gap.length .> 0, toBorder, 1)
      best = (select(distance .< best.distance, seed, best.seed), min(distance, best.distance))
    }
    return (best.seed, 0.5 - best.distance)
  }
}
