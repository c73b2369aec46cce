/// Turns the rows of a picture, from the top, into positions in a palette.
///
/// Transparent pixels stay transparent and opaque ones opaque, if the palette has such colours.
package struct PaletteMapper {
  let search: NearestColorSearch
  private var diffusion: ErrorDiffusion?
  private var memory = NearestColorMemory()

  /// With `dithers`, what a pixel's colour misses is passed on to its neighbours.
  package init(_ palette: ColorPalette, width: Int, dithers: Bool) {
    search = NearestColorSearch(palette.colors)
    diffusion = dithers ? ErrorDiffusion(width: width) : nil
  }

  /// Goes on to another picture, which spares sorting the palette again.
  mutating func restart(width: Int, dithers: Bool) {
    diffusion = dithers ? ErrorDiffusion(width: width) : nil
  }

  /// `row` must have the mapper's width.
  package mutating func map(_ row: PixelRun, into indices: UnsafeMutablePointer<UInt8>) {
    guard var diffusion = diffusion.take() else { return mapPlainly(row, into: indices) }
    var index = 0
    diffusion.diffuse(row) { x, color, target in
      // More slack would draw the dots out into streaks.
      index = choice(for: target, alpha: color.w, after: index, slack: 1.15)
      indices[x] = UInt8(truncatingIfNeeded: index)
      return search.points[index]
    }
    self.diffusion = diffusion
  }

  private mutating func mapPlainly(_ row: PixelRun, into indices: UnsafeMutablePointer<UInt8>) {
    var (last, index) = (ColorPalette.Color.zero, 0)
    for x in 0..<row.count {
      let color = row[x]
      if color.packed != last.packed {
        index = choice(for: ColorPoint(color: color), alpha: color.w, after: index, slack: 1.3)
        last = color
      }
      indices[x] = UInt8(truncatingIfNeeded: index)
    }
  }

  /// Keeps the last pixel's index if its squared error is within `slack` times the least. That makes files several
  /// percent smaller.
  @inline(__always) private mutating func choice(
    for target: ColorPoint, alpha: UInt8, after last: Int, slack: Float
  ) -> Int {
    guard alpha > 0 else { return 0 }
    let best = nearest(to: target, mustBeOpaque: alpha == 255)
    let (old, new) = (search.points[last], search.points[best])
    let isNearlyAsGood = (old - target).squaredLength < slack * (new - target).squaredLength
    return isNearlyAsGood && (alpha < 255 || old.w == 255) ? last : best
  }

  @inline(__always) mutating func nearest(to target: ColorPoint, mustBeOpaque: Bool) -> Int {
    memory.nearest(to: target, mustBeOpaque: mustBeOpaque, in: search)
  }
}
