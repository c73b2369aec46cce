import ImgGraph
import ImgSystem

/// Turns a line into closed paths that all run the same way round, so that together they fill what it covers.
struct Pen {
  let radius: Double
  let hasRoundEnds: Bool

  func outline(through given: [SIMD2<Double>], isClosed: Bool) -> [[SIMD2<Double>]] {
    let stops = given + (isClosed ? given.prefix(1) : [])
    let legs = zip(stops, stops.dropFirst()).filter { ($1 - $0).distance > 1e-9 }
    let sides = legs.map { from, to in SIMD2(to.y - from.y, from.x - to.x) * (radius / (to - from).distance) }
    guard let first = sides.first, let last = sides.last else {
      return hasRoundEnds
        ? given.prefix(1).map { wedge(at: $0, from: [radius, 0], to: [radius, 0], angle: 2 * .pi) } : []
    }
    var paths = zip(legs, sides).map { leg, side in [leg.0 + side, leg.1 + side, leg.1 - side, leg.0 - side] }
    for index in legs.indices.dropLast(isClosed ? 0 : 1) {
      let (before, after) = (sides[index], sides[(index + 1) % sides.count])
      let turn = atan2(before.x * after.y - before.y * after.x, (before * after).sum())
      // The gap is on the outside of the turn.
      let (from, to) = turn > 0 ? (before, after) : (-after, -before)
      paths.append(wedge(at: legs[index].1, from: from, to: to, angle: abs(turn)))
    }
    if hasRoundEnds, !isClosed {
      paths.append(wedge(at: legs[0].0, from: -first, to: first, angle: .pi))
      paths.append(wedge(at: legs[legs.count - 1].1, from: last, to: -last, angle: .pi))
    }
    return paths
  }

  /// Clockwise from one offset to the other. Its ends are exactly the corners of the legs beside it.
  private func wedge(at center: SIMD2<Double>, from: SIMD2<Double>, to: SIMD2<Double>, angle: Double)
    -> [SIMD2<Double>]
  {
    let count = min(Arc.sideCount(radius: radius, angle: angle), 256)
    let between = (1..<count).map { corner -> SIMD2<Double> in
      let turn = SIMD2.heading(angle * Double(corner) / Double(count))
      return from * turn.x + SIMD2(-from.y, from.x) * turn.y
    }
    return ([.zero, from] + between + [to]).map { center + $0 }
  }
}

enum Arc {
  /// How many straight sides keep within a fiftieth of a pixel of an arc, and within 1% of its area.
  static func sideCount(radius: Double, angle: Double) -> Int {
    max(Int(saturating: angle * max((radius / 0.16).squareRoot(), 5), rounding: .up), 1)
  }
}
