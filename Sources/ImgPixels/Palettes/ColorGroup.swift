/// Boxes of colours that are to share one entry of a palette.
struct ColorGroup {
  private(set) var ranges: [Range<Int>]
  private(set) var sum: ColorSum
  private(set) var mean: ColorPoint
  let isOpaque: Bool

  init(_ box: ColorBox, isOpaque: Bool) {
    (ranges, sum, mean) = ([box.range], box.sum, box.sum.mean)
    self.isOpaque = isOpaque
  }

  /// Joins the two groups that add the least squared error, as in Ward's method, until `count` are left.
  static func join(_ groups: inout [ColorGroup], into count: Int) {
    var partners = groups.indices.map { bestPartner(of: $0, in: groups) }
    while groups.count > count,
      let first = partners.indices.min(by: { partners[$0].cost < partners[$1].cost }),
      partners[first].cost.isFinite
    {
      let (kept, gone) = (min(first, partners[first].index), max(first, partners[first].index))
      groups[kept].absorb(groups.remove(at: gone))
      partners.remove(at: gone)
      // Joining two groups never makes them a better partner than either was.
      for index in partners.indices {
        let partner = partners[index].index
        if index == kept || partner == kept || partner == gone {
          partners[index] = bestPartner(of: index, in: groups)
        } else if partner > gone {
          partners[index].index -= 1
        }
      }
    }
  }

  private mutating func absorb(_ other: ColorGroup) {
    ranges += other.ranges
    sum = sum + other.sum
    mean = sum.mean
  }

  private static func bestPartner(of index: Int, in groups: [ColorGroup]) -> (index: Int, cost: Double) {
    let (mean, weight, isOpaque) = (
      groups[index].mean, Double(groups[index].sum.pixelCount), groups[index].isOpaque
    )
    var best = (index: index, cost: Double.infinity)
    for other in groups.indices where other != index && groups[other].isOpaque == isOpaque {
      let otherWeight = Double(groups[other].sum.pixelCount)
      let cost =
        Double((groups[other].mean - mean).squaredLength) * weight * otherWeight / (weight + otherWeight)
      if cost < best.cost { best = (other, cost) }
    }
    return best
  }
}
