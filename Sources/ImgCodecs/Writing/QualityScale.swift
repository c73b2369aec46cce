/// An encoder's own setting for each quality, chosen so that pictures look about as JPEG's do at that quality.
struct QualityScale: Sendable {
  /// By rising quality, from 1 to 100. Straight lines join them.
  let points: [(quality: Int, setting: Double)]

  subscript(quality: Int) -> Double {
    let index = points.dropFirst().firstIndex { $0.quality >= quality } ?? points.count - 1
    let (low, high) = (points[index - 1], points[index])
    return low.setting + (high.setting - low.setting) * Double(quality - low.quality)
      / Double(high.quality - low.quality)
  }
}
