/// Finds the nearest of up to 256 colours, quickly if it is given a good guess.
///
/// A colour that is twice as far from the guess as the target is cannot be nearer, so few need to be tried.
struct NearestColorSearch {
  let points: [ColorPoint]
  /// A row for each colour, of all colours from the nearest to the farthest. An entry is the bits of a quarter of the
  /// squared distance, with the position in place of the lowest eight.
  private let neighbors: [UInt32]
  private let firstOpaque: Int?

  init(_ colors: [ColorPalette.Color]) {
    let points = colors.map(ColorPoint.init(color:))
    self.points = points
    firstOpaque = colors.firstIndex { $0.w == 255 }
    neighbors = points.flatMap { point in
      Self.sorted(
        points.indices.map { ((points[$0] - point).squaredLength / 4).bitPattern & ~255 | UInt32($0) })
    }
  }

  /// The positions of all colours, from the nearest to this one to the farthest.
  func neighbors(of index: Int) -> [Int] {
    neighbors[index * points.count..<(index + 1) * points.count].map { Int($0 & 255) }
  }

  /// A radix sort of entries whose lowest bytes already rise. An animation may need a palette for each frame, and
  /// comparing would take most of that time.
  private static func sorted(_ entries: [UInt32]) -> [UInt32] {
    var (from, to, starts) = (entries, entries, [UInt16](repeating: 0, count: 256))
    for shift in stride(from: UInt32(8), through: 24, by: 8) {
      for index in starts.indices { starts[index] = 0 }
      for entry in from { starts[Int(entry >> shift & 255)] &+= 1 }
      var total: UInt16 = 0
      for index in starts.indices { (starts[index], total) = (total, total &+ starts[index]) }
      for entry in from {
        let digit = Int(entry >> shift & 255)
        to[Int(starts[digit])] = entry
        starts[digit] &+= 1
      }
      swap(&from, &to)
    }
    return from
  }

  /// `mustBeOpaque` holds if any colour is opaque.
  @inline(__always) func nearest(to target: ColorPoint, mustBeOpaque: Bool, guess: Int) -> Int {
    let leastAlpha: Float = mustBeOpaque && firstOpaque != nil ? 255 : 0
    let start = points[guess].w < leastAlpha ? firstOpaque ?? guess : guess
    var (best, least) = (start, (points[start] - target).squaredLength)
    let reach = least.bitPattern | 255
    points.withUnsafeBufferPointer { points in
      neighbors.withUnsafeBufferPointer { neighbors in
        guard let points = points.baseAddress, let table = neighbors.baseAddress else { return }
        var (entry, end) = (table + start &* self.points.count + 1, table + (start &+ 1) &* self.points.count)
        while entry < end, entry.pointee <= reach {
          let index = Int(entry.pointee & 255)
          let distance = (points[index] - target).squaredLength
          if distance < least, points[index].w >= leastAlpha { (best, least) = (index, distance) }
          entry += 1
        }
      }
    }
    return best
  }
}
