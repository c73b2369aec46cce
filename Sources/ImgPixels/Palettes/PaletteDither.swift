/// Replaces opaque colours by those of a palette, with dithers that are meant to be seen and keep every tone's mean.
///
/// A colour is the float `65536 r + 256 g + b` of its 8-bit levels, and a transparent pixel is -1. Where two colours
/// are equally near, the choice depends on the rectangle.
package struct PaletteDither {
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
    var memory = NearestColorMemory()
    for y in output.rect.rows {
      let (source, row) = (input.row(y, plane: 0), output.row(y, plane: 0))
      for x in 0..<output.rect.width {
        row[x] = codes[memory.nearest(to: Self.point(source[x]), mustBeOpaque: false, in: search)]
      }
    }
  }

  /// Floyd and Steinberg's, on rows that run in turn to the right and to the left.
  package func diffuse(_ input: Planes, into output: Planes) {
    let width = output.rect.width
    var (errors, memory) = ([ColorPoint](repeating: .zero, count: width + 2), NearestColorMemory())
    for y in output.rect.rows {
      let (source, row) = (input.row(y, plane: 0), output.row(y, plane: 0))
      let step = (y - output.rect.minY) % 2 == 0 ? 1 : -1
      var (carried, diagonal) = (ColorPoint.zero, ColorPoint.zero)
      for x in stride(from: step > 0 ? 0 : width - 1, to: step > 0 ? width : -1, by: step) {
        var target = Self.point(source[x]) + carried + errors[x + 1]
        // An error that the palette cannot make up would otherwise grow, and smear.
        for axis in 0..<3 { target[axis] = PixelMath.clamp(target[axis], -255, 255) }
        let index = memory.nearest(to: target, mustBeOpaque: false, in: search)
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
    let mixtures = ColorMixtures(search)
    var (memory, last, mixture) = (NearestColorMemory(), Float.nan, ColorMixtures.Mixture(parts: .zero))
    for y in output.rect.rows {
      let (source, row) = (input.row(y, plane: 0), output.row(y, plane: 0))
      let places = (0..<8).map { Self.bayer($0, y - output.rect.minY) }
      for x in 0..<output.rect.width {
        if source[x] != last {
          last = source[x]
          let target = Self.point(last)
          mixture = mixtures.mixture(
            for: target, from: memory.nearest(to: target, mustBeOpaque: false, in: search))
        }
        row[x] = codes[mixture.part(at: places[x & 7])]
      }
    }
  }

  /// From 0 to 1, without either.
  private static func bayer(_ x: Int, _ y: Int) -> Float {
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
