/// Finds up to four colours of a palette, near each other, whose mean is close to any given colour.
struct ColorMixtures {
  /// Positions in the palette, and the share of each.
  struct Mixture {
    var parts: SIMD4<Int32>
    var shares: SIMD4<Float> = [1, 0, 0, 0]

    /// The part at a place from 0 to 1. They lie in the palette's order, which keeps a pattern the same from one
    /// mixture to the next.
    @inline(__always) func part(at place: Float) -> Int {
      var chosen: Int32 = 0
      for index in 0..<4 {
        var before: Float = 0
        for other in 0..<4 { before += shares[other] * Float(Int32(parts[other] < parts[index] ? 1 : 0)) }
        chosen = max(chosen, parts[index] & (before <= place ? -1 : 0) & (shares[index] > 0 ? -1 : 0))
      }
      return Int(chosen)
    }
  }

  /// A colour is mixed with so many of its nearest neighbours, itself among them.
  private static var reach: Int { 16 }

  private let points: [ColorPoint]
  private let neighbors: [Int32]
  /// For each colour, the ways to its neighbours over their squared lengths: all first coordinates, and so on.
  private let ways: [Float]

  init(_ search: NearestColorSearch) {
    points = search.points
    var (neighbors, ways): ([Int32], [Float]) = ([], [])
    for (index, point) in points.enumerated() {
      let list = (search.neighbors(of: index) + repeatElement(index, count: Self.reach)).prefix(Self.reach)
      let scaled = list.map {
        (search.points[$0] - point) / max((search.points[$0] - point).squaredLength, 1)
      }
      neighbors += list.map(Int32.init)
      for axis in 0..<3 { ways += scaled.map { $0[axis] } }
    }
    (self.neighbors, self.ways) = (neighbors, ways)
  }

  /// Walks from the nearest colour, each time to the neighbour that can take the largest part of the last one's share.
  /// That is exact for a palette that is a lattice.
  @inline(__always) func mixture(for target: ColorPoint, from nearest: Int) -> Mixture {
    var mixture = Mixture(parts: SIMD4(repeating: Int32(truncatingIfNeeded: nearest)))
    var (current, missing) = (nearest, target - points[nearest])
    ways.withUnsafeBufferPointer { ways in
      for step in 1..<4 {
        guard missing.squaredLength > (step == 1 ? 0 : 6),
          let own = ways.baseAddress?.advanced(by: 3 &* Self.reach &* current)
        else { return }
        // Positive floats compare as their bits do, and the lowest four are spared for the neighbour's place.
        var best: Int32 = 0
        for place in 0..<Self.reach {
          let (x, y, z) = (own[place], own[place &+ Self.reach], own[place &+ 2 &* Self.reach])
          let share: Float = x * missing.x + y * missing.y + z * missing.z
          best = max(best, Int32(bitPattern: share.bitPattern) & ~15 | Int32(truncatingIfNeeded: place))
        }
        let next = Int(neighbors[Self.reach &* current &+ Int(best & 15)])
        let wanted = Float(bitPattern: UInt32(truncatingIfNeeded: best & ~15))
        let share = PixelMath.minimum(wanted, mixture.shares[step &- 1])
        let way = points[next] - points[current]
        // A trace of a far colour that hardly helps would only be specks.
        guard share > 0.06 || 4 * share * share * way.squaredLength > missing.squaredLength else { return }
        (mixture.parts[step], mixture.shares[step]) = (Int32(truncatingIfNeeded: next), share)
        mixture.shares[step &- 1] -= share
        missing -= way * share
        current = next
      }
    }
    return mixture
  }
}
