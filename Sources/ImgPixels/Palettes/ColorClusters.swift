/// Groups a picture's colours around a few centres: it cuts too many boxes, joins the nearest, and ends with k-means.
struct ColorClusters {
  /// The colours that are nearest to one centre.
  private struct Members {
    var sum = ColorSum()
    var commonest = ColorPalette.Color.zero
    var commonestCount = 0

    @inline(__always) mutating func add(_ color: CountedColor) {
      sum.add(color)
      if color.commonestCount > commonestCount {
        (commonest, commonestCount) = (color.commonest, color.commonestCount)
      }
    }
  }

  private static var spareBoxCount: Int { 256 }
  /// Further rounds of k-means gain hundredths of a decibel.
  private static var roundLimit: Int { 5 }

  /// The centres. Each stays transparent, translucent or opaque, as it began.
  private(set) var colors: [ColorPalette.Color]
  private var samples: [CountedColor]
  /// For each sample, the position of its centre.
  private var owners: [UInt8]

  /// `count` leaves out the transparent centre, to which the faintest samples may go.
  init(_ visible: [CountedColor], count: Int, hasTransparency: Bool) {
    samples = visible
    let opaqueCount = samples.gather(in: samples.indices, where: \.isOpaque)
    let ranges = [0..<opaqueCount, opaqueCount..<samples.count].filter { !$0.isEmpty }.prefix(count)
    colors = hasTransparency ? [.zero] : []
    owners = [UInt8](repeating: 0, count: samples.count)
    var groups = ColorBox.divide(&samples, startingFrom: Array(ranges), into: count + Self.spareBoxCount).map
    {
      ColorGroup($0, isOpaque: $0.range.lowerBound < opaqueCount)
    }
    ColorGroup.join(&groups, into: count)
    for group in groups {
      for index in group.ranges.joined() { owners[index] = UInt8(colors.count) }
      colors.append(Self.color(at: group.mean, isOpaque: group.isOpaque))
    }
  }

  mutating func refine() {
    for _ in 0..<Self.roundLimit {
      let moved = zip(colors, regroup()).map(Self.center)
      if moved == colors { return }
      colors = moved
    }
  }

  private mutating func regroup() -> [Members] {
    let search = NearestColorSearch(colors)
    var groups = [Members](repeating: Members(), count: colors.count)
    for (index, sample) in samples.enumerated() {
      let owner = search.nearest(to: sample.point, mustBeOpaque: sample.isOpaque, guess: Int(owners[index]))
      owners[index] = UInt8(owner)
      groups[owner].add(sample)
    }
    return groups
  }

  private static func center(replacing old: ColorPalette.Color, of members: Members) -> ColorPalette.Color {
    guard old.w > 0, members.sum.pixelCount > 0 else { return old }
    let isOpaque = old.w == 255
    // A flat area keeps its very colour, so that a white page stays white and needs no dither.
    if 2 * members.commonestCount > members.sum.pixelCount, isOpaque == (members.commonest.w == 255) {
      return members.commonest
    }
    return color(at: members.sum.mean, isOpaque: isOpaque)
  }

  private static func color(at point: ColorPoint, isOpaque: Bool) -> ColorPalette.Color {
    point.color(alpha: isOpaque ? 255 : UInt8((point.w + 0.5).clamped(to: 1...254)))
  }
}
