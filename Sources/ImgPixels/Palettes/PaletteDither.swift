/// Replaces opaque colours by those of a palette, with dithers that are meant to be seen and keep every tone's mean.
///
/// A colour is the float `65536 r + 256 g + b` of its 8-bit levels, and a transparent pixel is -1. Where two colours
/// are equally near, the choice depends on the rectangle.
package struct PaletteDither {
  /// How many of a colour's nearest neighbours an ordered dither may mix it with.
  private static var neighborCount: Int { 12 }

  private let search: NearestColorSearch
  private let codes: [Float]

  /// Nil if there is no colour. Takes at most 256.
  package init?(_ palette: [Float]) {
    codes = palette.filter { $0 >= 0 }
    guard !codes.isEmpty else { return nil }
    search = NearestColorSearch(codes.map(Self.color))
  }

  /// At most `count` colours that suit these pixels.
  package static func palette(for pixels: [Float], count: Int) -> [Float] {
    var histogram = ColorHistogram()
    pixels.filter { $0 >= 0 }.map(color).withUnsafeBytes { bytes in
      guard let start = bytes.bindMemory(to: UInt8.self).baseAddress else { return }
      histogram.add(PixelRun(start, count: bytes.count / 4, layout: .rgba))
    }
    return ColorPalette(for: histogram, maximumCount: count).colors.map {
      Float(Int($0.x) << 16 | Int($0.y) << 8 | Int($0.z))
    }
  }

  package func takeNearest(of input: Planes, into output: Planes) {
    var index = 0
    for y in output.rect.rows {
      let (source, row) = (input.row(y, plane: 0), output.row(y, plane: 0))
      for x in 0..<output.rect.width {
        index = search.nearest(to: Self.point(source[x]), mustBeOpaque: false, guess: index)
        row[x] = codes[index]
      }
    }
  }

  /// Floyd and Steinberg's, on rows that run in turn to the right and to the left.
  package func diffuse(_ input: Planes, into output: Planes) {
    let width = output.rect.width
    var (errors, index) = ([ColorPoint](repeating: .zero, count: width + 2), 0)
    for y in output.rect.rows {
      let (source, row) = (input.row(y, plane: 0), output.row(y, plane: 0))
      let step = (y - output.rect.minY) % 2 == 0 ? 1 : -1
      var (carried, diagonal) = (ColorPoint.zero, ColorPoint.zero)
      for x in stride(from: step > 0 ? 0 : width - 1, to: step > 0 ? width : -1, by: step) {
        var target = Self.point(source[x]) + carried + errors[x + 1]
        // An error that the palette cannot make up would otherwise grow, and smear.
        for axis in 0..<3 { target[axis] = PixelMath.clamp(target[axis], -255, 255) }
        index = search.nearest(to: target, mustBeOpaque: false, guess: index)
        row[x] = codes[index]
        let error = source[x] < 0 ? .zero : (target - search.points[index]) * 0.0625
        errors[x + 1 - step] += 3 * error
        errors[x + 1] = diagonal + 5 * error
        (carried, diagonal) = (7 * error, error)
      }
      (errors[0], errors[width + 1]) = (.zero, .zero)
    }
  }

  /// Mixes each colour from up to four of the palette's, and picks among them by Bayer's 8 x 8 pattern.
  package func order(_ input: Planes, into output: Planes) {
    let (points, reach) = (search.points, min(Self.neighborCount + 1, codes.count))
    let neighbors = points.indices.flatMap { search.neighbors(of: $0).prefix(reach) }
    var (nearest, last) = (0, Float.nan)
    var (parts, shares) = (SIMD4<Int>.zero, SIMD4<Float>.zero)
    for y in output.rect.rows {
      let (source, row) = (input.row(y, plane: 0), output.row(y, plane: 0))
      for x in 0..<output.rect.width {
        if source[x] != last {
          last = source[x]
          nearest = search.nearest(to: Self.point(last), mustBeOpaque: false, guess: nearest)
          (parts, shares) = neighbors.withUnsafeBufferPointer {
            mixture(
              for: Self.point(last), from: nearest,
              and: .init(rebasing: $0[nearest * reach..<(nearest + 1) * reach]))
          }
        }
        // Going through the parts in the palette's order keeps the pattern the same from one mixture to the next.
        let threshold = Self.bayer(x, y - output.rect.minY)
        var chosen = 0
        for part in 0..<4 {
          var before: Float = 0
          for other in 0..<4 { before += parts[other] < parts[part] ? shares[other] : 0 }
          if before <= threshold, shares[part] > 0 { chosen = max(chosen, parts[part]) }
        }
        row[x] = codes[chosen]
      }
    }
  }

  /// Each step adds the neighbour that leads most directly from the mixture so far towards the target.
  @inline(__always) private func mixture(
    for target: ColorPoint, from nearest: Int, and neighbors: UnsafeBufferPointer<Int>
  ) -> (parts: SIMD4<Int>, shares: SIMD4<Float>) {
    var (parts, shares) = (SIMD4<Int>(repeating: nearest), SIMD4<Float>(1, 0, 0, 0))
    var mixed = search.points[nearest]
    for step in 1..<4 {
      let missing = target - mixed
      guard missing.squaredLength > (step == 1 ? 0 : 2) else { break }
      var best: Float = 0
      for neighbor in neighbors {
        let way = search.points[neighbor] - mixed
        let products = way * missing
        let share = (products.x + products.z + products.y) / (way.squaredLength + 1e-3)
        if share > best { (best, parts[step]) = (share, neighbor) }
      }
      best = min(best, 1)
      shares *= 1 - best
      shares[step] = best
      mixed += (search.points[parts[step]] - mixed) * best
    }
    return (parts, shares)
  }

  /// From 0 to 1, without either.
  @inline(__always) private static func bayer(_ x: Int, _ y: Int) -> Float {
    var rank = 0
    for bit in 0..<3 { rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | y >> bit & 1 }
    return (Float(rank) + 0.5) / 64
  }

  @inline(__always) private static func color(_ code: Float) -> ColorPalette.Color {
    let bits = Int(PixelMath.clamp(code, 0, 16_777_215))
    return ColorPalette.Color(
      UInt8(truncatingIfNeeded: bits >> 16), UInt8(truncatingIfNeeded: bits >> 8),
      UInt8(truncatingIfNeeded: bits), 255)
  }

  @inline(__always) private static func point(_ code: Float) -> ColorPoint { ColorPoint(color: color(code)) }
}
